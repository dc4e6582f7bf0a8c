import { formatBreakdown, sumBreakdown } from '../../dice/breakdown'
import type { HandoutAdapter } from '../../export/handouts'
import type { Audience } from '../../log/projection'
import { compareByName } from '../../queries/characters'
import { formatDuration } from '../../queries/durations'
import { capitalizeWord, formatCount } from '../../util/text'
import { EFFECT_SIZES, STATS } from './constants'
import { computeItemizedCost, getEffectPrice } from './price-book/builds'
import { resolveEffectCondition } from './price-book/effect-conditions'
import { createPriceListFilter, HIDDEN_EFFECT_LABEL } from './price-book/effect-visibility'
import type { PriceBook } from './price-book/schema'
import { POINTS_PER_NEGATED_DAMAGE } from './rules/attack'
import { computeUnspentPoints } from './rules/creation'
import { getMaxHp } from './rules/health'
import { getRangeChart } from './rules/pricing'
import type { Rulings } from './rulings'
import type { AttackBuild, RangeChart } from './sheet'
import { computePowerAccuracy, computeWeaponAccuracy } from './turn/build-action'
import type { EsperTypes } from './types'

const DAMAGE_LABELS = { rest: 'rest of pool', least: 'minimum' }

/** The effects that `build` buys, under the names that `audience` may read. */
function getVisibleEffects(
  { effects }: PriceBook,
  build: AttackBuild,
  audience: Audience,
): PriceBook['effects'] {
  const entries = build.effectIds.flatMap((id) => {
    const effect = effects[id]
    if (!effect) return []
    const isHidden = audience === 'players' && effect.visibility === 'gm'
    return [[id, isHidden ? { ...effect, name: HIDDEN_EFFECT_LABEL } : effect] as const]
  })
  return Object.fromEntries(entries)
}

/** The rules of pricing in words, for a power with the given range chart. */
export function listPricingRules(rulings: Rulings, { yardsPerPoint, maxPoints }: RangeChart): string[] {
  const { penaltyFreeRangePoints, squareYardsPerPoint } = rulings
  return [
    `One target within ${formatCount(rulings.shortRange, 'yard')} is free. Whatever is not spent is damage.`,
    `Range: 1 point for ${formatCount(yardsPerPoint, 'yard')}, ${maxPoints} at most. Each past ${penaltyFreeRangePoints} takes 1 off accuracy.`,
    `Area: 1 point for ${formatCount(squareYardsPerPoint, 'square yard')}. Each adds 1 to accuracy.`,
    `Each effect after the first costs ${rulings.extra} more. In defence, ${POINTS_PER_NEGATED_DAMAGE} stored points stop 1 damage.`,
  ]
}

export const esperHandoutAdapter: HandoutAdapter<EsperTypes> = {
  buildSheetSections: ({ gameData: priceBook, rulings }, { sheet, tracks }, audience) => [
    {
      boxes: [
        ...STATS.map((stat): [string, number] => [capitalizeWord(stat), sheet[stat]]),
        ['Level', sheet.level],
        ['Hit points', getMaxHp(sheet)],
        ['Armour', sheet.armour],
      ],
    },
    {
      heading: 'Power',
      text: [[sheet.power, sheet.category].filter(Boolean).join(' · '), sheet.powerDescription]
        .join('\n')
        .trim(),
    },
    { heading: 'Points to spend', text: `${computeUnspentPoints({ sheet, tracks }) || ''}` },
    {
      heading: 'Attacks',
      table: [
        ['Attack', 'Cost', 'Buys', 'Damage', 'Accuracy'],
        ...sheet.attacks.map((attack) => {
          const effects = getVisibleEffects(priceBook, attack, audience)
          const { cost, items } = computeItemizedCost(attack, sheet, { effects, rulings })
          const damage = typeof attack.damage === 'number' ? attack.damage : DAMAGE_LABELS[attack.damage]
          return [
            attack.name,
            cost,
            formatBreakdown(items),
            damage,
            sumBreakdown(computePowerAccuracy(sheet, attack, rulings)),
          ]
        }),
        ...sheet.weapons.map((weapon) => [
          weapon.name,
          0,
          '',
          weapon.damage,
          sumBreakdown(computeWeaponAccuracy(sheet, weapon)),
        ]),
      ],
    },
    {
      heading: 'Skills',
      table: [
        ['Skill', 'Bonus', 'With', 'Target'],
        ...sheet.skills.map(({ name, bonus, stat }) => [
          name,
          bonus,
          capitalizeWord(stat),
          sheet[stat] + bonus,
        ]),
      ],
    },
  ],

  buildPlayerHandout(campaign) {
    const { name, gameData: priceBook, rulings, conditionKinds } = campaign
    const approvedEffects = Object.values(priceBook.effects)
      .filter(({ status }) => status === 'approved')
      .filter(createPriceListFilter(campaign))
      .sort(compareByName)
    // `Effect.power` can be an NPC's own name for a power that a player character also has.
    const partyPowerNames = new Map(
      Object.values(campaign.characters).flatMap(({ role, sheet }) =>
        role === 'pc' ? [[sheet.powerId, sheet.power] as const] : [],
      ),
    )
    return {
      title: 'Price list',
      subtitle: name,
      sections: [
        { text: listPricingRules(rulings, getRangeChart({ rangeChart: null }, rulings)).join('\n') },
        ...EFFECT_SIZES.map((size) => ({
          heading: `${capitalizeWord(size)} effects`,
          table: [
            ['Effect', 'Price', 'For', 'Does'],
            ...approvedEffects
              .filter((effect) => effect.size === size)
              .map((effect) => {
                const { name, powerId, description } = effect
                const power = powerId && (partyPowerNames.get(powerId) ?? effect.power)
                const condition = effect.condition && resolveEffectCondition(effect.condition, conditionKinds)
                const conditionText = condition
                  ? ` ${condition.name}, ${formatDuration(condition.duration)}.`
                  : ''
                return [name, getEffectPrice(effect, rulings), power ?? 'any', description + conditionText]
              }),
          ],
        })),
      ],
    }
  },
}
