import { buildNextPost } from '@core/export/post/build-post'
import { buildRollRequestMessage } from '@core/export/post/messages'
import { formatDecision, listAwaitedDecisions } from '@core/log/decisions'
import { listAwaitedRolls } from '@core/queries/awaited-rolls'
import { createGameCampaignSchema } from '@core/runtime/create-campaign'
import { gameEngines } from '@core/runtime/engine-registry'
import { describe, expect, test } from 'vitest'
import { createPsiFixture, listTexts } from '../support/psi-fixture'
import { TestCampaign } from '../support/test-campaign'

const listPrompts = ({ campaign }) =>
  listAwaitedDecisions(campaign, gameEngines[campaign.game]).map(
    (decision) => `${formatDecision(decision)}: ${decision.choices}`,
  )
const getRollRef = ({ campaign }) => ({ awaitedRollId: listAwaitedRolls(campaign)[0].id })
const answerRoll = (testCampaign, characterId, dice, secret = false) =>
  testCampaign.runCommand('awaitedRoll.answer', { ...getRollRef(testCampaign), characterId, dice }, secret)
const buildPost = ({ campaign, events, environment }, lastPost = null) =>
  buildNextPost({ ...gameEngines[campaign.game], campaign }, events, lastPost, environment.timestamp)?.post
const createRoller = (characterId, dice = null) => ({ characterId, dice, isAwaited: dice === null })

function createEsperFixture() {
  const testCampaign = new TestCampaign()
  const rinId = testCampaign.addCharacter('Rin', { mental: 12, coordination: 9 }, { role: 'pc' })
  const boId = testCampaign.addCharacter('Bo', { mental: 8, coordination: 5 }, { role: 'pc' })
  const goroId = testCampaign.addCharacter('Goro', { mental: 10, coordination: 7 })
  const requestCheck = (rollers, secret = false) =>
    testCampaign.runCommand('check.rollGroup', { skillName: 'Perception', stat: 'mental', rollers }, secret)
  return { testCampaign, rinId, boId, goroId, requestCheck }
}

test.each([
  [
    'esper',
    'Rin’s Mental check: Roll 2d10, at or under 12: 64% to succeed.',
    'esper.check',
    { stat: 'mental' },
    '3 4',
  ],
  [
    'esper',
    'Rin’s Mental check: Roll 2d10, at or under 12: 64% to succeed.',
    'check.rollGroup',
    { stat: 'mental' },
    '3 4',
  ],
  [
    'psi',
    'Ada’s Health check: Roll d20, at or under 12: 60% to succeed.',
    'check.rollGroup',
    { stat: 'health' },
    '13',
  ],
])('in %s, “%s” from %s is logged as if it had not waited', (gameId, expectedPrompt, name, check, dice) => {
  const playCheck = (isAwaited) => {
    const { testCampaign, rinId, adaId } = gameId === 'esper' ? createEsperFixture() : createPsiFixture()
    const roller = createRoller(rinId ?? adaId, isAwaited ? null : dice)
    testCampaign.runCommand(name, { ...check, ...(name === 'esper.check' ? roller : { rollers: [roller] }) })
    testCampaign.runCommand('log.narrate', { text: 'Later' })
    if (!isAwaited) return testCampaign.events
    testCampaign.runCommand('character.edit', { characterId: roller.characterId, sheet: { [check.stat]: 2 } })
    expect(listPrompts(testCampaign)).toEqual([expectedPrompt])
    expect(createGameCampaignSchema(gameId).parse(testCampaign.campaign)).toEqual(testCampaign.campaign)
    answerRoll(testCampaign, roller.characterId, dice)
    expect(listPrompts(testCampaign)).toEqual([])
    return testCampaign.events
  }
  expect(playCheck(true)).toEqual(playCheck(false).map((event) => ({ ...event, id: expect.any(String) })))
})

describe('an awaited group check', () => {
  test('logs the rolled attempts now, and posts each late one once', () => {
    const { testCampaign, rinId, boId, goroId, requestCheck } = createEsperFixture()
    requestCheck([createRoller(rinId), createRoller(boId), createRoller(goroId, '19')])
    testCampaign.runCommand('log.narrate', { text: 'Later' })
    const firstPost = buildPost(testCampaign)
    expect(firstPost.messages.bbcode[0]).toMatch(
      /Goro checks.*Awaited.*Rin’s Perception check.*64%.*Bo’s Perception check.*28%/s,
    )
    answerRoll(testCampaign, rinId, '9')
    const [secondText] = buildPost(testCampaign, firstPost).messages.bbcode
    expect(secondText).toMatch(/Late answers.*Rin checks Perception: success.*Awaited.*Bo’s/s)
    expect(secondText).not.toMatch(/Goro|Rin’s Perception check/)
  })

  test('keeps waiting after invalid dice or an undone answer, and logs nothing if cancelled', () => {
    const { testCampaign, rinId, boId, requestCheck } = createEsperFixture()
    requestCheck([createRoller(rinId)])
    expect(() => answerRoll(testCampaign, rinId, '25')).toThrow('2d10 totals 2 to 20')
    expect(() => answerRoll(testCampaign, boId, '5')).toThrow('no longer awaited')
    testCampaign.faces = [4, 5]
    answerRoll(testCampaign, rinId, null)
    expect(testCampaign.events[0].data.attempts[0].roll).toMatchObject({ faces: [4, 5], isManual: false })
    testCampaign.undo()
    expect(listPrompts(testCampaign)).toHaveLength(1)
    testCampaign.runCommand('awaitedRoll.cancel', getRollRef(testCampaign))
    expect([listPrompts(testCampaign), testCampaign.events]).toEqual([[], []])
  })

  test.each([true, false])(
    'keeps the Secret switch of its request (%s), not that of its answer',
    (isSecret) => {
      const { testCampaign, rinId, requestCheck } = createEsperFixture()
      requestCheck([createRoller(rinId)], isSecret)
      expect(JSON.stringify(buildPost(testCampaign) ?? '').includes('Perception')).toBe(!isSecret)
      answerRoll(testCampaign, rinId, '9', !isSecret)
      expect(listTexts(testCampaign, 'players')).toHaveLength(isSecret ? 0 : 1)
    },
  )

  test('is logged in its encounter and night, under the new name, after both have ended', () => {
    const { testCampaign, rinId, requestCheck } = createEsperFixture()
    testCampaign.runCommand('night.begin')
    testCampaign.runCommand('encounter.start')
    const encounterId = testCampaign.encounter.id
    requestCheck([createRoller(rinId)])
    testCampaign.runCommand('combatant.leave', { characterIds: [rinId] })
    testCampaign.runCommand('encounter.end')
    testCampaign.runCommand('night.end')
    testCampaign.runCommand('character.edit', { characterId: rinId, profile: { name: 'Ren' } })
    answerRoll(testCampaign, rinId, '9')
    expect(testCampaign.events.slice(-4).map(({ kind }) => kind)).toEqual([
      'groupCheck',
      'move',
      'end',
      'nightEnd',
    ])
    expect(testCampaign.events.at(-4).encounterId).toBe(encounterId)
    expect(listTexts(testCampaign)).toContain('Ren checks Perception: success.')
  })

  test('is discarded with a notice if its roller is deleted, and restored by undo', () => {
    const { testCampaign, rinId, requestCheck } = createEsperFixture()
    requestCheck([createRoller(rinId)])
    testCampaign.runCommand('character.delete', { characterIds: [rinId] })
    expect(testCampaign.notices).toEqual([
      { text: 'That ended the wait for 1 roll.', details: ['Rin’s Perception check'] },
    ])
    expect(listPrompts(testCampaign)).toEqual([])
    testCampaign.undo()
    expect(listPrompts(testCampaign)).toHaveLength(1)
  })
})

test('an opposed check awaits both players at once, and is logged on the second answer', () => {
  const { testCampaign, rinId, boId } = createEsperFixture()
  testCampaign.runCommand('esper.check', {
    ...createRoller(rinId),
    stat: 'mental',
    opponent: { ...createRoller(boId), stat: 'mental' },
  })
  expect(listPrompts(testCampaign).join()).toMatch(
    /Rin’s Mental check against Bo.*under 12.*Bo’s Mental check against Rin.*under 8/,
  )
  answerRoll(testCampaign, boId, '5')
  expect([listPrompts(testCampaign).length, testCampaign.events]).toEqual([1, []])
  answerRoll(testCampaign, rinId, '11')
  expect(listTexts(testCampaign)).toEqual(['Rin’s Mental against Bo’s Mental: Bo prevails.'])
})

test('a right-to-left name is isolated in a decision', () => {
  const { testCampaign, rinId, requestCheck } = createEsperFixture()
  requestCheck([createRoller(rinId)])
  testCampaign.runCommand('character.edit', { characterId: rinId, profile: { name: 'שרה' } })
  expect(listPrompts(testCampaign)[0]).toContain('\u2068שרה\u2069’s Perception check')
})

test('a secret awaited roll is requested in a private message, for one player', () => {
  const { testCampaign, rinId, boId, requestCheck } = createEsperFixture()
  requestCheck([createRoller(rinId), createRoller(boId)], true)
  const { awaitedRollId } = getRollRef(testCampaign)
  const buildMessage = () =>
    buildRollRequestMessage({ ...gameEngines.esper, campaign: testCampaign.campaign }, awaitedRollId, rinId)
  const items = [{ text: 'Rin’s Perception check', lines: ['Roll 2d10, at or under 12: 64% to succeed.'] }]
  expect(buildMessage()).toEqual({ title: 'For Rin only', sections: [{ heading: 'Awaited', items }] })
  answerRoll(testCampaign, rinId, '9')
  expect(buildMessage).toThrow('no longer awaited')
})

test('a missing initiative die is requested once, before and after it becomes an awaited roll', () => {
  const { testCampaign, boId } = createEsperFixture()
  testCampaign.runCommand('encounter.start')
  testCampaign.runCommand('initiative.roll', { characterId: boId, dice: '9' })
  const expectedPrompts = ['Rin’s initiative: Roll d10, plus 9 Coordination: 10 to 19.']
  expect(listPrompts(testCampaign)).toEqual(expectedPrompts)
  expect(buildPost(testCampaign).messages.bbcode[0]).toMatch(/Awaited.*Rin’s initiative/s)
  testCampaign.runCommand('initiative.wait')
  expect(listPrompts(testCampaign)).toEqual(expectedPrompts)
})

describe('an awaited initiative die', () => {
  /** Round 1 has begun with Bo's turn. Goro is next, and Rin's die is awaited. */
  function createInitiativeFixture(turnOrder = 'once') {
    const fixture = createEsperFixture()
    const { testCampaign, boId, goroId } = fixture
    testCampaign.runCommand('ruling.set', { key: 'turnOrder', value: turnOrder })
    testCampaign.runCommand('encounter.start')
    testCampaign.faces = [1]
    testCampaign.runCommand('combatant.join', { characterId: goroId })
    testCampaign.runCommand('initiative.roll', { characterId: boId, dice: '9' })
    testCampaign.runCommand('initiative.wait')
    const endTurns = (turnCount) => {
      for (let index = 0; index < turnCount; index++) testCampaign.runCommand('turn.next')
    }
    endTurns(1)
    return { ...fixture, endTurns }
  }

  test.each(['awaitedRoll.answer', 'initiative.roll'])(
    'lets the round begin, and %s logs it before round 1',
    (name) => {
      const { testCampaign, rinId, boId, goroId, endTurns } = createInitiativeFixture()
      expect(listPrompts(testCampaign)[0]).toBe('Rin’s initiative: Roll d10, plus 9 Coordination: 10 to 19.')
      if (name === 'initiative.roll') testCampaign.runCommand(name, { characterId: rinId, dice: '8' })
      else answerRoll(testCampaign, rinId, '8')
      expect(testCampaign.encounter.turnOrder).toEqual([rinId, boId, goroId])
      expect(listTexts(testCampaign).slice(-2)).toEqual(['Rin has initiative 17.', 'Round 1'])
      expect(testCampaign.turn.characterId).toBe(boId)
      endTurns(1)
      expect(testCampaign.turn.characterId).toBe(rinId)
    },
  )

  test('holds the end of the round until it is answered', () => {
    const { testCampaign, rinId, endTurns } = createInitiativeFixture()
    endTurns(2)
    expect(() => endTurns(1)).toThrow('The round waits for Rin')
    answerRoll(testCampaign, rinId, null)
    expect([testCampaign.encounter.round, testCampaign.turn.characterId]).toEqual([1, rinId])
  })

  test.each([
    ['once', 1],
    ['every round', 0],
  ])(
    'under the ruling “%s” leaves %i awaited after the round goes on without it',
    (turnOrder, expectedCount) => {
      const { testCampaign, endTurns } = createInitiativeFixture(turnOrder)
      endTurns(2)
      testCampaign.runCommand('wait.skipTurns')
      expect([testCampaign.encounter.round, listAwaitedRolls(testCampaign.campaign).length]).toEqual([
        2,
        expectedCount,
      ])
    },
  )

  test.each([
    ['combatant.leave', (characterId) => ({ characterIds: [characterId] })],
    ['initiative.set', (characterId) => ({ characterId, value: 3 })],
    ['encounter.setTurnOrder', () => ({ hasTurnOrder: false })],
    ['encounter.end', () => ({})],
    ['ruling.set', () => ({ key: 'turnOrder', value: 'plain' })],
  ])('is discarded by %s', (name, createInput) => {
    const { testCampaign, rinId } = createInitiativeFixture()
    testCampaign.runCommand(name, createInput(rinId))
    expect(listAwaitedRolls(testCampaign.campaign)).toEqual([])
  })

  test('cannot be answered while its encounter is paused', () => {
    const { testCampaign, rinId } = createInitiativeFixture()
    testCampaign.runCommand('encounter.resume', { id: null })
    expect(() => answerRoll(testCampaign, rinId, '8')).toThrow(/^Resume .* first/)
  })
})

describe('awaited after-effects', () => {
  function createAfterEffectsFixture() {
    const fixture = createPsiFixture()
    fixture.rollAndBurn(2)
    fixture.testCampaign.runCommand('turn.next')
    fixture.testCampaign.runCommand('psi.awaitAfterEffects', { characterId: fixture.adaId })
    return fixture
  }

  test('state their odds, need every die, and cannot be requested twice', () => {
    const { testCampaign, adaId } = createAfterEffectsFixture()
    expect(listPrompts(testCampaign)).toEqual([
      'Ada’s after-effects: Roll 2d20, each +2, and give every die. The worst decides: 24% strained, 56% dazed, 19% stunned.',
    ])
    expect(() => answerRoll(testCampaign, adaId, '22')).toThrow()
    expect(() => testCampaign.runCommand('psi.awaitAfterEffects', { characterId: adaId })).toThrow(
      'are awaited',
    )
    expect(() =>
      testCampaign.runCommand('psi.rollAfterEffects', { rolls: [{ characterId: adaId, dice: null }] }),
    ).toThrow('are awaited')
  })

  test.each(['each use', 'all burns'])(
    'are excluded from a later burn’s odds under the ruling “%s”',
    (value) => {
      const listBurnPrompts = ({ testCampaign }) =>
        listPrompts(testCampaign).filter((prompt) => prompt.includes('burn for'))
      const [awaitedFixture, answeredFixture] = [createAfterEffectsFixture(), createAfterEffectsFixture()]
      answerRoll(answeredFixture.testCampaign, answeredFixture.adaId, '1 1')
      for (const { testCampaign, requestRoll } of [awaitedFixture, answeredFixture]) {
        testCampaign.runCommand('ruling.set', { key: 'afterEffects', value })
        requestRoll({ kind: 'use', powerIndex: 0, level: 0 }, '11')
      }
      const expectedPrompts = listBurnPrompts(answeredFixture)
      expect(expectedPrompts).toEqual([expect.stringContaining('afterwards 0% dazed, 0% stunned')])
      expect(listBurnPrompts(awaitedFixture)).toEqual(expectedPrompts)
      answerRoll(awaitedFixture.testCampaign, awaitedFixture.adaId, '1 1')
      expect(listBurnPrompts(awaitedFixture)).toEqual(expectedPrompts)
    },
  )

  test('are logged before a later burn, whose check stays owed', () => {
    const { testCampaign, adaId, rollAndBurn, getTracks } = createAfterEffectsFixture()
    rollAndBurn(1)
    answerRoll(testCampaign, adaId, '3 12')
    expect(testCampaign.listConditionNames(adaId)).toEqual(['Fatigued and dazed'])
    expect(getTracks().owed).toBe(1)
    const owedValues = testCampaign.events.flatMap(({ changes }) =>
      changes.flatMap(({ track, value }) => (track === 'owed' ? value : [])),
    )
    expect(owedValues).toEqual([2, 0, 1])
    expect(Object.values(testCampaign.campaign.gameData.owedBurns[adaId]).map(({ count }) => count)).toEqual([
      1,
    ])
  })
})
