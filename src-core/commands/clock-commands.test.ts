import { describe, expect, test } from 'vitest'
import { TestCampaign } from '../../tests/support/test-campaign'
import { listPublicClocks, listRunningClocks } from '../queries/clocks'
import { createGameCampaignSchema } from '../runtime/create-campaign'

function createClockFixture(game, fields = {}) {
  const testCampaign = new TestCampaign(game)
  testCampaign.runCommand('encounter.start', { hasTurnOrder: false })
  const clockFields = { name: 'Betrayal', goal: 4, ...fields }
  const [id] = testCampaign.runCommand('clock.save', clockFields)
  return {
    testCampaign,
    id,
    tickClock: (delta) => testCampaign.runCommand('clock.tick', { id, delta }),
    editClock: (changes) => testCampaign.runCommand('clock.save', { ...clockFields, id, ...changes }),
    listProgress: () => listRunningClocks(testCampaign.campaign).map(({ progress }) => progress),
    listTexts: (audience) =>
      testCampaign.listEntries(audience).flatMap(({ kind, text }) => (kind === 'clock' ? text : [])),
  }
}

describe.each(['esper', 'psi'] as const)('%s clocks', (game) => {
  test('ticks are clamped, logged and undone', () => {
    const { testCampaign, tickClock, listProgress, listTexts } = createClockFixture(game)
    expect(() => tickClock(-1)).toThrow('Betrayal is already at 0 of 4.')
    for (const delta of [1, 9]) tickClock(delta)
    expect(() => tickClock(1)).toThrow('Betrayal is already at 4 of 4.')
    tickClock(-1)
    expect(listTexts('gm')).toEqual([
      'The GM sets the clock “Betrayal” at 0 of 4.',
      'Betrayal advances to 1 of 4.',
      'Betrayal advances to 4 of 4, and is full.',
      'Betrayal goes back to 3 of 4.',
    ])
    testCampaign.undo()
    expect(listProgress()).toEqual([4])
    expect(createGameCampaignSchema(game).parse(testCampaign.campaign)).toEqual(testCampaign.campaign)
  })

  test.each([
    [{ publicLabel: 'Bells' }, [], []],
    [{ isPublic: true }, ['A clock'], ['The GM sets a clock at 0 of 4.', 'A clock advances to 1 of 4.']],
    [
      { isPublic: true, publicLabel: 'Bells' },
      ['Bells'],
      ['The GM sets the clock “Bells” at 0 of 4.', 'Bells advances to 1 of 4.'],
    ],
  ])('with %j, players read only the public label', (fields, expectedLabels, expectedTexts) => {
    const { testCampaign, tickClock, listTexts } = createClockFixture(game, fields)
    tickClock(1)
    expect(listPublicClocks(testCampaign.campaign).map(({ name }) => name)).toEqual(expectedLabels)
    expect(listTexts('players')).toEqual(expectedTexts)
  })

  test('showing a clock reveals no earlier tick, and hiding it removes its label and progress from all', () => {
    const { testCampaign, id, tickClock, listTexts } = createClockFixture(game, { publicLabel: 'Bells' })
    tickClock(2)
    for (const isPublic of [true, true]) testCampaign.runCommand('clock.setVisibility', { id, isPublic })
    tickClock(1)
    expect(listTexts('players')).toEqual([
      'The GM sets the clock “Bells” at 2 of 4.',
      'Bells advances to 3 of 4.',
    ])
    testCampaign.runCommand('clock.setVisibility', { id, isPublic: false })
    expect(listTexts('players')).toEqual(['The GM sets a clock.', 'A clock advances.'])
  })

  test.each([
    ['scene', [[], [0], []]],
    ['campaign', [[0], [0], [0]]],
  ])('a %s clock, when its encounter is paused, resumed and ended', (scope, expected) => {
    const { testCampaign, listProgress } = createClockFixture(game, { scope })
    const { id } = testCampaign.encounter
    const commands = [['encounter.resume', { id: null }], ['encounter.resume', { id }], ['encounter.end']]
    expect(commands.map((command) => (testCampaign.runCommand(...command), listProgress()))).toEqual(expected)
  })

  test('a clock with fewer segments keeps what fits, and an archived one cannot be ticked', () => {
    const { testCampaign, id, tickClock, editClock, listProgress } = createClockFixture(game, { progress: 3 })
    editClock({ goal: 2, progress: undefined })
    expect(listProgress()).toEqual([2])
    testCampaign.runCommand('clock.archive', { id })
    expect(() => tickClock(-1)).toThrow('no longer running')
  })

  test.each([
    [{ goal: 25 }, 'segments must be a whole number from 1 to 24'],
    [{ name: ' ' }, 'cannot be blank'],
    [{ progress: 5 }, 'Progress 5 is more than the clock’s 4 segments.'],
    [{ kind: 'task' }, game === 'psi' ? 'A clock cannot become a task.' : 'has no tasks'],
  ])('the edit %j is refused', (changes, expectedMessage) =>
    expect(() => createClockFixture(game).editClock(changes)).toThrow(expectedMessage),
  )

  test('a plan that is run again has a new scene clock, and continues its campaign clock', () => {
    const testCampaign = new TestCampaign(game)
    const [planId] = testCampaign.runCommand('plan.create')
    const clocks = ['scene', 'campaign'].map((scope) => ({
      id: scope,
      kind: 'clock',
      name: scope,
      scope,
      goal: 4,
      isPublic: false,
    }))
    testCampaign.runCommand('plan.setClocks', { planId, clocks })
    testCampaign.runCommand('plan.start', { planId })
    for (const { id } of listRunningClocks(testCampaign.campaign))
      testCampaign.runCommand('clock.tick', { id, delta: 1 })
    testCampaign.runCommand('encounter.end')
    testCampaign.runCommand('plan.start', { planId })
    expect(listRunningClocks(testCampaign.campaign)).toMatchObject([
      { name: 'campaign', progress: 1 },
      { name: 'scene', progress: 0 },
    ])
  })
})

test('a psi roll cannot work on a clock that is no task', () => {
  const { testCampaign, id: taskId } = createClockFixture('psi')
  const characterId = testCampaign.addCharacter('Ada', {
    skills: [{ name: 'Repair', score: 12, attribute: 'wit' }],
  })
  const request = { kind: 'skill', skillIndex: 0, taskId }
  expect(() => testCampaign.runCommand('psi.requestRoll', { characterId, request, dice: '2' })).toThrow(
    'That task',
  )
})
