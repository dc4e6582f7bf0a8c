import { listCorrectableChanges } from '@core/log/correction'
import { gameDefinitions } from '@core/runtime/game-registry'
import { catchUserError } from '@core/util/errors'

/** Returns a function that picks an item of a list with the campaign's seeded dice. */
export const createPicker = (testCampaign) => (list) =>
  list[testCampaign.environment.rollDie(list.length || 1) - 1]

/** Corrects a random earlier entry to random amounts, sometimes on someone else. Returns whether it was allowed. */
export function correctRandomEntry(testCampaign) {
  const pick = createPicker(testCampaign)
  const game = gameDefinitions[testCampaign.campaign.game]
  const listChanges = (event) => listCorrectableChanges(game, testCampaign.campaign, event)
  const event = pick(
    testCampaign.events.filter((event) => event.changes.length > 0 && listChanges(event).length > 0),
  )
  if (!event) return false
  const correctedAmounts = listChanges(event).map(({ character }) => ({
    characterId: pick([
      character.id,
      character.id,
      pick(testCampaign.encounter?.turnOrder ?? []) ?? character.id,
    ]),
    amount: pick([0, 1, 2, 12, 45, 90]),
  }))
  return catchUserError(() =>
    testCampaign.runCommand('log.correct', {
      encounterId: event.encounterId,
      eventId: event.id,
      correctedAmounts,
    }),
  ).ok
}
