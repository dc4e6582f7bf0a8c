import * as z from 'zod'
import { applyChangeRequests } from '../engine/apply-changes'
import { type CommandContext, defineCommand } from '../engine/command-context'
import { recordEvent } from '../engine/record-event'
import { overrideEvent } from '../log/shared-events'
import { type Character, type Condition, type Id, profileSchema } from '../model/character'
import type { ChangeRequest } from '../model/event-kind'
import { findTrackSpec } from '../queries/changes'
import { createCharacter } from '../queries/characters'
import { createCharacterRef, getTrackValue } from '../queries/selectors'
import { type ImportRow, importRowSchema } from '../roster/import-row'
import { createNotes, type LineHashesBySource, mergeNotes } from '../roster/note-merge'
import { matchRows } from '../roster/row-matching'
import { catchUserError, throwUserError } from '../util/errors'
import { parseOrThrow } from '../util/field-schemas'
import { formatCount, normalizeForSearch } from '../util/text'
import { editCharacter, mergeSheetFields } from './character-commands'

export const duplicatePolicySchema = z.enum(['skip', 'update', 'add'])

type SheetFields = Record<string, unknown>

const notesSchema = profileSchema.pick({ notes: true, secretNotes: true })

function saveLineHashes(context: CommandContext, id: Id, baseHashes: LineHashesBySource): void {
  if (JSON.stringify(baseHashes) === JSON.stringify(context.previousState.importedNoteHashes?.[id] ?? {}))
    return
  context.draft.importedNoteHashes ??= {}
  context.draft.importedNoteHashes[id] = baseHashes
}

/** Drops the expiry of a condition whose encounter this campaign does not have, since it would never arrive. */
const normalizeImportedCondition = (context: CommandContext, id: Id, condition: Condition): Condition =>
  context.previousState.encounters[condition.expiry?.encounterId ?? '']?.labels[id]
    ? condition
    : { ...condition, expiry: null }

const inferFields = (context: CommandContext, fields: SheetFields): SheetFields =>
  (context.engine.rosterAdapter.inferFields?.(context.previousState.gameData, fields) ?? {}) as SheetFields

function addCharacter(context: CommandContext, row: ImportRow, usedIds: Set<Id>): void {
  const { state } = row
  // The exported id is reused, because other characters' tracks, such as Control, refer to it.
  const id = state && !usedIds.has(state.id) ? state.id : context.generateId()
  usedIds.add(id)
  const { baseHashes, ...notes } = createNotes(row)
  const fields = row.isExported ? row.sheet : { ...inferFields(context, row.sheet), ...row.sheet }
  const sheet = mergeSheetFields(context, context.game.createSheet(), fields)
  const character = createCharacter(
    context.game,
    id,
    { ...row.profile, ...parseOrThrow(notesSchema, notes) },
    sheet,
  )
  character.tracks = state?.tracks ?? {}
  for (const condition of Object.values(state?.conditions ?? {}))
    character.conditions[condition.id] = normalizeImportedCondition(context, id, condition)
  context.draft.characters[id] = character
  context.createdIds.push(id)
  saveLineHashes(context, id, baseHashes)
}

/** Sets tracks and conditions through a GM-only log entry, so that the log's running totals stay consistent. */
function updateState(
  context: CommandContext,
  characterId: Id,
  { tracks, conditions }: NonNullable<ImportRow['state']>,
): void {
  const character = context.draft.characters[characterId] as Character
  if (character.template) return
  const changeRequests: ChangeRequest[] = Object.keys({ ...character.tracks, ...tracks })
    .map((track) => ({ characterId, track, delta: (tracks[track] ?? 0) - getTrackValue(character, track) }))
    .filter(({ track, delta }) => delta !== 0 && findTrackSpec(context.game, track))
  const listMissing = (source: Character['conditions'], other: Character['conditions']): Condition[] =>
    Object.values(source).filter(({ id }) => !other[id])
  for (const condition of listMissing(character.conditions, conditions))
    changeRequests.push({ characterId, condition, gained: false })
  for (const condition of listMissing(conditions, character.conditions))
    changeRequests.push({
      characterId,
      condition: normalizeImportedCondition(context, characterId, condition),
      gained: true,
    })
  if (changeRequests.length === 0) return
  const characterRef = createCharacterRef(context.draft, characterId)
  recordEvent(
    context,
    overrideEvent.create({ character: characterRef }, { participants: [characterRef], secret: true }),
    applyChangeRequests(context, changeRequests),
  )
}

function updateCharacter(
  context: CommandContext,
  current: Character,
  row: ImportRow,
  shouldOverwriteNotes: boolean,
): void {
  const { baseHashes, ...notes } = mergeNotes(
    current,
    row,
    context.previousState.importedNoteHashes?.[current.id],
    shouldOverwriteNotes,
  )
  const currentValues: SheetFields = { ...current, ...(current.sheet as SheetFields) }
  const [fields, sheet]: [SheetFields, SheetFields] = [
    { ...row.profile, ...parseOrThrow(notesSchema, notes) },
    { ...row.sheet },
  ]
  for (const values of [fields, sheet])
    for (const [key, value] of Object.entries(values)) {
      const currentValue = currentValues[key]
      // A partly read list adds to the current one: the rejected items may be ones that the sheet has.
      if (Array.isArray(value) && row.extras.some((extra) => extra.key === `field:${key}`)) {
        const getName = (item: string | { name: string }): string =>
          normalizeForSearch(typeof item === 'string' ? item : item.name)
        const names = new Set(value.map(getName))
        values[key] = [
          ...value,
          ...(currentValue as typeof value).filter((item) => !names.has(getName(item))),
        ]
      }
      if (values === fields && JSON.stringify(values[key]) === JSON.stringify(currentValue))
        delete values[key]
    }
  // An inferred value replaces the current one only if the field that it follows from has changed.
  const previousInferredFields = inferFields(context, current.sheet as SheetFields)
  const inferredEntries = Object.entries(inferFields(context, sheet)).filter(
    ([key, value]) =>
      value !== previousInferredFields[key] || (currentValues[key] === null && !row.isExported),
  )
  editCharacter(context, current.id, fields, { ...Object.fromEntries(inferredEntries), ...sheet })
  if (row.state) updateState(context, current.id, row.state)
  saveLineHashes(context, current.id, baseHashes)
}

export const importCommands = {
  'roster.import': defineCommand(
    'roster',
    z.object({
      rows: z.array(importRowSchema),
      duplicatePolicy: duplicatePolicySchema,
      shouldOverwriteNotes: z.boolean().default(false),
      dependencies: z.unknown(),
    }),
    (context, input) => {
      const { characters, encounters, importedNoteHashes = {} } = context.previousState
      const matches = matchRows(input.duplicatePolicy === 'add' ? [] : input.rows, characters)
      const usedIds = new Set([
        ...Object.keys(characters),
        ...Object.values(encounters).flatMap(({ instances }) => Object.keys(instances)),
      ])
      const counts = { added: 0, updated: 0, skipped: 0 }
      for (const [index, row] of input.rows.entries()) {
        context.reportProgress?.(index / input.rows.length)
        if (row.isExcluded) continue
        const current = matches.get(row)
        const result = catchUserError(() => {
          if (!current) addCharacter(context, row, usedIds)
          else if (input.duplicatePolicy === 'update')
            updateCharacter(context, current, row, input.shouldOverwriteNotes)
        })
        if (!result.ok) throwUserError(`Cannot import ${row.profile.name}. ${result.message}`)
        counts[!current ? 'added' : input.duplicatePolicy === 'update' ? 'updated' : 'skipped']++
      }
      const writtenCount = counts.added + counts.updated
      if (input.dependencies != null && writtenCount > 0)
        context.engine.rosterAdapter.importDependencies?.(context, input.dependencies)
      for (const id of Object.keys(importedNoteHashes))
        if (writtenCount > 0 && !usedIds.has(id)) delete context.draft.importedNoteHashes?.[id]
      context.notices.push({
        text: `Imported: ${counts.added} added, ${counts.updated} updated, ${counts.skipped} skipped.`,
        details: [],
      })
      return `Import ${formatCount(writtenCount, 'character')}`
    },
  ),
}
