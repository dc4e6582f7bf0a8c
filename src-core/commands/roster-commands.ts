import * as z from 'zod'
import { defineCommand } from '../engine/command-context'
import { profileSchema } from '../model/character'
import { createCharacter } from '../queries/characters'
import { requireCharacter } from '../queries/selectors'
import { isSheetField, listRosterFields } from '../roster/fields'
import { generateUniqueName } from '../roster/name-generator'
import { throwUserError } from '../util/errors'
import {
  createIntegerSchema,
  createNameSchema,
  createStringSchema,
  parseOrThrow,
} from '../util/field-schemas'
import { formatCount, normalizeForSearch } from '../util/text'
import { editCharacter } from './character-commands'
import { characterIdsSchema } from './combatant-commands'
import { importCommands } from './import-commands'

export const rosterCommands = {
  ...importCommands,

  'roster.generate': defineCommand(
    'roster',
    z.object({
      count: createIntegerSchema('The count', 1, 100),
      rank: z.number().nullable(),
      faction: profileSchema.shape.faction.default(''),
    }),
    (context, { count, rank, faction }) => {
      const { label, values } = context.game.npcRankOptions
      if (rank !== null && !values.includes(rank)) throwUserError(`${label} cannot be ${rank}.`)
      const generateSheet = context.engine.rosterAdapter.createSheetGenerator(context, rank)
      const usedNames = new Set(Object.values(context.getReadonlyCharacters()).map(({ name }) => name))
      while (context.createdIds.length < count) {
        const npc = createCharacter(
          context.game,
          context.generateId(),
          { name: generateUniqueName(context.rollDie, usedNames), faction },
          generateSheet(),
        )
        context.draft.characters[npc.id] = npc
        context.createdIds.push(npc.id)
      }
      return `Generate ${formatCount(count, 'NPC')}`
    },
  ),

  /** Sets one field on all `characterIds`. `cell` is parsed as a spreadsheet cell. */
  'roster.set': defineCommand(
    'roster',
    z.object({
      characterIds: characterIdsSchema,
      field: z.string(),
      cell: createStringSchema('A value', 100_000).trim(),
    }),
    (context, input) => {
      const field =
        listRosterFields(context.engine).find(({ key }) => key === input.field) ??
        throwUserError('There is no such field.')
      const changes = { [field.key]: field.parseValue(input.cell) }
      const isSheetValue = isSheetField(context.engine, field)
      const profileChanges = isSheetValue ? {} : parseOrThrow(profileSchema.partial(), changes)
      for (const characterId of input.characterIds)
        editCharacter(context, characterId, profileChanges, isSheetValue ? changes : {})
      return `Set ${field.label} for ${formatCount(input.characterIds.length, 'character')}`
    },
  ),

  'roster.tag': defineCommand(
    'roster',
    z.object({ characterIds: characterIdsSchema, tag: createNameSchema('A tag'), hasTag: z.boolean() }),
    (context, { characterIds, tag, hasTag }) => {
      for (const characterId of characterIds) {
        const otherTags = requireCharacter(context.draft, characterId).tags.filter(
          (existingTag) => normalizeForSearch(existingTag) !== normalizeForSearch(tag),
        )
        editCharacter(
          context,
          characterId,
          { tags: parseOrThrow(profileSchema.shape.tags, hasTag ? [...otherTags, tag] : otherTags) },
          {},
        )
      }
      return `${hasTag ? 'Tag' : 'Untag'} ${formatCount(characterIds.length, 'character')}`
    },
  ),
}
