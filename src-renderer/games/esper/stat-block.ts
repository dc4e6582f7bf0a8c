import { sumBreakdown } from '@core/dice/breakdown'
import { STATS } from '@core/games/esper/constants'
import { computeItemizedCost } from '@core/games/esper/price-book/builds'
import { computeUnspentPoints } from '@core/games/esper/rules/creation'
import type { SavedAttack } from '@core/games/esper/sheet'
import { computePowerAccuracy, computeWeaponAccuracy } from '@core/games/esper/turn/build-action'
import type { Esper } from '@core/games/esper/types'
import { capitalizeWord, formatCount, formatSigned } from '@core/util/text'
import { showEntryToast } from '../../components/log/toast-entry'
import CheckDialog from '../../screens/board/CheckDialog.svelte'
import { campaignState } from '../../stores/campaign.svelte'
import { sendCommandOrToast } from '../../stores/commands.svelte'
import { dialogs } from '../../stores/dialogs.svelte'
import type { SheetCheck, StatBlockContent, StatBlockEntry } from '../../stores/game-view'
import { esperState } from './state.svelte'

function describeAttack({ sheet }: Esper, attack: SavedAttack): StatBlockEntry {
  const { prices, rulings, effects } = esperState
  const { cost } = computeItemizedCost(attack, sheet, prices)
  const parts = [
    `accuracy ${sumBreakdown(computePowerAccuracy(sheet, attack, rulings))}`,
    cost > 0 && formatCount(cost, 'point'),
    typeof attack.damage === 'number' && `${attack.damage} damage`,
    ...attack.effectIds.map((effectId) => effects[effectId]?.name),
  ]
  return { name: attack.name, value: parts.filter(Boolean).join(' · ') }
}

export function buildStatBlock(esper: Esper): StatBlockContent {
  const { sheet } = esper
  const powerText = [sheet.category, sheet.powerDescription].filter(Boolean).join(' · ')
  const unspentPoints = computeUnspentPoints(esper)
  return {
    stats: STATS.map((stat) => ({
      name: capitalizeWord(stat),
      value: sheet[stat],
      check: { stat, skillIndex: null },
    })),
    groups: [
      {
        heading: 'Skills',
        entries: sheet.skills.map(({ name, bonus, stat }, skillIndex) => ({
          name,
          value: formatSigned(bonus),
          hint: `Roll with ${capitalizeWord(stat)}: target ${sheet[stat] + bonus}`,
          check: { stat, skillIndex },
        })),
      },
      {
        heading: 'Attacks',
        entries: [
          ...sheet.attacks.map((attack) => describeAttack(esper, attack)),
          ...sheet.weapons.map((weapon) => ({
            name: weapon.name,
            value: `accuracy ${sumBreakdown(computeWeaponAccuracy(sheet, weapon))} · ${weapon.damage} damage`,
          })),
        ],
      },
      { heading: 'Points', entries: unspentPoints ? [{ name: `${unspentPoints}`, value: 'to spend' }] : [] },
      { heading: 'Armour', entries: sheet.armour ? [{ name: `${sheet.armour}`, value: '' }] : [] },
      {
        heading: 'Power',
        entries: sheet.power || powerText ? [{ name: sheet.power, value: powerText }] : [],
      },
    ],
  }
}

export async function rollCheck({ id: characterId, rollMode }: Esper, check: SheetCheck): Promise<void> {
  if (rollMode === 'typed') return dialogs.open(CheckDialog, { characterId, check })
  const stat = check.stat as (typeof STATS)[number]
  if (await sendCommandOrToast('esper.check', { characterId, ...check, stat, dice: null }))
    showEntryToast(campaignState.recentEvents.at(-1))
}
