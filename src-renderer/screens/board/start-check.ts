import type { Id } from '@core/model/character'
import type { NamedCheck } from '@core/model/check-rules'
import { findSkillIndex, listPartyIds } from '@core/queries/checks'
import { findCharacter } from '@core/queries/selectors'
import { campaignState } from '../../stores/campaign.svelte'
import { dialogs } from '../../stores/dialogs.svelte'
import { getGameView } from '../../stores/game-view'
import { toasts } from '../../stores/toasts.svelte'
import GroupCheckDialog from './GroupCheckDialog.svelte'

/** Opens the group form, unless `check` is on the sheet of a single character, who then makes the game's own roll. */
export function startCheck(characterIds: Id[], check?: NamedCheck): unknown {
  const rules = campaignState.game.checks
  const character = characterIds.length === 1 && findCharacter(campaignState.campaign, characterIds[0] ?? '')
  if (character && check) {
    const skillIndex = findSkillIndex(rules, character, check.skillName)
    const stat = rules.listSkills(character.sheet)[skillIndex ?? -1]?.stat ?? check.stat
    if (skillIndex !== null || !check.skillName)
      return getGameView().rollCheck(character, { stat, skillIndex })
  }
  return dialogs.open(GroupCheckDialog, { characterIds, initialCheck: check })
}

export function startPartyCheck(): void {
  const partyIds = listPartyIds(campaignState.game, campaignState.campaign)
  if (partyIds.length > 0) startCheck(partyIds)
  else toasts.show({ text: 'No player character is here and able to roll.' })
}
