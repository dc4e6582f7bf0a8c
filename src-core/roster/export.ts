import * as z from 'zod'
import type { GameEngine } from '../engine/game-engine'
import type { Campaign } from '../model/campaign'
import { gameIdSchema } from '../model/campaign-header'
import { type Character, characterSchema } from '../model/character'
import type { Column } from '../spreadsheet/columns'
import { serializeCsv } from '../util/csv'
import { assetNameSchema } from '../util/field-schemas'
import { isSheetField, listRosterFields } from './fields'

const getFieldValue = (engine: GameEngine, field: Column, profile: object, sheet: unknown): unknown =>
  ((isSheetField(engine, field) ? sheet : profile) as Record<string, unknown>)[field.key]

export function serializeRosterCsv(engine: GameEngine, characters: readonly Character[]): string {
  const fields = listRosterFields(engine)
  const formatCells = (character: Character): (string | number)[] =>
    fields.map((field) => field.formatValue(getFieldValue(engine, field, character, character.sheet)))
  // A row of examples would be imported as a character.
  const formatHeading = ({ label, example }: Column): string =>
    example && characters.length === 0 ? `${label} (like ${example})` : label
  return serializeCsv([fields.map(formatHeading), ...characters.map(formatCells)])
}

/** Formats `rows` as a grid with field labels as headings, for the GM to check. Omits fields that no row fills. */
export function buildPreviewGrid(
  engine: GameEngine,
  rows: readonly Record<'profile' | 'sheet', object>[],
): string[][] {
  const columns = listRosterFields(engine).map((field) => [
    field.label,
    ...rows.map(({ profile, sheet }) => {
      const value = getFieldValue(engine, field, profile, sheet)
      return value === undefined ? '' : `${field.formatValue(value)}`.slice(0, 200)
    }),
  ])
  const filledColumns = columns.filter(([, ...cells]) => cells.some(Boolean))
  return Array.from({ length: rows.length + 1 }, (_, rowIndex) =>
    filledColumns.map((cells) => cells[rowIndex] ?? ''),
  )
}

/** The lossless JSON export. `portraits` maps asset names to base64 text. */
export const rosterFileSchema = z.object({
  schema: z.literal('backlash-roster', { error: 'It is not a roster that Backlash exported.' }),
  version: z.literal(2, { error: 'A newer Backlash exported it. Update Backlash to import it.' }),
  game: gameIdSchema,
  characters: z.array(characterSchema),
  dependencies: z.unknown(),
  portraits: z.record(assetNameSchema, z.string()),
})
export type RosterFile = z.infer<typeof rosterFileSchema>

export const buildRosterFile = (
  engine: GameEngine,
  campaign: Campaign,
  characters: Character[],
  portraits: RosterFile['portraits'],
): RosterFile => ({
  schema: 'backlash-roster',
  version: 2,
  game: campaign.game,
  characters,
  dependencies: engine.rosterAdapter.exportDependencies?.(campaign, characters) ?? null,
  portraits,
})
