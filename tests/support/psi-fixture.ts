import { psiGame } from '@core/games/psi/definition'
import { listEntryLines } from '@core/log/projection'
import { buildPlayerView } from '@core/player-view/player-view'
import { computeClockState } from '@core/queries/clocks'
import { TestCampaign } from './test-campaign'

export const createSkill = (name, score) => ({ name, score, attribute: 'deftness' })

export const getTaskProgress = ({ campaign }, taskId) => computeClockState(campaign.clocks[taskId]).progress

export const listTexts = (testCampaign, audience = 'gm') =>
  testCampaign.listEntries(audience).map(({ text }) => text)

/** The first event of `kind` in the log. */
export const findEvent = (testCampaign, kind) => testCampaign.events.find((event) => event.kind === kind)

/** Runs the command `name` on a log entry. */
export const editEvent = (testCampaign, { encounterId, id }, name, input = {}) =>
  testCampaign.runCommand(name, { encounterId, eventId: id, ...input })

/** The players' log entries and window, as JSON. */
export const serializePlayerData = (testCampaign) =>
  JSON.stringify([
    testCampaign.listEntries('players'),
    buildPlayerView(psiGame, testCampaign.campaign, testCampaign.events),
  ])

/** Creates a campaign with one psychic player character, Ada, and no scene. */
export function createPsiFixture(sheetOverrides = {}, seed = 1) {
  const testCampaign = new TestCampaign('psi', seed)
  const sheet = {
    psi: 4,
    mechanical: 8,
    health: 4,
    deftness: 4,
    skills: [createSkill('Repair', 36), createSkill('Rifle', 9)],
    powers: [{ name: 'Read machines', talent: 'mechanical' }],
  }
  const adaId = testCampaign.addCharacter('Ada', { ...sheet, ...sheetOverrides }, { role: 'pc' })
  const requestRoll = (request, dice) =>
    testCampaign.runCommand('psi.requestRoll', { characterId: adaId, request, dice })[0]
  const getLogText = (audience = 'gm') =>
    testCampaign
      .listEntries(audience)
      .flatMap((entry) => [entry.text, ...listEntryLines(entry)])
      .join('\n')
  /** Rolls a successful focus and a level die of 9 for level 3, and burns `burnCount` Psi. Returns the action's id. */
  const rollAndBurn = (burnCount) => {
    const actionId = requestRoll({ kind: 'use', powerIndex: 0, level: 3 }, '2')
    testCampaign.runCommand('psi.roll', { actionId, roll: 'level', dice: '9' })
    testCampaign.runCommand('psi.burn', { actionId, roll: 'level', burnCount })
    return actionId
  }
  return {
    testCampaign,
    adaId,
    requestRoll,
    getLogText,
    rollAndBurn,
    getTracks: () => testCampaign.getCharacter(adaId).tracks,
  }
}
