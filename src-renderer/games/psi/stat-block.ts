import { sumBreakdown } from '@core/dice/breakdown'
import { createCheckRequest } from '@core/games/psi/check-rules'
import { ATTRIBUTES, TALENTS } from '@core/games/psi/constants'
import { formatWeaponDamage } from '@core/games/psi/rules/attack'
import { getEffectDie } from '@core/games/psi/rules/effect-die'
import { formatScore } from '@core/games/psi/rules/score'
import { getAttributeValue } from '@core/games/psi/rules/state'
import { getPowerFocusTarget } from '@core/games/psi/turn/build-action'
import type { RollRequest } from '@core/games/psi/turn/schema'
import type { Psychic } from '@core/games/psi/types'
import { capitalizeWord } from '@core/util/text'
import { showEntryToast } from '../../components/log/toast-entry'
import CheckDialog from '../../screens/board/CheckDialog.svelte'
import { campaignState } from '../../stores/campaign.svelte'
import { sendCommandOrToast } from '../../stores/commands.svelte'
import { dialogs } from '../../stores/dialogs.svelte'
import type { SheetCheck, StatBlockContent } from '../../stores/game-view'
import { referencePaneState } from '../../stores/reference-pane.svelte'
import { getPsiRollMode, psiState } from './state.svelte'

export function buildStatBlock(psychic: Psychic): StatBlockContent {
  const { sheet } = psychic
  const { effectDice } = psiState.campaign.rulings
  return {
    stats: ATTRIBUTES.map((stat) => ({
      name: capitalizeWord(stat),
      value: getAttributeValue(psychic, stat),
      check: { stat, skillIndex: null },
    })),
    groups: [
      {
        heading: 'Skills',
        entries: sheet.skills.map(({ name, score, attribute }, skillIndex) => ({
          name,
          value: formatScore(score),
          hint: `Roll: ${capitalizeWord(attribute)}, effect die ${getEffectDie(effectDice, sheet[attribute], score)}`,
          check: { stat: attribute, skillIndex },
        })),
      },
      {
        heading: 'Attacks',
        entries: sheet.weapons.map((weapon) => ({
          name: weapon.name,
          value: [weapon.skill, formatWeaponDamage(weapon)].filter(Boolean).join(' · '),
        })),
      },
      { heading: 'Armour', entries: sheet.armour ? [{ name: `${sheet.armour}`, value: '' }] : [] },
      {
        heading: 'Powers',
        entries: sheet.powers.map((power) => ({
          name: power.name,
          value: `focus ${sumBreakdown(getPowerFocusTarget(psychic, power))}`,
          hint: capitalizeWord(power.talent),
        })),
      },
      {
        heading: 'Talents',
        entries: [
          {
            name: '',
            value: TALENTS.map((talent) => `${capitalizeWord(talent)}\u00a0${sheet[talent]}`).join(' · '),
          },
        ],
      },
    ],
  }
}

export const createSheetCheckRequest = ({ stat, skillIndex }: SheetCheck): RollRequest =>
  createCheckRequest({ skillName: '', stat, modifier: 0 }, skillIndex)

export async function rollCheck(psychic: Psychic, check: SheetCheck): Promise<void> {
  const characterId = psychic.id
  const rollMode = check.stat === 'psi' ? getPsiRollMode(psychic) : psychic.rollMode
  // The roll continues in the turn pane.
  referencePaneState.isMaximized = false
  if (rollMode === 'typed') return dialogs.open(CheckDialog, { characterId, check })
  if (
    await sendCommandOrToast('psi.requestRoll', {
      characterId,
      request: createSheetCheckRequest(check),
      dice: null,
    })
  )
    showEntryToast(campaignState.recentEvents.at(-1))
}
