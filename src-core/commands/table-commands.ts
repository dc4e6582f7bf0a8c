import * as z from 'zod'
import { defineCommand } from '../engine/command-context'
import { recordEvent } from '../engine/record-event'
import { tableRollEvent } from '../log/shared-events'
import type { NoteLink } from '../notes/links'
import { rollTable } from '../notes/table-roll'

const linkSchema = z.object({ path: z.string(), subpath: z.string(), syntax: z.enum(['wiki', 'markdown']) })

const tableSchema = z.object({
  path: z.string(),
  line: z.number(),
  title: z.string(),
  formula: z.string(),
  rows: z.array(
    z.object({
      min: z.number().nullable(),
      max: z.number().nullable(),
      text: z.string(),
      links: z.array(linkSchema),
      line: z.number(),
    }),
  ),
})

const getLinkKey = ({ path, subpath }: NoteLink, sourcePath: string): string =>
  JSON.stringify([sourcePath, path, subpath])

export const tableCommands = {
  /** Rolls a note's table, and those of `linkedTables` that its result links to. The event is GM-only, as notes are. */
  'log.rollTable': defineCommand(
    'board',
    z.object({
      table: tableSchema,
      linkedTables: z.array(z.object({ sourcePath: z.string(), link: linkSchema, table: tableSchema })),
    }),
    (context, { table, linkedTables }) => {
      const tablesByLink = new Map(
        linkedTables.map((linkedTable) => [
          getLinkKey(linkedTable.link, linkedTable.sourcePath),
          linkedTable.table,
        ]),
      )
      const rolls = rollTable(
        context.rollDie,
        table,
        (link, sourcePath) => tablesByLink.get(getLinkKey(link, sourcePath)) ?? null,
      )
      context.createdIds.push(recordEvent(context, tableRollEvent.create({ rolls }, { secret: true })).id)
      return `Roll on ${table.title}`
    },
  ),
}
