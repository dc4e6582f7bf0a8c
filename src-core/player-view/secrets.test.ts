import { describe, expect, test } from 'vitest'
import { createBuild } from '../../tests/support/duel-fixture'
import { createEncounterFixture } from '../../tests/support/encounter-fixture'
import { TestCampaign } from '../../tests/support/test-campaign'
import { createConditionKind } from '../queries/durations'
import { getConditionModifiers } from '../queries/selectors'
import { gameDefinitions } from '../runtime/game-registry'
import { buildPlayerView } from './player-view'

const getView = ({ campaign, events }) => buildPlayerView(gameDefinitions[campaign.game], campaign, events)
const listVisibleNames = (testCampaign) => getView(testCampaign).combatants.map(({ name }) => name)
const listTexts = (testCampaign, audience) => testCampaign.listEntries(audience).map(({ text }) => text)

test('players read a neutral title until the GM gives one, and the GM reads the current name', () => {
  const testCampaign = new TestCampaign('psi')
  const [id] = testCampaign.runCommand('encounter.start', { name: 'The docks' })
  testCampaign.runCommand('encounter.rename', { name: 'Kenji betrays the party' })
  testCampaign.runCommand('encounter.end')
  expect(listTexts(testCampaign, 'gm')).toEqual([
    'Kenji betrays the party begins.',
    'Kenji betrays the party ends.',
  ])
  expect(listTexts(testCampaign, 'players')).toEqual(['Scene 1 begins.', 'Scene 1 ends.'])
  testCampaign.runCommand('encounter.setTitles', { titles: { [id]: 'A night out' } })
  expect(listTexts(testCampaign, 'players')).toEqual(['A night out begins.', 'A night out ends.'])
  testCampaign.runCommand('encounter.setTitles', { titles: { [id]: ' ' } })
  expect(listTexts(testCampaign, 'players')[0]).toBe('Scene 1 begins.')
})

describe('unseen combatants', () => {
  function createEncounter() {
    const testCampaign = new TestCampaign()
    const template = testCampaign.addCharacter('Guard', {}, { template: true })
    testCampaign.runCommand('encounter.start')
    return {
      testCampaign,
      join: (input) => testCampaign.runCommand('combatant.join', { characterId: template, ...input }),
    }
  }

  test('a hidden reserve stays hidden when it is brought in', () => {
    const { testCampaign, join } = createEncounter()
    testCampaign.runCommand('combatant.arrive', { characterIds: join({ hidden: true, reserve: true }) })
    expect([listVisibleNames(testCampaign), listTexts(testCampaign, 'players')]).toEqual([
      [],
      ['Encounter 1 begins.'],
    ])
  })

  test('a copy takes its number when players first see it, and keeps it', () => {
    const { testCampaign, join } = createEncounter()
    const hiddenIds = join({ count: 5, hidden: true })
    expect(Object.values(testCampaign.encounter.labels)).toEqual(
      [...'ABCDE'].map((letter) => `Guard ${letter}`),
    )
    const [first] = join({})
    testCampaign.runCommand('combatant.hide', { characterIds: [hiddenIds[3]], hidden: false })
    testCampaign.runCommand('combatant.hide', { characterIds: [first], hidden: true })
    testCampaign.runCommand('combatant.arrive', { characterIds: join({ reserve: true }) })
    testCampaign.runCommand('combatant.hide', { characterIds: [first], hidden: false })
    expect(listVisibleNames(testCampaign).sort()).toEqual(['Guard', 'Guard 2', 'Guard 3'])
    expect([
      testCampaign.encounter.labels[hiddenIds[3]],
      testCampaign.getCharacter(hiddenIds[3]).name,
    ]).toEqual(['Guard 2', 'Guard 2'])
  })

  test('a copy that is revealed in its own turn acts under its new label', () => {
    const { testCampaign, join } = createEncounter()
    join({ count: 2, hidden: true })
    testCampaign.runCommand('turn.next')
    testCampaign.runCommand('combatant.hide', {
      characterIds: [testCampaign.turn.characterId],
      hidden: false,
    })
    testCampaign.runCommand('esper.rollPower', { dice: '5' })
    expect(listTexts(testCampaign, 'players').at(-1)).toBe('Guard gathers power.')
  })

  test('a lone hidden copy gives up its plain name to a visible one', () => {
    const { testCampaign, join } = createEncounter()
    const [hiddenId] = join({ hidden: true })
    join({})
    expect([listVisibleNames(testCampaign), testCampaign.encounter.labels[hiddenId]]).toEqual([
      ['Guard'],
      'Guard B',
    ])
  })

  test('a hidden combatant who is first in the order does not show a new round', () => {
    const testCampaign = new TestCampaign()
    testCampaign.runCommand('encounter.start')
    for (const [index, name] of ['Lurker', 'A', 'B'].entries()) {
      const [characterId] = testCampaign.runCommand('combatant.join', {
        characterId: testCampaign.addCharacter(name),
        hidden: index === 0,
      })
      testCampaign.runCommand('initiative.set', { characterId, value: 30 - index })
    }
    const views = Array.from({ length: 5 }, () => {
      testCampaign.runCommand('turn.next')
      const { round, combatants } = getView(testCampaign)
      return `${round} ${combatants.find(({ isCurrent }) => isCurrent)?.name ?? 'nobody'}`
    })
    expect(views).toEqual(['0 nobody', '1 A', '1 B', '1 B', '2 A'])
  })
})

describe('conditions', () => {
  const listVisibleConditions = (testCampaign) =>
    getView(testCampaign).combatants.flatMap(({ conditions }) => conditions)

  test('one that a secret hit leaves is secret', () => {
    const { testCampaign, ids } = createEncounterFixture()
    testCampaign.runCommand('esper.setPool', { pool: 10 })
    testCampaign.faces = [2, 2, 9, 9]
    testCampaign.runCommand(
      'esper.declareAction',
      { kind: 'attack', build: createBuild({ effectIds: ['trip'] }), targetIds: [ids.B] },
      true,
    )
    expect([testCampaign.listConditionNames(ids.B), listVisibleConditions(testCampaign)]).toEqual([
      ['Tripped'],
      [],
    ])
  })

  test('a secret one leaves its open namesake, and counts once', () => {
    const { testCampaign, ids } = createEncounterFixture()
    const addCondition = (secret) =>
      testCampaign.runCommand('condition.add', {
        characterIds: [ids.B],
        kind: { ...createConditionKind('Held'), modifier: -2 },
        secret,
      })
    addCondition(false)
    addCondition(true)
    expect(listVisibleConditions(testCampaign)).toEqual(['Held'])
    expect(getConditionModifiers(testCampaign.getCharacter(ids.B))).toEqual([{ label: 'Held', value: -2 }])
    addCondition(false)
    expect(testCampaign.listConditionNames(ids.B)).toEqual(['Held'])
  })

  test('two kinds cannot share a name, and a renamed kind is renamed on its bearers', () => {
    const { testCampaign, ids } = createEncounterFixture()
    const { held } = testCampaign.campaign.conditionKinds
    testCampaign.runCommand('condition.add', { characterIds: [ids.B], kind: held })
    expect(() =>
      testCampaign.runCommand('conditionKind.save', { kind: createConditionKind(' HELD') }),
    ).toThrow('named “Held”')
    testCampaign.runCommand('conditionKind.save', { id: 'held', kind: { ...held, name: 'Pinned' } })
    expect(testCampaign.listConditionNames(ids.B)).toEqual(['Pinned'])
  })
})

test('a hidden combatant’s hit can be reworded, hidden and shown again', () => {
  const { testCampaign, ids } = createEncounterFixture()
  testCampaign.runCommand('combatant.hide', { characterIds: [ids.A], hidden: true })
  testCampaign.runCommand('esper.setPool', { pool: 10 })
  testCampaign.faces = [2, 2, 9, 9]
  testCampaign.runCommand('esper.declareAction', { kind: 'attack', build: createBuild(), targetIds: [ids.B] })
  const { id: eventId, encounterId } = testCampaign.events.at(-1)
  const readEditions = () => [
    testCampaign.listEntries('players').find(({ id }) => id === eventId)?.text,
    testCampaign.listEntries().at(-1).details.at(-1).label,
  ]
  expect(readEditions()).toEqual(['B takes 10 damage.', 'Players read'])
  testCampaign.runCommand('log.reword', {
    encounterId,
    eventId,
    publicText: 'Something stings B.',
  })
  expect(readEditions()).toEqual(['Something stings B.', 'Players read'])
  testCampaign.runCommand('log.setVisibility', { encounterId, eventId, isPublic: false })
  expect(readEditions()).toEqual([undefined, 'Once revealed, players read'])
  testCampaign.runCommand('log.setVisibility', { encounterId, eventId, isPublic: null })
  expect(readEditions()).toEqual(['Something stings B.', 'Players read'])
})
