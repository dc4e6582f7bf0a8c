// Each sample's first night, which is already played, so that its log and its recap have something to show.
import type { Id } from '@core/model/character'
import type { CommandRunner } from '@core/runtime/sample-campaign'

/** Begins a night that is one scene, and gives both a title for players. */
function beginSceneNight(runCommand: CommandRunner, nightName: string, sceneName: string, castId: Id): void {
  const gameNightId = runCommand('night.save', { name: nightName })
  const nightId = runCommand('night.begin', { gameNightId })
  runCommand('night.setTitles', { titles: { [nightId]: nightName } })
  const planId = runCommand('plan.create', { name: sceneName, hasTurnOrder: false, gameNightId })
  runCommand('plan.edit', { planId, publicTitle: sceneName })
  runCommand('plan.add', { planId, characterId: castId })
  runCommand('plan.start', { planId })
}

function endSceneNight(runCommand: CommandRunner, partyIds: Id[], points: number): void {
  const awards = Object.fromEntries(partyIds.map((characterId) => [characterId, points]))
  runCommand('night.end', { endsEncounter: true, awards, dayCount: 1, restingIds: partyIds })
}

const createRollers = (partyIds: Id[], dice: string[]): { characterId: Id; dice: string | null }[] =>
  partyIds.map((characterId, index) => ({ characterId, dice: dice[index] ?? null }))

export function playEsperPastNight(runCommand: CommandRunner, partyIds: Id[], lookoutId: Id): void {
  beginSceneNight(runCommand, 'The stalled tram', 'Noodles at midnight', lookoutId)
  runCommand('log.narrate', {
    text: 'For the third night running, the last tram dies beside Wren’s stall. A boy at the end of the counter checks his watch *before* the lights go out.',
  })
  runCommand('check.rollGroup', { stat: 'mental', rollers: createRollers(partyIds, ['3 6', '8 7', '2 1']) })
  runCommand('log.narrate', {
    text: 'Noor follows the hum of the line to the waterfront. Wren catches one thought from the boy as he bolts: **so cold, and she won’t let it stop**.',
  })
  runCommand('log.narrate', {
    text: 'By morning the tram company has hired all three to look into Pier Nine.',
  })
  endSceneNight(runCommand, partyIds, 2)
}

export function playPsiPastNight(runCommand: CommandRunner, partyIds: Id[], tollmasterId: Id): void {
  beginSceneNight(runCommand, 'Ahead of the flood', 'The toll at Harrow Weir', tollmasterId)
  runCommand('log.narrate', {
    text: 'The *Patience* reaches the weir a day ahead of the flood. The tollmaster waves her into the lock, and will not hear of payment.',
  })
  runCommand('check.rollGroup', { stat: 'wit', rollers: createRollers(partyIds, ['7', '16', '4']) })
  runCommand('log.narrate', {
    text: 'Odile smells fresh oil on the sluice gear. Juniper counts **two rifles** in a lock house that needs none.',
  })
  runCommand('log.narrate', {
    text: 'The upper gates close behind the barge, and the crew turns in for the night.',
  })
  endSceneNight(runCommand, partyIds, 0)
}
