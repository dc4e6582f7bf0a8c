import * as z from 'zod'
import { sortByIndex } from '../encounter/planned-combatants'
import { defineCommand } from '../engine/command-context'
import type { GameEngine } from '../engine/game-engine'
import type { ReferenceMapper, ReusableRecord, ReuseSection } from '../engine/reuse-section'
import type { Campaign } from '../model/campaign'
import { conditionKindSchema, profileSchema } from '../model/character'
import type { GameTypeMap } from '../model/game-definition'
import { planSchema } from '../model/plan'
import { getAwardedPoints } from '../queries/awards'
import { compareByName, createCharacter } from '../queries/characters'
import { requireCharacter } from '../queries/selectors'
import { PLAYER_CHARACTERS_GROUP } from '../reuse/items'
import { throwUserError } from '../util/errors'
import { idSchema, parseOrThrow } from '../util/field-schemas'
import { formatCount, normalizeForSearch } from '../util/text'
import { editCharacter } from './character-commands'
import { getNextSortIndex } from './plan-commands'
import {
  assertUniqueConditionName,
  deleteConditionKind,
  saveConditionKind,
  setRuling,
} from './ruling-commands'

/** Infers `Value` from the section's schema. */
const defineSection = <Value>(section: ReuseSection<GameTypeMap, Value>): ReuseSection => section

const createNamedRecord = <Value>(
  id: string,
  name: string,
  group: string,
  value: Value,
): ReusableRecord<Value> => ({
  id,
  name,
  group,
  matchKey: normalizeForSearch(name),
  value,
})

const createRulingSection = ({ game }: GameEngine): ReuseSection => ({
  id: 'ruling',
  valueSchema: z.unknown(),
  listRecords: ({ rulings }) =>
    Object.entries(game.rulingSpecs).map(([key, { label }]) =>
      createNamedRecord(key, label, 'Rulings', rulings[key]),
    ),
  writeRecord: setRuling,
})

const conditionSection = defineSection({
  id: 'condition',
  valueSchema: conditionKindSchema,
  hasUniqueMatchKeys: true,
  listRecords: ({ conditionKinds }) =>
    Object.entries(conditionKinds).map(([id, kind]) => createNamedRecord(id, kind.name, 'Conditions', kind)),
  deleteRecord: deleteConditionKind,
  writeRecord: saveConditionKind,
  validateRecord: assertUniqueConditionName,
})

function createCharacterSection({ sheetSchema, mapSheetReferences }: GameEngine): ReuseSection {
  const valueSchema = profileSchema.extend({
    sheet: sheetSchema,
    awardedPoints: z.number().int().nonnegative(),
  })
  return defineSection({
    id: 'character',
    valueSchema,
    ignoredFields: ['isAbsent', 'rollMode', 'publicName', 'isRealNameKnown', 'playerName', 'awardedPoints'],
    listRecords: ({ characters }) =>
      Object.values(characters)
        .sort(compareByName)
        .map(({ id, tracks, conditions, ...value }) =>
          createNamedRecord(id, value.name, value.role === 'pc' ? PLAYER_CHARACTERS_GROUP : 'NPCs', {
            ...value,
            awardedPoints: getAwardedPoints({ tracks }),
          }),
        ),
    mapReferences: (value, mapReference) => ({
      ...value,
      sheet: mapSheetReferences?.(value.sheet, mapReference) ?? value.sheet,
    }),
    writeRecord(context, id, { sheet, awardedPoints, isAbsent, ...profile }) {
      const previous = context.previousState.characters[id]
      if (previous) {
        // Overwriting `publicName` would reveal a name to the players, or hide one that they know.
        if (previous.publicName !== undefined) profile.publicName = previous.publicName
        if (previous.isRealNameKnown === undefined) delete profile.isRealNameKnown
        else profile.isRealNameKnown = previous.isRealNameKnown
        if (previous.playerName) profile.playerName = previous.playerName
        if (previous.role === profile.role) profile.rollMode = previous.rollMode
        editCharacter(context, id, profile, sheet as Record<string, unknown>)
      } else context.draft.characters[id] = createCharacter(context.game, id, profile, sheet)
      // The sheet may have spent the source's awarded points.
      const character = requireCharacter(context.draft, id)
      if (awardedPoints > getAwardedPoints(character)) character.tracks.awarded = awardedPoints
    },
  })
}

/** A player character who is not a plan member has the position key `CHARACTER_ID-0`. */
const mapPositionKey = (key: string, mapReference: ReferenceMapper): string =>
  key.replace(/^.+(?=-0$)/, (id) => mapReference('character', id, { isOptional: true }))

/** Game nights are not imported, so a new plan is listed last, outside any night. */
const createPlanSection = ({ planDataSchema }: GameEngine): ReuseSection =>
  defineSection({
    id: 'plan',
    valueSchema: planSchema
      .omit({ id: true, sortIndex: true, gameNightId: true })
      .extend({ gameData: planDataSchema.optional() }),
    listRecords: (campaign) =>
      listPlansInPlayingOrder(campaign).map(({ id, sortIndex, gameNightId, ...value }) =>
        createNamedRecord(id, value.name, 'Plans', value),
      ),
    mapReferences: (value, mapReference) => ({
      ...value,
      members: Object.fromEntries(
        Object.values(value.members).map((member) => [
          member.id,
          { ...member, characterId: mapReference('character', member.characterId) },
        ]),
      ),
      map: {
        ...value.map,
        positions: Object.fromEntries(
          Object.entries(value.map.positions).map(([key, position]) => [
            mapPositionKey(key, mapReference),
            position,
          ]),
        ),
      },
    }),
    writeRecord({ draft }, id, value) {
      const { sortIndex = getNextSortIndex(draft.plans), gameNightId = null } = draft.plans[id] ?? {}
      draft.plans[id] = { ...value, id, sortIndex, gameNightId }
    },
  })

function listPlansInPlayingOrder({ plans, gameNights }: Campaign): Campaign['plans'][string][] {
  const getNightIndex = (gameNightId: string | null): number =>
    gameNights[gameNightId ?? '']?.sortIndex ?? Number.MAX_SAFE_INTEGER
  return sortByIndex(plans).sort(
    (first, second) => getNightIndex(first.gameNightId) - getNightIndex(second.gameNightId),
  )
}

/** Lists what can be reused in `engine`'s game. Each section refers only to those before it. */
export const listReuseSections = (engine: GameEngine): ReuseSection[] => [
  createRulingSection(engine),
  conditionSection,
  ...(engine.reuseSections ?? []),
  createCharacterSection(engine),
  createPlanSection(engine),
]

/** Unlike `idSchema`, accepts upper case, which ruling keys and power categories have. */
const recordIdSchema = z
  .string()
  .refine((id) => !(id in Object.prototype) && idSchema.safeParse(id.toLowerCase()).success)

export const reuseCommands = {
  /** Stores records of another campaign, each under the id that it has in this one. */
  'reuse.writeRecords': defineCommand(
    'roster',
    z.object({
      sourceName: z.string(),
      records: z.array(z.object({ sectionId: z.string(), targetId: recordIdSchema, value: z.unknown() })),
      /** Default records of a new campaign that its source has deleted. */
      deletedRecords: z.array(z.object({ sectionId: z.string(), targetId: recordIdSchema })).default([]),
    }),
    (context, { sourceName, records, deletedRecords }) => {
      const sections = listReuseSections(context.engine)
      const requireSection = (sectionId: string): ReuseSection =>
        sections.find(({ id }) => id === sectionId) ?? throwUserError(`There is no section “${sectionId}”.`)
      for (const { sectionId, targetId } of deletedRecords)
        requireSection(sectionId).deleteRecord?.(context, targetId)
      for (const { sectionId, targetId, value } of records) {
        const section = requireSection(sectionId)
        section.writeRecord(context, targetId, parseOrThrow(section.valueSchema, value))
      }
      for (const { sectionId, targetId } of records)
        requireSection(sectionId).validateRecord?.(context, targetId)
      context.engine.afterRuling?.(context)
      return `Import ${formatCount(records.length, 'item')} from ${sourceName}`
    },
  ),
}
