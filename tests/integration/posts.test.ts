import { buildNextPost } from '@core/export/post/build-post'
import { POST_FORMATS } from '@core/export/post/formats'
import { buildPrivateMessage, buildStatBlockMessage } from '@core/export/post/messages'
import { renderPostMessages } from '@core/export/post/render-post'
import { createConditionKind } from '@core/queries/durations'
import { gameEngines } from '@core/runtime/engine-registry'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createDuelFixture } from '../support/duel-fixture'
import {
  createPsiFixture,
  createSkill,
  editEvent,
  findEvent,
  serializePlayerData,
} from '../support/psi-fixture'
import { runRandomCommands } from '../support/random-play'
import { waitOrAnswer } from '../support/random-waits'
import { MARKERS, playWithSecrets } from '../support/secrets'
import { TestCampaign } from '../support/test-campaign'

const createSource = ({ campaign }) => ({ ...gameEngines[campaign.game], campaign })

/** Returns a function that builds the next post of a campaign, or returns null if nothing is new. */
function createPostBuilder() {
  let lastPost = null
  return (testCampaign) => {
    const { events, environment } = testCampaign
    const nextPost = buildNextPost(createSource(testCampaign), events, lastPost, environment.timestamp)
    lastPost = nextPost?.post ?? lastPost
    return nextPost
  }
}

function createNarrationFixture() {
  const { testCampaign, adaId, requestRoll } = createPsiFixture()
  const buildPost = createPostBuilder()
  testCampaign.runCommand('log.addNote', { text: 'The pump was sabotaged' })
  testCampaign.runCommand('damage.apply', { characterIds: [adaId], amount: 2 })
  testCampaign.runCommand('log.narrate', { text: 'The pump stops' })
  buildPost(testCampaign)
  const [noteEvent, damageEvent, narrationEvent] = testCampaign.events
  const buildPostText = () => buildPost(testCampaign)?.post.messages.bbcode.join('') ?? null
  return { testCampaign, adaId, requestRoll, noteEvent, damageEvent, narrationEvent, buildPostText }
}

test.each([
  [
    'undone',
    ({ testCampaign }) => testCampaign.undo(),
    /Corrections.*From post 1, withdrawn: The pump stops/s,
  ],
  [
    'reworded',
    ({ testCampaign, narrationEvent }) =>
      editEvent(testCampaign, narrationEvent, 'log.reword', { publicText: 'It *hums*' }),
    /Corrections.*From post 1, now: It \[i\]hums\[\/i\]/s,
  ],
  [
    'corrected',
    ({ testCampaign, damageEvent, adaId }) =>
      editEvent(testCampaign, damageEvent, 'log.correct', {
        correctedAmounts: [{ characterId: adaId, amount: 6 }],
      }),
    /From post 1, now: Ada takes 2 damage\. \(Corrected: 6 damage for Ada\.\).*Status.*Ada: Light wound · 6 damage/s,
  ],
  [
    'revealed',
    ({ testCampaign, noteEvent }) =>
      editEvent(testCampaign, noteEvent, 'log.setVisibility', { isPublic: true }),
    /Earlier.*The pump was sabotaged/s,
  ],
])('the next post reports, once, an entry that is %s after a post', (_, changeLog, expectedPattern) => {
  const fixture = createNarrationFixture()
  changeLog(fixture)
  expect(fixture.buildPostText()).toMatch(expectedPattern)
  expect(fixture.buildPostText()).toBeNull()
})

test('hiding a posted entry and revealing it again are not reported', () => {
  const { testCampaign, narrationEvent, buildPostText } = createNarrationFixture()
  editEvent(testCampaign, narrationEvent, 'log.setVisibility', { isPublic: false })
  testCampaign.runCommand('log.narrate', { text: 'Night falls' })
  expect(buildPostText()).not.toContain('pump')
  editEvent(testCampaign, narrationEvent, 'log.setVisibility', { isPublic: true })
  expect(buildPostText()).toBeNull()
})

test('the first post of a long log holds its last 200 entries, and later posts report changes to older ones', () => {
  const { testCampaign } = createPsiFixture()
  const buildPost = createPostBuilder()
  for (let index = 1; index <= 205; index++) testCampaign.runCommand('log.narrate', { text: `Line ${index}` })
  const { newEntries, skippedCount } = buildPost(testCampaign).difference
  expect([newEntries[0].entry.text, newEntries.length, skippedCount]).toEqual(['Line 6', 200, 5])
  editEvent(testCampaign, testCampaign.events[0], 'log.reword', { publicText: 'Line one' })
  expect(buildPost(testCampaign).post.messages.bbcode[0]).toContain('From before post 1, now: Line one')
})

test('a private entry reaches only its private message, with the decision that it awaits', () => {
  const { testCampaign, adaId, requestRoll, buildPostText } = createNarrationFixture()
  requestRoll({ kind: 'use', powerIndex: 0, level: 0, description: 'zzvault' }, '15')
  testCampaign.runCommand('wait.begin')
  const event = testCampaign.events.at(-1)
  editEvent(testCampaign, event, 'log.setRecipient', { characterId: adaId })
  expect(buildPostText()).toBeNull()
  expect(serializePlayerData(testCampaign)).not.toContain('zzvault')
  const { title, sections } = buildPrivateMessage(createSource(testCampaign), event)
  expect(renderPostMessages('bbcode', sections, title)[0]).toMatch(/For Ada only.*zzvault.*Burn 1: focused/s)
})

test('no post and no players’ stat block holds a planted secret, at any step of an encounter', async () => {
  const testCampaign = new TestCampaign()
  const buildPost = createPostBuilder()
  const texts = []
  const { rin, boss } = await playWithSecrets((name, input, secret) => {
    const createdIds = testCampaign.runCommand(name, input, secret)
    texts.push(JSON.stringify(buildPost(testCampaign)?.post.messages))
    return createdIds
  })
  const source = createSource(testCampaign)
  for (const characterId of [rin, boss])
    texts.push(JSON.stringify(buildStatBlockMessage(source, source.handoutAdapter, characterId, 'players')))
  expect(texts.join()).toMatch(/Rin’s dodge against .*Coordination 30/s)
  expect(texts.join()).not.toMatch(MARKERS)
  expect(JSON.stringify(buildStatBlockMessage(source, source.handoutAdapter, boss, 'gm'))).toContain(
    'zzsecret',
  )
})

test('a decision and a stat block name an NPC by its public name', () => {
  const { testCampaign, rin, goro, rollPower, performAttack, advanceTurn } = createDuelFixture()
  advanceTurn()
  rollPower('9 9')
  performAttack(rin, { name: 'Slam' }, '2 3')
  testCampaign.runCommand('wait.begin')
  testCampaign.runCommand('character.edit', { characterId: goro, profile: { publicName: 'the masked man' } })
  const source = createSource(testCampaign)
  const [text] = createPostBuilder()(testCampaign).post.messages.bbcode
  expect(text).toContain('Rin’s dodge against the masked man\n[i]The attack is Slam. Roll 2d10')
  expect(text).not.toContain('Goro')
  expect(buildStatBlockMessage(source, source.handoutAdapter, goro, 'players').title).toBe('the masked man')
})

/** Makes Rook shoot at Ada, whose defence then waits. */
function createAwaitedDefence(isAttackerHidden) {
  const { testCampaign, adaId } = createPsiFixture()
  const rookId = testCampaign.addCharacter('Rook', {
    skills: [createSkill('Rifle', 15)],
    weapons: [{ name: 'Carbine', skill: 'Rifle', damage: '3', addsEffectDie: false }],
  })
  testCampaign.runCommand('encounter.start')
  testCampaign.runCommand('combatant.join', { characterId: rookId, hidden: isAttackerHidden })
  testCampaign.runCommand('turn.beginOffTurnAction', { characterId: rookId })
  const request = {
    kind: 'skill',
    skillIndex: 0,
    attack: { weaponIndex: 0, targetId: adaId },
    opponent: { characterId: adaId, skillIndex: 1 },
  }
  const [actionId] = testCampaign.runCommand('psi.requestRoll', { characterId: rookId, request, dice: '5' })
  testCampaign.runCommand('wait.begin')
  return { testCampaign, adaId, actionId, event: findEvent(testCampaign, 'attack') }
}

test('a post lists a posted entry that a late answer changes under Corrections only', () => {
  const { testCampaign, adaId, actionId, event } = createAwaitedDefence(false)
  const buildPost = createPostBuilder()
  const buildPostText = () => buildPost(testCampaign).post.messages.bbcode[0]
  expect(buildPostText()).toContain('Ada’s defence (Rifle) against Rook')
  testCampaign.runCommand('wait.resume', { waitId: Object.keys(testCampaign.campaign.waitingTurns)[0] })
  testCampaign.runCommand('psi.roll', { actionId, roll: 'second', dice: '18' })
  const answerText = buildPostText()
  expect(answerText).toMatch(
    /Corrections.*From post 1, now: Rook attacks Ada with Carbine: hit for 3 damage/s,
  )
  expect(answerText).not.toMatch(/Late answers.*Rook attacks/s)
  testCampaign.runCommand('turn.next')
  editEvent(testCampaign, event, 'log.correct', { correctedAmounts: [{ characterId: adaId, amount: 1 }] })
  expect(buildPostText()).toMatch(/Corrections.*now: Rook attacks Ada/s)
})

test('a post asks for a dodge against a hidden attacker, without the attacker or the attack’s name', () => {
  const { testCampaign, rin, goro, rollPower, performAttack, advanceTurn } = createDuelFixture()
  advanceTurn()
  testCampaign.runCommand('combatant.hide', { characterIds: [goro], hidden: true })
  rollPower('9 9')
  performAttack(rin, { name: 'Slam' }, '2 3')
  testCampaign.runCommand('wait.begin')
  const [text] = createPostBuilder()(testCampaign).post.messages.bbcode
  expect(text).toContain('Rin’s dodge\n[i]Roll 2d10')
  expect(text).not.toMatch(/Slam|against Goro/)
})

test('a post or a private message asks for a defence against a hidden attacker, without naming the attacker', () => {
  const { testCampaign, adaId, event } = createAwaitedDefence(true)
  const buildPostText = () => createPostBuilder()(testCampaign).post.messages.bbcode[0]
  expect(buildPostText()).toMatch(/Ada’s defence \(Rifle\)\n.*45% to succeed/)
  expect(buildPostText()).not.toMatch(/Rook|Carbine/)
  editEvent(testCampaign, event, 'log.setRecipient', { characterId: adaId })
  expect(buildPostText()).not.toMatch(/Rook|defence/)
  const { sections } = buildPrivateMessage(createSource(testCampaign), event)
  const [text] = renderPostMessages('bbcode', sections)
  expect(text).toMatch(/Ada’s defence \(Rifle\)\n.*45% to succeed/)
  expect(text).not.toContain('Rook')
  expect(renderPostMessages('discord', sections)[0]).toContain('defence (Rifle)\n- Roll d20')
})

/** Adds a hidden combatant, a GM note, a private entry and a secret condition, all of whose names contain `zz`. */
function plantSecrets(testCampaign) {
  const [{ id: characterId, sheet }] = Object.values(testCampaign.campaign.characters)
  const lurkerId = testCampaign.addCharacter('zzlurker', sheet)
  testCampaign.runCommand('combatant.join', { characterId: lurkerId, hidden: true })
  testCampaign.runCommand('log.addNote', { text: 'zznote' })
  testCampaign.runCommand('log.narratePrivately', { characterId, text: 'zzprivate' })
  const kind = { ...createConditionKind('zzcursed'), modifier: -1 }
  testCampaign.runCommand('condition.add', { characterIds: [characterId], kind, secret: true })
}

test.each(['esper', 'psi'])(
  'in random %s play each public entry is in one post, and no secret in any',
  async (game) => {
    const excludedCommands = [
      'combatant.hide',
      'combatant.join',
      'character.delete',
      'character.edit',
      'encounter.start',
      'encounter.end',
      'encounter.resume',
    ]
    const counts = { answeredEntries: 0, changedEntries: 0, removedEntries: 0 }
    const checkSeed = (seed) => {
      const buildPost = createPostBuilder()
      const postedIds = new Set()
      let stepCount = 0
      const checkNextPost = (testCampaign) => {
        const { post, difference } = buildPost(testCampaign) ?? {}
        // A post withdraws an entry that has left the log, so it is posted again if an undo restores it.
        const loggedIds = new Set(testCampaign.events.map(({ id }) => id))
        const withdrawnIds = [...postedIds].filter((id) => !loggedIds.has(id))
        expect(difference?.removedEntries ?? []).toHaveLength(withdrawnIds.length)
        for (const id of withdrawnIds) postedIds.delete(id)
        for (const { event } of post
          ? [...difference.insertedEntries, ...difference.answeredEntries, ...difference.newEntries]
          : []) {
          expect(postedIds).not.toContain(event.id)
          postedIds.add(event.id)
        }
        expect(testCampaign.listEntries('players').filter(({ id }) => !postedIds.has(id))).toEqual([])
        if (!post) return
        expect(Math.max(...post.messages.discord.map(({ length }) => length))).toBeLessThanOrEqual(2000)
        for (const key of Object.keys(counts)) counts[key] += difference[key].length
        for (const format of POST_FORMATS)
          expect(post.messages[format].join()).not.toMatch(/zz|undefined|NaN/)
      }
      const onCommand = ({ testCampaign }) => {
        if (++stepCount === 1) plantSecrets(testCampaign)
        waitOrAnswer(testCampaign)
        if (stepCount % 4 === 0) checkNextPost(testCampaign)
        if (stepCount % 20 === 0) testCampaign.undo()
      }
      checkNextPost(runRandomCommands(game, seed, 400, onCommand, excludedCommands).testCampaign)
    }
    await fc.assert(fc.property(fc.noShrink(fc.noBias(fc.integer({ min: 1, max: 2 ** 30 }))), checkSeed), {
      seed: 2027,
      numRuns: 10,
    })
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(0)
  },
)

test('a public name that is set late is not posted as a correction of the real name', () => {
  const { testCampaign, buildPostText } = createNarrationFixture()
  const characterId = testCampaign.addCharacter('Vesna')
  testCampaign.runCommand('log.narrate', { text: 'Vesna waves' })
  expect(buildPostText()).toContain('Vesna waves')
  testCampaign.runCommand('character.edit', { characterId, profile: { publicName: 'the stranger' } })
  testCampaign.runCommand('log.narrate', { text: 'Vesna runs' })
  const postText = buildPostText()
  expect(postText).toContain('The stranger runs')
  expect(postText).not.toContain('waves')
})

test.each([false, true])(
  'a later public name is not posted as a correction (isRealNameKnown: %s)',
  (isRealNameKnown) => {
    const { testCampaign } = createPsiFixture()
    const buildPost = createPostBuilder()
    const characterId = testCampaign.addCharacter('Goro Tanaka')
    testCampaign.runCommand('encounter.start')
    testCampaign.runCommand('combatant.join', { characterId })
    testCampaign.runCommand('damage.apply', { characterIds: [characterId], amount: 1 })
    testCampaign.runCommand('log.narrate', { text: 'Goro waves.' })
    buildPost(testCampaign)
    for (const profile of [{ publicName: 'the masked man', isRealNameKnown }, { publicName: '' }]) {
      testCampaign.runCommand('character.edit', { characterId, profile })
      expect(buildPost(testCampaign).difference.changedEntries).toEqual([])
    }
  },
)

test('a typed secret name is masked in an awaited decision and in the players’ stat block', () => {
  const { testCampaign, adaId } = createPsiFixture({ skills: [createSkill('Track Vesna', 9)] })
  testCampaign.addCharacter('Vesna Korr', {}, { publicName: 'the stranger' })
  const rollers = [{ characterId: adaId, dice: null, isAwaited: true }]
  testCampaign.runCommand('check.rollGroup', { skillName: 'Track Vesna', stat: 'health', rollers })
  const source = createSource(testCampaign)
  const statBlock = buildStatBlockMessage(source, source.handoutAdapter, adaId, 'players')
  for (const output of [createPostBuilder()(testCampaign).post.messages, statBlock]) {
    expect(JSON.stringify(output)).toContain('Track the stranger')
    expect(JSON.stringify(output)).not.toContain('Vesna')
  }
})
