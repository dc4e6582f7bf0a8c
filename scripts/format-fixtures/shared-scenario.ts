// The commands that both games' frozen campaigns run. Together they store every shared event kind and optional field.
import { createConditionKind } from '@core/queries/durations'
import type { TestCampaign } from '../../tests/support/test-campaign'

/** `ada` and `ben` are player characters, `vesna` is an NPC with a public name, and `thug` is a template. */
export type CharacterIds = Record<'ada' | 'ben' | 'vesna' | 'thug', string>

export interface GameScenario {
  sheet: object
  /** The stat of a group check. */
  stat: string
  /** Runs before the plan `planId` starts. */
  prepareCampaign(testCampaign: TestCampaign, characterIds: CharacterIds, planId: string): void
  /** Runs from the start of Ada's turn in a fight that is then ended. Ben and Vesna are next in the order. */
  playFight(testCampaign: TestCampaign, characterIds: CharacterIds): void
  /** Runs in the current turn of `characterId`, and leaves an action that waits for a die. */
  beginAction(testCampaign: TestCampaign, characterId: string, targetId: string): void
  /** Runs last, in the turn of a thug. It leaves an awaited roll of each of the game's own kinds. */
  finishCampaign(testCampaign: TestCampaign, characterIds: CharacterIds): void
}

/** Returns the reference that a `log.*` command takes, to the latest event of `kind`. */
export function getLastEventRef({ events }: TestCampaign, kind: string) {
  const event = events.findLast((candidate) => candidate.kind === kind)
  if (!event) throw new Error(`The log has no event of kind "${kind}".`)
  return { encounterId: event.encounterId, eventId: event.id }
}

function createCharacters(testCampaign: TestCampaign, { sheet }: GameScenario, image: string): CharacterIds {
  const [thug] = testCampaign.runCommand('roster.import', {
    rows: [
      {
        profile: { name: 'Thug', template: true, publicName: 'masked man', notes: 'Works the docks.' },
        sheet,
        extras: [{ key: 'column:Motive', heading: 'Motive', text: 'Money' }],
      },
    ],
    duplicatePolicy: 'add',
    dependencies: [],
  })
  const characterIds = {
    ada: testCampaign.addCharacter('Ada', sheet, {
      role: 'pc',
      playerName: '田中',
      notes: 'Owes [[Vesna Korr]].',
    }),
    ben: testCampaign.addCharacter('Ben', sheet, { role: 'pc' }),
    vesna: testCampaign.addCharacter('Vesna Kor', sheet, {
      publicName: 'the stranger',
      rollMode: 'typed',
      portrait: image,
      secretNotes: 'Also known as مريم.',
    }),
    thug,
  }
  testCampaign.runCommand('character.edit', {
    characterId: characterIds.vesna,
    profile: { name: 'Vesna Korr' },
  })
  return characterIds
}

function createPlan(
  testCampaign: TestCampaign,
  { vesna, thug }: CharacterIds,
  gameNightId: string,
  image: string,
) {
  const [planId] = testCampaign.runCommand('plan.create', {
    name: 'Ambush',
    publicTitle: 'The pier',
    gameNightId,
  })
  testCampaign.runCommand('plan.add', { planId, characterId: vesna })
  testCampaign.runCommand('plan.add', { planId, characterId: thug, count: 2 })
  const memberId = Object.keys(testCampaign.campaign.plans[planId].members)[1]
  testCampaign.runCommand('plan.editMember', { planId, memberId, grouped: true })
  testCampaign.runCommand('plan.setMap', { planId, background: { image, widthYards: 40 } })
  testCampaign.runCommand('plan.setReminders', {
    planId,
    reminders: [{ id: 'guards', round: 1, text: 'Guards' }],
  })
  testCampaign.runCommand('plan.setClocks', {
    planId,
    clocks: [
      {
        id: 'alarm',
        kind: 'clock',
        name: 'Alarm',
        goal: 6,
        isPublic: true,
        publicLabel: 'Noise',
        scope: 'scene',
      },
    ],
  })
  return planId
}

/** Starts the plan, and begins round 1 with Ada, Ben and Vesna first in the order. */
function startFight(testCampaign: TestCampaign, { ada, ben, vesna }: CharacterIds, planId: string) {
  testCampaign.runCommand('plan.start', { planId })
  for (const [index, characterId] of [ada, ben, vesna].entries())
    testCampaign.runCommand('initiative.set', { characterId, value: 90 - index })
  testCampaign.runCommand('turn.next')
}

function recordLogEntries(
  testCampaign: TestCampaign,
  { ada, ben, vesna }: CharacterIds,
  stat: string,
  image: string,
) {
  testCampaign.runCommand('log.addNote', { text: 'The bridge is out.' })
  testCampaign.runCommand('log.narrate', { text: 'Vesna Korr is on the *poster*.' })
  const narrationRef = getLastEventRef(testCampaign, 'narration')
  testCampaign.runCommand('log.setStarred', { ...narrationRef, isStarred: true })
  testCampaign.runCommand('log.setShowsTypedNames', { ...narrationRef, showsTypedNames: true })
  testCampaign.runCommand('log.narratePrivately', { text: 'You are being followed.', characterId: ben })
  testCampaign.runCommand('log.roll', { formula: '2d6+1', label: 'weather' })
  testCampaign.runCommand('log.reword', { ...getLastEventRef(testCampaign, 'roll'), publicText: 'It rains.' })
  const rows = [{ min: 1, max: 6, text: 'The trams have stalled.', links: [], line: 2 }]
  testCampaign.runCommand('log.rollTable', {
    table: { path: 'Rumours.md', line: 0, title: 'Rumours', formula: 'd6', rows },
    linkedTables: [],
  })
  testCampaign.runCommand('check.rollGroup', { stat, rollers: [{ characterId: ada, dice: '7' }] })
  testCampaign.runCommand('check.overrule', {
    ...getLastEventRef(testCampaign, 'groupCheck'),
    characterId: ada,
  })
  testCampaign.runCommand('playerView.showHandout', {
    title: 'Previously',
    sourceName: 'Tides',
    isRecap: true,
    blocks: [{ type: 'paragraph', spans: [{ text: 'The tide rose.' }] }],
  })
  testCampaign.runCommand('playerView.showPortrait', { characterId: vesna })
  testCampaign.runCommand('playerView.showHandout', {
    title: 'A letter',
    sourceName: 'Forgery',
    blocks: [
      { type: 'paragraph', marker: '•', spans: [{ text: 'Come alone.', styles: ['em'] }] },
      { type: 'table', rows: [[[{ text: 'Pier 4' }]]] },
      { type: 'rule' },
      { type: 'image', image },
    ],
  })
}

function recordChanges(testCampaign: TestCampaign, { ada, ben }: CharacterIds) {
  const curse = { ...createConditionKind('Cursed'), modifier: -1 }
  testCampaign.runCommand('condition.add', { characterIds: [ada], kind: curse, secret: true })
  testCampaign.runCommand('damage.apply', { characterIds: [ben], amount: 4 })
  const damageRef = getLastEventRef(testCampaign, 'harm')
  testCampaign.runCommand('damage.heal', { characterIds: [ben], amount: 99 })
  testCampaign.runCommand('log.correct', {
    ...damageRef,
    correctedAmounts: [{ characterId: ben, amount: 3 }],
  })
  testCampaign.runCommand('track.set', { characterId: ada, tracks: { wounds: 2 } })
  testCampaign.runCommand('character.edit', { characterId: ada, sheet: { armour: 2 } })
  testCampaign.runCommand('condition.add', {
    characterIds: [ben],
    kind: { ...createConditionKind('Burning'), damage: 1, duration: { type: 'end', combatantId: ben } },
    secret: true,
  })
  testCampaign.runCommand('clock.save', { id: 'plot', name: 'Plot', goal: 4 })
  testCampaign.runCommand('clock.tick', { id: 'plot', delta: 1 })
  testCampaign.runCommand('clock.save', { id: 'plot', name: 'Plot', goal: 6, progress: 3 })
  testCampaign.runCommand('clock.archive', { id: 'plot' })
}

/** Plays one whole night, and then leaves a second night with a paused fight and a fight in progress. */
export function playScenario(
  testCampaign: TestCampaign,
  scenario: GameScenario,
  image: string,
): CharacterIds {
  const characterIds = createCharacters(testCampaign, scenario, image)
  const { ada, ben, vesna } = characterIds
  const [gameNightId] = testCampaign.runCommand('night.save', {
    name: 'The docks',
    notes: 'See [[Rumours]].',
  })
  const planId = createPlan(testCampaign, characterIds, gameNightId, image)
  scenario.prepareCampaign(testCampaign, characterIds, planId)

  testCampaign.runCommand('night.begin', { gameNightId })
  testCampaign.runCommand('encounter.start', { name: 'Interview', hasTurnOrder: false })
  recordLogEntries(testCampaign, characterIds, scenario.stat, image)
  testCampaign.runCommand('encounter.end')
  startFight(testCampaign, characterIds, planId)
  recordChanges(testCampaign, characterIds)
  scenario.playFight(testCampaign, characterIds)
  testCampaign.runCommand('character.reveal', { characterId: vesna })
  testCampaign.runCommand('night.end', {
    endsEncounter: true,
    awards: { [ada]: 2 },
    storyDate: '2030-05-06',
    dayCount: 1,
    restingIds: [ada, ben],
  })
  const [nightId] = Object.keys(testCampaign.campaign.playedNights)
  testCampaign.runCommand('night.setTitles', { titles: { [nightId]: 'Tides' } })
  testCampaign.runCommand('night.delete', { id: gameNightId })

  const [secondNightId] = testCampaign.runCommand('night.save', { name: 'The tower' })
  testCampaign.runCommand('plan.edit', { planId, gameNightId: secondNightId })
  testCampaign.runCommand('night.begin', { gameNightId: secondNightId })
  testCampaign.runCommand('encounter.start', { name: 'Rooftops' })
  testCampaign.runCommand('initiative.wait')
  testCampaign.runCommand('damage.apply', { characterIds: [ada], amount: 40 })
  startFight(testCampaign, characterIds, planId)
  scenario.beginAction(testCampaign, ada, vesna)
  testCampaign.runCommand('wait.begin')
  scenario.beginAction(testCampaign, ben, ada)
  testCampaign.runCommand('wait.begin')
  scenario.beginAction(testCampaign, vesna, ben)
  testCampaign.runCommand('turn.delay')
  testCampaign.runCommand('condition.add', {
    characterIds: [ben],
    kind: { ...createConditionKind('Slowed'), duration: { type: 'rounds', rounds: 2 } },
  })
  testCampaign.runCommand('check.rollGroup', {
    stat: scenario.stat,
    rollers: [{ characterId: ben, dice: null, isAwaited: true }],
  })
  scenario.finishCampaign(testCampaign, characterIds)
  testCampaign.runCommand('wait.resume', { waitId: Object.keys(testCampaign.campaign.waitingTurns)[0] })
  return characterIds
}
