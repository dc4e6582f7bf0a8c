import type { ReferenceMapper, ReuseSection } from '../../../engine/reuse-section'
import { compareByName } from '../../../queries/characters'
import { throwUserError } from '../../../util/errors'
import { normalizeForSearch } from '../../../util/text'
import { POWER_CATEGORIES } from '../constants'
import type { Sheet } from '../sheet'
import type { EsperTypes } from '../types'
import { type Effect, effectSchema, powerTableSchema } from './schema'

const effectSection: ReuseSection<EsperTypes, Effect> = {
  id: 'effect',
  valueSchema: effectSchema,
  ignoredFields: ['id', 'ruledAt'],
  listRecords: ({ gameData }) =>
    Object.values(gameData.effects)
      .sort(compareByName)
      .map((effect) => ({
        id: effect.id,
        name: effect.name,
        group: 'Price book',
        matchKey: `${effect.powerId}:${normalizeForSearch(effect.name)}`,
        value: effect,
      })),
  mapReferences: ({ condition, ...effect }, mapReference) => ({
    ...effect,
    condition:
      condition && 'kindId' in condition
        ? { ...condition, kindId: mapReference('condition', condition.kindId) }
        : condition,
  }),
  deleteRecord: ({ draft }, id) => void delete draft.gameData.effects[id],
  writeRecord({ draft }, id, effect) {
    draft.gameData.effects[id] = { ...effect, id }
  },
}

const powerTableSection: ReuseSection<EsperTypes, string[]> = {
  id: 'powerTable',
  valueSchema: powerTableSchema,
  listRecords: ({ gameData }) =>
    POWER_CATEGORIES.map((category) => ({
      id: category,
      name: category,
      group: 'Power tables',
      matchKey: category,
      value: gameData.powers[category],
    })),
  writeRecord({ draft }, id, powers) {
    const category =
      POWER_CATEGORIES.find((candidate) => candidate === id) ??
      throwUserError(`There is no power category “${id}”.`)
    draft.gameData.powers[category] = powers
  },
}

export const reuseSections: ReuseSection<EsperTypes>[] = [effectSection, powerTableSection]

export const mapSheetReferences = (sheet: Sheet, mapReference: ReferenceMapper): Sheet => ({
  ...sheet,
  attacks: sheet.attacks.map((attack) => ({
    ...attack,
    effectIds: attack.effectIds.map((effectId) => mapReference(effectSection.id, effectId)),
  })),
})
