import * as z from 'zod'
import { updatePublicLabels } from '../encounter/public-labels'
import { endOffTurnAction } from '../encounter/turns'
import { applyDerivedTracks } from '../engine/apply-changes'
import { type CommandContext, defineCommand } from '../engine/command-context'
import { recordEvent } from '../engine/record-event'
import { sheetEditEvent } from '../log/shared-events'
import { type Character, type Id, type Profile, profileSchema } from '../model/character'
import { cloneCharacter, createCharacter } from '../queries/characters'
import { renameCombatant } from '../queries/labels'
import { createCharacterRef, getActiveEncounter, getPublicName, requireCharacter } from '../queries/selectors'
import { listInvolvedIds, listWaitingTurns } from '../queries/waiting-turns'
import { cloneJson } from '../util/clone'
import { throwUserError } from '../util/errors'
import { idSchema, parseOrThrow } from '../util/field-schemas'
import { formatCopyName, formatCount, formatList } from '../util/text'

const sheetFieldsSchema = z.record(z.string(), z.unknown())

export const mergeSheetFields = (context: CommandContext, sheet: unknown, fields: object): unknown =>
  parseOrThrow(context.engine.sheetSchema, {
    ...(sheet as object),
    ...context.engine.deriveSheetFields?.(sheet, fields, context.previousState),
    ...fields,
  })

function assertNotInPlay(context: CommandContext, { id, name }: Character): void {
  const encounter = Object.values(context.draft.encounters).find(({ combatants }) => combatants[id])
  if (encounter) throwUserError(`${name} is in “${encounter.name}”. Take them out of it, or end it, first.`)
  const { draft, engine } = context
  const turns = [...listWaitingTurns(draft), ...(draft.offTurnAction?.wait ? [draft.offTurnAction] : [])]
  if (turns.some((turn) => listInvolvedIds(draft, turn, engine.listPendingDecisions).includes(id)))
    throwUserError(`${name} is part of an awaited decision. Answer it, or stop waiting, first.`)
}

function editSheet(context: CommandContext, characterId: Id, fields: Record<string, unknown>): void {
  const character = requireCharacter(context.draft, characterId)
  const previousSheet = requireCharacter(context.previousState, characterId).sheet as Record<string, unknown>
  const updatedSheet = mergeSheetFields(context, previousSheet, fields) as Record<string, unknown>
  const editedFields = Object.keys(updatedSheet).filter(
    (key) => JSON.stringify(updatedSheet[key]) !== JSON.stringify(previousSheet[key]),
  )
  // Assigned field by field, so that the journal patch holds only the changed fields.
  for (const key of editedFields) (character.sheet as Record<string, unknown>)[key] = updatedSheet[key]
  context.engine.afterSheetEdit?.(context, characterId, updatedSheet)
  const changes = applyDerivedTracks(context, characterId)
  if (editedFields.length === 0 || !getActiveEncounter(context.draft)?.combatants[characterId]) return
  const characterRef = createCharacterRef(context.draft, characterId)
  const edits = editedFields.map((field) => ({
    field,
    previous: previousSheet[field],
    current: updatedSheet[field],
  }))
  recordEvent(
    context,
    sheetEditEvent.create(cloneJson({ character: characterRef, edits }), {
      participants: [characterRef],
      secret: true,
    }),
    changes,
  )
}

export function editCharacter(
  context: CommandContext,
  characterId: Id,
  fields: Partial<Profile>,
  sheet: Record<string, unknown>,
): Character {
  const previous = requireCharacter(context.previousState, characterId)
  if (fields.template && !previous.template) assertNotInPlay(context, previous)
  const character = requireCharacter(context.draft, characterId)
  if (fields.role && fields.role !== previous.role)
    character.rollMode = fields.role === 'pc' ? 'typed' : 'app'
  Object.assign(character, fields)
  if (character.name !== previous.name)
    for (const encounter of Object.values(context.draft.encounters))
      if (encounter.labels[characterId] !== undefined) renameCombatant(encounter, characterId, character.name)
  if (getPublicName(character) !== getPublicName(previous))
    for (const encounter of Object.values(context.draft.encounters))
      updatePublicLabels(context.draft, encounter, [characterId])
  if (Object.keys(sheet).length > 0) editSheet(context, characterId, sheet)
  return character
}

function removeFromPlans(context: CommandContext, deletedIds: ReadonlySet<Id>): void {
  const planNames = Object.values(context.draft.plans).flatMap(({ id, name, members }) => {
    const removedMembers = Object.values(members).filter(({ characterId }) => deletedIds.has(characterId))
    for (const member of removedMembers) delete context.draft.plans[id]?.members[member.id]
    return removedMembers.length > 0 ? name : []
  })
  if (planNames.length > 0)
    context.notices.push({
      text: `That took someone out of ${formatCount(planNames.length, 'plan')}.`,
      details: planNames,
    })
}

export const characterCommands = {
  'character.create': defineCommand(
    'roster',
    z.object({
      profile: profileSchema.partial().required({ name: true }),
      sheet: sheetFieldsSchema.default({}),
    }),
    (context, input) => {
      const sheet = mergeSheetFields(context, context.game.createSheet(), input.sheet)
      const character = createCharacter(context.game, context.generateId(), input.profile, sheet)
      context.draft.characters[character.id] = character
      context.createdIds.push(character.id)
      return `Add ${character.name}`
    },
  ),

  'character.edit': defineCommand(
    'sheet',
    z.object({
      characterId: idSchema,
      profile: profileSchema.partial().default({}),
      sheet: sheetFieldsSchema.default({}),
    }),
    (context, { characterId, profile: fields, sheet }) =>
      `Edit ${editCharacter(context, characterId, fields, sheet).name}`,
  ),

  'character.duplicate': defineCommand(
    'roster',
    z.object({ characterId: idSchema }),
    (context, { characterId }) => {
      const source = requireCharacter(context.draft, characterId)
      const copy = { ...cloneCharacter(source, context.generateId()), name: formatCopyName(source.name) }
      context.draft.characters[copy.id] = copy
      context.createdIds.push(copy.id)
      return `Duplicate ${source.name}`
    },
  ),

  'character.delete': defineCommand(
    'roster',
    z.object({ characterIds: z.array(idSchema).min(1) }),
    (context, { characterIds }) => {
      const deletedCharacters = characterIds.map((characterId) =>
        requireCharacter(context.draft, characterId),
      )
      for (const character of deletedCharacters) assertNotInPlay(context, character)
      // The off-turn action may refer to a deleted character.
      endOffTurnAction(context)
      for (const { id } of deletedCharacters) delete context.draft.characters[id]
      removeFromPlans(context, new Set(characterIds))
      return `Delete ${formatList(deletedCharacters.map(({ name }) => name))}`
    },
  ),
}
