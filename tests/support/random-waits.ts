import { resolveTurn } from '@core/games/esper/turn/resolve'
import { getPendingInput } from '@core/games/psi/turn/resolve'
import { gameEngines } from '@core/runtime/engine-registry'
import { catchUserError } from '@core/util/errors'

function answerPendingInput(testCampaign) {
  const { state } = testCampaign.turn
  if (testCampaign.campaign.game === 'esper') {
    const [pendingRoll] = resolveTurn(state).pendingRolls
    if (!pendingRoll) return
    testCampaign.runCommand('esper.roll', { ...pendingRoll, dice: null })
    return answerPendingInput(testCampaign)
  }
  const action = state.actions.find(getPendingInput)
  const roll = action && getPendingInput(action)
  if (roll === 'burn')
    testCampaign.runCommand('psi.burn', {
      actionId: action.id,
      roll: action.level ? 'level' : 'focus',
      burnCount: 1,
    })
  else if (roll) testCampaign.runCommand('psi.roll', { actionId: action.id, roll, dice: null })
}

/**
 * Call after each random command. It runs `wait.begin` on a turn with an open action, enters the pending input of a
 * resumed turn, and on every fifth step resumes a waiting turn.
 * The first call switches the player characters to typed dice, so that their rolls stay pending.
 */
export function waitOrAnswer(testCampaign) {
  const { campaign, turn } = testCampaign
  for (const { id, role, rollMode } of Object.values(campaign.characters))
    if (role === 'pc' && rollMode === 'app')
      testCampaign.runCommand('character.edit', { characterId: id, profile: { rollMode: 'typed' } })
  if (turn?.wait) catchUserError(() => answerPendingInput(testCampaign))
  else if (
    turn &&
    gameEngines[campaign.game].listPendingDecisions(campaign, turn).some(({ actionId }) => actionId)
  )
    testCampaign.runCommand('wait.begin')
  else if (testCampaign.steps.length % 5 === 0) {
    const [waitId] = Object.keys(campaign.waitingTurns ?? {})
    if (catchUserError(() => testCampaign.runCommand('wait.resume', { waitId })).ok)
      waitOrAnswer(testCampaign)
  }
}
