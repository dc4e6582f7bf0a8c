import { buildDecisionSection } from '@core/export/post/build-post'
import { formatDecision, listAwaitedDecisions } from '@core/log/decisions'
import { createConditionKind } from '@core/queries/durations'
import { listWaitingTurns } from '@core/queries/waiting-turns'
import { createGameCampaignSchema } from '@core/runtime/create-campaign'
import { gameEngines } from '@core/runtime/engine-registry'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createBuild, createDuelFixture } from '../support/duel-fixture'
import { createPsiFixture, listTexts } from '../support/psi-fixture'
import { runRandomCommands } from '../support/random-play'
import { waitOrAnswer } from '../support/random-waits'

const listPendingDecisions = ({ campaign }) => listAwaitedDecisions(campaign, gameEngines[campaign.game])
const getWaitRef = ({ campaign }, index = 0) => ({ waitId: listWaitingTurns(campaign)[index].wait.id })

describe('an awaited dodge', () => {
  /** Rin has stored 10 points, and Goro's attack for 10 damage awaits her dodge. Thug acts last. */
  function createDodgeFixture() {
    const fixture = createDuelFixture()
    const { testCampaign, rin, rollPower, performAttack, advanceTurn } = fixture
    const thug = testCampaign.addCharacter('Thug', { coordination: 1 })
    testCampaign.runCommand('combatant.join', { characterId: thug })
    rollPower('7 5 9')
    advanceTurn()
    rollPower('9 9')
    const actionId = performAttack(rin, { damage: 10 }, '2 3')
    testCampaign.runCommand('wait.begin')
    const answerDodge = (dice) => {
      testCampaign.runCommand('wait.resume', getWaitRef(testCampaign))
      testCampaign.runCommand('esper.roll', { roll: 'dodge', characterId: rin, actionId, dice })
    }
    return { ...fixture, thug, actionId, answerDodge }
  }

  test('ends the attacker’s turn, and states only the defender’s own numbers', () => {
    const { testCampaign, goro, thug, getHpAndStored } = createDodgeFixture()
    expect(testCampaign.turn.characterId).toBe(thug)
    expect(getHpAndStored(goro)).toEqual([30, 4])
    expect(listPendingDecisions(testCampaign)[0]).toMatchObject({
      label: 'dodge',
      isPublic: true,
      choices: ['Roll 2d10, at or under 12: 64% to succeed. If both sides succeed, the better margin wins.'],
    })
  })

  test('and then a defence are logged before later damage, whose total follows', () => {
    const { testCampaign, rin, goro, actionId, answerDodge, getHpAndStored } = createDodgeFixture()
    testCampaign.runCommand('damage.apply', { characterIds: [rin], amount: 5 })
    answerDodge('9 9')
    testCampaign.runCommand('wait.begin')
    expect(listPendingDecisions(testCampaign)[0].choices).toEqual([
      'Spend nothing: take 10 damage, keep 10 stored.',
      'Spend 4: take 9 damage, keep 6 stored.',
      'Spend 8: take 8 damage, keep 2 stored.',
    ])
    testCampaign.runCommand('wait.resume', getWaitRef(testCampaign))
    testCampaign.runCommand('esper.defend', { actionId, characterId: rin, damageToNegate: 2 })
    testCampaign.runCommand('turn.next')
    expect([getHpAndStored(rin), getHpAndStored(goro)]).toEqual([
      [37, 2],
      [30, 4],
    ])
    const lastEvents = testCampaign.events.slice(-4)
    expect(lastEvents.map(({ kind }) => kind)).toEqual(['power', 'attack', 'charge', 'harm'])
    expect(lastEvents.at(-1).changes[0].value).toBe(37)
    expect(listWaitingTurns(testCampaign.campaign)).toEqual([])
  })

  test('holds the next turns of both sides, and is logged in its own round', () => {
    const { testCampaign, rin, thug, advanceTurn, answerDodge } = createDodgeFixture()
    advanceTurn()
    expect([testCampaign.encounter.round, testCampaign.turn.characterId]).toEqual([2, thug])
    advanceTurn()
    expect(advanceTurn).toThrow('The round waits for Goro and Rin.')
    answerDodge('9 9')
    advanceTurn()
    expect([testCampaign.encounter.round, testCampaign.turn.characterId]).toEqual([2, rin])
    expect(testCampaign.events.find(({ kind }) => kind === 'attack').round).toBe(1)
  })

  test('stays open when the round goes on without both sides', () => {
    const { testCampaign, advanceTurn } = createDodgeFixture()
    advanceTurn()
    advanceTurn()
    testCampaign.runCommand('wait.skipTurns')
    expect(listTexts(testCampaign).slice(-3)).toEqual([
      'Goro loses the turn.',
      'Rin loses the turn.',
      'Round 3',
    ])
    expect(listPendingDecisions(testCampaign)[0].label).toBe('dodge')
  })

  test.each(['esper.knockOut', 'combatant.leave'])('is resolved after %s of the attacker', (name) => {
    const { testCampaign, rin, goro, answerDodge } = createDodgeFixture()
    testCampaign.runCommand(name, { characterIds: [goro] })
    answerDodge('9 9')
    testCampaign.runCommand('turn.next')
    expect(testCampaign.getHealth(rin).current).toBe(40)
  })

  test('prevents deleting the defender and ending the encounter, until it is cancelled', () => {
    const { testCampaign, rin } = createDodgeFixture()
    testCampaign.runCommand('combatant.leave', { characterIds: [rin] })
    const deleteRin = () => testCampaign.runCommand('character.delete', { characterIds: [rin] })
    expect(deleteRin).toThrow('Rin is part of an awaited decision.')
    expect(() => testCampaign.runCommand('encounter.end')).toThrow('Rin’s dodge against Goro is awaited.')
    testCampaign.runCommand('wait.cancel', getWaitRef(testCampaign))
    deleteRin()
    testCampaign.runCommand('encounter.end')
    expect(testCampaign.encounter).toBeNull()
  })

  test('waits again if the encounter is paused while it is on the board', () => {
    const { testCampaign } = createDodgeFixture()
    const waitRef = getWaitRef(testCampaign)
    testCampaign.runCommand('wait.resume', waitRef)
    testCampaign.runCommand('encounter.resume', { id: null })
    expect(() => testCampaign.runCommand('wait.resume', waitRef)).toThrow('Resume A worked fight first.')
  })

  test('stays public, without its opponent, once the attacker is hidden', () => {
    const { testCampaign, goro } = createDodgeFixture()
    testCampaign.runCommand('combatant.hide', { characterIds: [goro], hidden: true })
    const decisions = listPendingDecisions(testCampaign).slice(0, 1)
    expect(decisions[0].isPublic).toBe(true)
    expect(buildDecisionSection(testCampaign.campaign, decisions).items[0].text).toBe('Rin’s dodge')
  })
})

test('a whole turn waits with its conditions, and the round ends after it', () => {
  const { testCampaign, rin, goro, rollPower, advanceTurn } = createDuelFixture()
  const kind = { ...createConditionKind('Burning'), damage: 3 }
  testCampaign.runCommand('condition.add', { characterIds: [rin], kind })
  testCampaign.runCommand('wait.begin')
  expect(listPendingDecisions(testCampaign)[0].choices).toEqual(['Roll 3d10: 10% backlash, 0% overflow.'])
  advanceTurn()
  expect([testCampaign.encounter.round, testCampaign.turn, testCampaign.getHealth(rin).current]).toEqual([
    1,
    null,
    50,
  ])
  testCampaign.runCommand('wait.resume', getWaitRef(testCampaign))
  rollPower('7 5 9')
  testCampaign.runCommand('esper.declareAction', {
    kind: 'use',
    build: createBuild({ name: 'Wall' }),
    targetIds: [],
  })
  advanceTurn()
  expect([testCampaign.encounter.round, testCampaign.getHealth(rin).current]).toEqual([2, 47])
  expect(testCampaign.encounter.lastTurnRound).toEqual({ [rin]: 2, [goro]: 1 })
})

test('a waiting turn with no action is closed when the turn order is dropped', () => {
  const { testCampaign } = createDuelFixture()
  testCampaign.runCommand('wait.begin')
  testCampaign.runCommand('encounter.setTurnOrder', { hasTurnOrder: false })
  expect(listWaitingTurns(testCampaign.campaign)).toEqual([])
})

describe('in the psi game', () => {
  function createBurnFixture(sheet = {}) {
    const fixture = createPsiFixture(sheet)
    const actionId = fixture.requestRoll({ kind: 'use', powerIndex: 0, level: 0 }, '15')
    fixture.testCampaign.runCommand('wait.begin')
    return { ...fixture, actionId }
  }

  test('a late burn and a late die keep their positions, in whichever order they are answered', () => {
    const { testCampaign, adaId, actionId, getTracks } = createBurnFixture()
    const request = { kind: 'attribute', attribute: 'health', multiple: 3 } as const
    const [checkId] = testCampaign.runCommand('psi.awaitRoll', { characterId: adaId, request })
    testCampaign.runCommand('encounter.start')
    expect(
      listPendingDecisions(testCampaign).map((decision) => [formatDecision(decision), decision.choices]),
    ).toEqual([
      [
        'Ada’s burn for Read machines',
        [
          'Let it stand: no focus, Psi 4 left; afterwards 0% dazed, 0% stunned.',
          'Burn 1: focused, Psi 3 left; afterwards 40% dazed, 5% stunned.',
        ],
      ],
      ['Ada’s Health check', ['Roll d20, at or under 12: 60% to succeed.']],
    ])
    testCampaign.runCommand('wait.resume', getWaitRef(testCampaign, 1))
    testCampaign.runCommand('psi.roll', { actionId: checkId, roll: 'first', dice: '3' })
    testCampaign.runCommand('wait.resume', getWaitRef(testCampaign))
    testCampaign.runCommand('psi.burn', { actionId, roll: 'focus', burnCount: 1 })
    testCampaign.runCommand('turn.next')
    expect(testCampaign.events.slice(0, 4).map(({ kind, encounterId }) => [kind, encounterId])).toEqual([
      ['focus', null],
      ['burn', null],
      ['attribute', null],
      ['start', testCampaign.encounter.id],
    ])
    expect(getTracks()).toEqual({ burned: 1, owed: 1 })
  })

  test('Psi cannot be used again while a burn is awaited', () => {
    const { requestRoll } = createBurnFixture()
    expect(() => requestRoll({ kind: 'use', powerIndex: 0, level: 0 }, '15')).toThrow(
      'Ada’s last use of psi is awaited.',
    )
  })

  test('an unaware psychic’s burn is not public', () => {
    expect(listPendingDecisions(createBurnFixture({ unaware: true }).testCampaign)[0].isPublic).toBe(false)
  })

  test('the late answer to a private entry is private', () => {
    const { testCampaign, adaId, actionId } = createBurnFixture()
    const eventId = testCampaign.events[0].id
    testCampaign.runCommand('log.setRecipient', { encounterId: null, eventId, characterId: adaId })
    expect(listPendingDecisions(testCampaign)[0]).toMatchObject({ isPublic: false, recipientId: adaId })
    testCampaign.runCommand('wait.resume', getWaitRef(testCampaign))
    testCampaign.runCommand('psi.burn', { actionId, roll: 'focus', burnCount: 1 })
    expect([testCampaign.events.length, listTexts(testCampaign, 'players')]).toEqual([2, []])
  })

  test('a finished roll has nothing to wait for', () => {
    const { testCampaign, requestRoll } = createPsiFixture()
    requestRoll({ kind: 'skill', skillIndex: 1 }, '3')
    expect(() => testCampaign.runCommand('wait.begin')).toThrow('no roll or decision to wait for')
  })
})

test.each(['esper', 'psi'])(
  'late answers in random %s play keep the log in order, and its totals right',
  async (game) => {
    let lateEventCount = 0
    const checkSeed = (seed) => {
      const { testCampaign } = runRandomCommands(
        game,
        seed,
        400,
        ({ testCampaign }) => waitOrAnswer(testCampaign),
        ['damage.heal'],
      )
      const { campaign, events } = testCampaign
      expect(createGameCampaignSchema(game).safeParse(campaign).error).toBeUndefined()
      expect(new Set(events.map(({ sequence }) => sequence)).size).toBe(events.length)
      for (const sectionEvents of Map.groupBy(events, ({ encounterId }) => encounterId).values()) {
        const rounds = sectionEvents
          .filter(({ kind, sequence }) => kind === 'round' || sequence % 1)
          .map(({ round }) => round)
        expect(rounds).toEqual(rounds.toSorted((first, second) => first - second))
      }
      const changes = events.flatMap((event) => event.changes)
      for (const { id, tracks } of Object.values(campaign.characters))
        for (const track of ['wounds', 'stored', 'burned']) {
          const ownChanges = changes.filter((change) => change.character.id === id && change.track === track)
          expect(
            ownChanges.reduce((sum, { delta }) => sum + delta, 0),
            `${track} of ${id}`,
          ).toBe(tracks[track] ?? 0)
        }
      lateEventCount += events.filter(({ sequence }) => sequence % 1).length
    }
    const seeds = fc.noShrink(fc.noBias(fc.integer({ min: 1, max: 2 ** 30 })))
    await fc.assert(fc.property(seeds, checkSeed), { seed: 2027, numRuns: 24 })
    expect(lateEventCount).toBeGreaterThan(20)
  },
)
