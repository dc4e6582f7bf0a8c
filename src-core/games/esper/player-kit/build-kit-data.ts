import { buildSheetDocument } from '../../../export/handouts'
import { compareByName } from '../../../queries/characters'
import { formatDuration } from '../../../queries/durations'
import { esperGame } from '../definition'
import { esperHandoutAdapter, listPricingRules } from '../handouts'
import { getEffectRestriction } from '../price-book/builds'
import { resolveEffectCondition } from '../price-book/effect-conditions'
import { createPriceListFilter } from '../price-book/effect-visibility'
import type { Effect } from '../price-book/schema'
import { getRangeChart } from '../rules/pricing'
import { defaultRulings, type Rulings } from '../rulings'
import type { Esper, EsperCampaign } from '../types'
import type { KitData, KitEffect } from './kit-data'

/** The rulings that a cost or a chance to hit depends on. */
const KIT_RULING_KEYS = [
  ...['shortRange', 'yardsPerPoint', 'maxRangePoints', 'squareYardsPerPoint', 'penaltyFreeRangePoints'],
  ...['small', 'medium', 'large', 'extra', 'ties'],
  ...['attackSize', 'attackModifier', 'suggestionSize', 'ordinary', 'controlSize'],
] as const satisfies (keyof Rulings)[]

function createKitEffect(effect: Effect, { conditionKinds }: EsperCampaign): KitEffect {
  const condition = effect.condition && resolveEffectCondition(effect.condition, conditionKinds)
  const conditionText = condition ? ` ${condition.name}, ${formatDuration(condition.duration)}.` : ''
  return [
    effect.id,
    effect.name,
    (effect.description + conditionText).trim(),
    effect.kind,
    effect.size,
    effect.price,
  ]
}

/** Builds a kit's data from an allow-list: a new field of a sheet, an effect or the rulings is omitted by default. */
export function buildKitData(campaign: EsperCampaign, esper: Esper, timestamp: string): KitData {
  const { sheet } = esper
  const { mental, coordination, level, power, harmless, rangeChart } = sheet
  const effects = Object.values(campaign.gameData.effects)
    .filter((effect) => !getEffectRestriction(effect, sheet))
    .filter(createPriceListFilter(campaign))
    .sort(compareByName)
  const listedIds = new Set(effects.map(({ id }) => id))
  const attacks = sheet.attacks
    .filter(({ effectIds }) => effectIds.every((id) => listedIds.has(id)))
    .map(({ id, name, range, area, effectIds, isMental, mode, damage }) => ({
      id,
      name,
      range,
      area,
      effectIds,
      isMental,
      mode,
      damage,
    }))
  const rulingDates = effects.flatMap(({ ruledAt }) => ruledAt ?? [])
  return {
    campaignName: campaign.name,
    characterId: esper.id,
    characterName: esper.name,
    sheet: { ...esperGame.createSheet(), mental, coordination, level, power, harmless, rangeChart, attacks },
    sheetSections: buildSheetDocument(esperHandoutAdapter, campaign, esper, 'players').sections.filter(
      ({ boxes, text, table = [] }) => boxes || text || table.length > 1,
    ),
    pricingRules: listPricingRules(campaign.rulings, getRangeChart(sheet, campaign.rulings)),
    rulings: {
      ...defaultRulings,
      ...Object.fromEntries(KIT_RULING_KEYS.map((key) => [key, campaign.rulings[key]])),
    },
    effects: effects.map((effect) => createKitEffect(effect, campaign)),
    exportedAt: timestamp,
    lastRuledAt: rulingDates.sort().at(-1) ?? null,
  }
}
