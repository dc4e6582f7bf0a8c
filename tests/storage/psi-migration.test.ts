import { psiEventSchemas } from '@core/games/psi/events/schemas'
import { listEditableRolls } from '@core/games/psi/past-rolls/editable-rolls'
import { deriveActionEvents } from '@core/games/psi/turn/derive-events'
import { isInCurrentTurn } from '@core/log/correction'
import { migrateCampaign, upgradeEvent, upgradeRosterFile } from '@core/migrations/index'
import { listRunningClocks } from '@core/queries/clocks'
import { describe, expect, test } from 'vitest'
import { openStore } from '../../src-main/storage/open-store'
import { editEvent, listTexts } from '../support/psi-fixture'
import { TestCampaign } from '../support/test-campaign'
import { extractArchivedCampaign } from './format-1-archive'
import { listStoredEvents } from './storage-scenario'

function loadTestCampaign(campaign, events) {
  const testCampaign = new TestCampaign('psi')
  testCampaign.load(campaign, events)
  return testCampaign
}

describe.each(['psi-11', 'psi-12', 'psi-13'])('the format 1 campaign %s', (name) => {
  async function openCampaign() {
    using fixture = extractArchivedCampaign(name)
    const store = await openStore(fixture.directory, fixture.backups)
    return loadTestCampaign(store.campaign, listStoredEvents(store))
  }

  test('has only psi events that fit their schemas, and the default rulings', async () => {
    const { campaign, events } = await openCampaign()
    const psiEvents = events.filter(({ kind }) => kind in psiEventSchemas)
    expect(psiEvents.length).toBeGreaterThan(50)
    for (const { kind, data } of psiEvents) expect(psiEventSchemas[kind].parse(data)).toEqual(data)
    expect(campaign.rulings).toMatchObject({ naturals: 'number', afterEffects: 'all burns' })
  })

  test('has inputs from which the resolver derives the valid events', async () => {
    const { events } = await openCampaign()
    const selectResult = ({ kind, data: { part, result, winner, gain, reachedLevel, burnCount } }) => [
      ...[kind, part, result, winner, gain, burnCount ?? reachedLevel],
    ]
    for (const [actionId, group] of Map.groupBy(events, ({ data }) => data.actionId)) {
      if (!actionId) continue
      const { character, action } = group[0].data
      expect(deriveActionEvents(character, action).map(selectResult), actionId).toEqual(
        group.filter(({ data }) => !data.isVoid).map(selectResult),
      )
    }
  })

  test('lets every past die be retyped', async () => {
    const testCampaign = await openCampaign()
    const pastRolls = testCampaign.events.filter(
      (event) =>
        event.data.actionId &&
        listEditableRolls(event).length > 0 &&
        !isInCurrentTurn(testCampaign.campaign, event),
    )
    expect(pastRolls.length).toBeGreaterThan(30)
    for (const event of pastRolls) {
      if (
        event.encounterId in testCampaign.campaign.encounters &&
        event.encounterId !== testCampaign.campaign.activeEncounterId
      )
        testCampaign.runCommand('encounter.resume', { id: event.encounterId })
      editEvent(testCampaign, event, 'psi.retype', { dice: '2' })
      expect(listEditableRolls(testCampaign.events.find(({ id }) => id === event.id))[0].faces).toEqual([2])
      testCampaign.undo()
    }
  })
})

describe('format 1 tasks', () => {
  const character = { id: 'ada', name: 'Ada', pc: true, hidden: false }
  const task = { id: 'bomb', name: 'Disarm the bomb', goal: 10 }
  const createEffectEvent = (gain, done) => [
    'effect',
    {
      who: character,
      formula: `${gain}`,
      rolled: { rolls: [], flat: gain, total: gain },
      gain,
      task: { ...task, done },
    },
  ]

  /** Migrates a log whose stored totals are stale after a retyped roll: 11 of 10, and then 8 of 10. */
  function migrateTasks(tasks) {
    const events = [['task', { ...task, done: 0 }], createEffectEvent(5, 11), createEffectEvent(3, 8)].map(
      ([kind, data], index) => ({
        ...{ id: `event${index}`, version: 1, order: index + 1, at: '', encounter: null, round: 0 },
        ...{ kind, audience: kind === 'task' ? 'gm' : 'all', people: [], data, changes: [] },
      }),
    )
    const plans = {
      heist: { id: 'heist', lines: [], prepared: { tasks: [{ name: 'Pump', goal: 9, isOpen: true }] } },
    }
    const state = {
      ...{
        id: 'test',
        name: 'Test',
        game: 'psi',
        characters: {},
        encounters: {},
        active: null,
        filed: {},
        aside: null,
      },
      ...{
        nights: {},
        conditionKinds: {},
        rulings: {},
        overlays: {},
        book: { tasks },
        plans,
        eventCount: events.length,
      },
    }
    const { state: campaign, added } = migrateCampaign(state, () => events)
    return loadTestCampaign(campaign, [...events.map((event) => upgradeEvent('psi', event)), ...added])
  }

  test.each([
    ['deleted', {}, 'a task', []],
    ['private', { bomb: { ...task, done: 8 } }, 'a task', [8]],
    ['public', { bomb: { ...task, done: 8, isOpen: true } }, task.name, [8]],
    ['ahead of its log', { bomb: { ...task, done: 9 } }, 'a task', [9]],
  ])('a task that is %s keeps its total and its visibility', (_, tasks, expectedLabel, expectedTotals) => {
    const testCampaign = migrateTasks(tasks)
    expect(listTexts(testCampaign, 'players')).toEqual(
      [5, 3].map((gain) => `Ada adds ${gain} to ${expectedLabel}.`),
    )
    expect(testCampaign.listEntries().slice(1)).toMatchObject([
      { text: 'Ada adds 5 to Disarm the bomb.', details: [{ value: '5 of 10' }] },
      { text: 'Ada adds 3 to Disarm the bomb.', details: [{ value: '8 of 10' }] },
    ])
    expect(listRunningClocks(testCampaign.campaign).map(({ progress }) => progress)).toEqual(expectedTotals)
  })

  test('a planned task keeps its visibility, and gains an id', () =>
    expect(migrateTasks({}).campaign.plans.heist.clocks).toEqual([
      { id: 'heist-0', kind: 'task', scope: 'campaign', name: 'Pump', goal: 9, isPublic: true },
    ]))
})

test.each([
  ['Fatigued and dazed', 'dazed'],
  ['Exhausted and stunned', 'stunned'],
  ['Distracted', undefined],
])('the format 1 condition %s has the ruleId %s in the state, in events and in a roster', (name, ruleId) => {
  const characters = { ada: { sheet: {}, conditions: { first: { name } } } }
  const state = { game: 'psi', characters, encounters: {}, filed: {}, plans: {}, book: { tasks: {} } }
  const event = { version: 1, kind: 'condition', data: {}, changes: [{ condition: { name } }] }
  const rosterFile = { version: 1, game: 'psi', characters: [characters.ada] }
  expect([
    migrateCampaign(state, () => []).state.characters.ada.conditions.first,
    upgradeEvent('psi', event).changes[0].condition,
    upgradeRosterFile(rosterFile).characters[0].conditions.first,
  ]).toEqual(Array(3).fill({ name, ruleId }))
})
