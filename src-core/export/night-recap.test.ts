import { expect, test } from 'vitest'
import { TestCampaign } from '../../tests/support/test-campaign'
import { listLinkSpans } from '../notes/link-spans'
import { stripSecrets } from '../notes/secrets'
import { listPlayedNights } from '../queries/nights'
import { gameDefinitions } from '../runtime/game-registry'
import { buildNightRecap } from './night-recap'

const buildRecaps = ({ campaign, environment }) =>
  listPlayedNights(campaign).map((night) =>
    buildNightRecap(gameDefinitions[campaign.game], campaign, night, environment.listEvents),
  )

function starLastEvent(testCampaign) {
  const { id: eventId, encounterId } = testCampaign.events.at(-1)
  testCampaign.runCommand('log.setStarred', { encounterId, eventId, isStarred: true })
}

test('a recap has the narration, public stars, rulings and outcomes of its own night', () => {
  const testCampaign = new TestCampaign()
  const rinId = testCampaign.addCharacter('Rin', {}, { role: 'pc', rollMode: 'app' })
  const thugId = testCampaign.addCharacter('Thug', { minion: true })
  testCampaign.runCommand('log.narrate', { text: 'Before the night.' })
  testCampaign.runCommand('night.begin', { name: 'The traitor' })
  testCampaign.runCommand('log.narrate', { text: 'Fog, and a *scream*.\n\nThen silence.' })
  testCampaign.runCommand('log.addNote', { text: 'A starred secret' })
  starLastEvent(testCampaign)
  testCampaign.runCommand('encounter.start', { name: 'Ambush' })
  const encounterId = testCampaign.encounter.id
  testCampaign.runCommand('combatant.join', { characterId: thugId })
  testCampaign.runCommand('turn.next')
  testCampaign.runCommand('damage.apply', { characterIds: [rinId], amount: 1 })
  testCampaign.runCommand('damage.apply', { characterIds: [rinId], amount: 12 })
  starLastEvent(testCampaign)
  testCampaign.runCommand('night.end')
  testCampaign.runCommand('night.begin')
  testCampaign.runCommand('encounter.resume', { id: encounterId })
  testCampaign.runCommand('ruling.set', { key: 'shortRange', value: 6 })
  testCampaign.runCommand('damage.apply', { characterIds: [thugId], amount: 50 })
  testCampaign.runCommand('night.end', { endsEncounter: true, awards: { [rinId]: 2 }, dayCount: 2 })

  expect(buildRecaps(testCampaign).map((recap) => recap.trim().split('\n\n'))).toEqual([
    [
      'Fog, and a *scream*.',
      'Then silence.',
      '## Encounter 1',
      '★ Rin takes 12 damage.',
      'Play stopped in round 1.',
    ],
    [
      '## Encounter 1',
      'Table ruling: Short range in yards is now 6 (was 5).',
      'The fight lasted 1 round. Down: Thug.',
      '## Later',
      'Rin earns 2 points.',
      '2 days pass.',
    ],
  ])
})

test('a recap has a shown clock only once it fills, and never a secret one', () => {
  const testCampaign = new TestCampaign()
  testCampaign.runCommand('night.begin')
  for (const isPublic of [true, false]) {
    const [id] = testCampaign.runCommand('clock.save', {
      name: 'Plot',
      publicLabel: 'Alarm',
      goal: 2,
      isPublic,
    })
    for (let tickCount = 0; tickCount < 2; tickCount++)
      testCampaign.runCommand('clock.tick', { id, delta: 1 })
  }
  expect(buildRecaps(testCampaign)).toEqual(['Alarm advances to 2 of 2, and is full.\n'])
})

test('a recap quotes each handout once, without its source or the previous recap', () => {
  const testCampaign = new TestCampaign()
  testCampaign.runCommand('night.begin')
  for (const [title, text, isRecap] of [
    ['Last time', 'Last week.', true],
    ['Previously', 'A diary.'],
    ['', 'Come *alone*.'],
    ['', 'Come *alone*.'],
    ['Will', 'word '.repeat(31)],
  ] as const)
    testCampaign.runCommand('playerView.showHandout', {
      title,
      isRecap,
      sourceName: 'Forgery',
      blocks: [{ type: 'paragraph', spans: [{ text }] }],
    })
  expect(buildRecaps(testCampaign)).toEqual([
    `Shown: Previously, “A diary.”\n\nShown: “Come \\*alone\\*.”\n\nShown: Will, “${'word '.repeat(30).trim()}…”\n`,
  ])
})

test('narration can neither embed another note nor hide the rest of the recap', () => {
  const testCampaign = new TestCampaign()
  testCampaign.runCommand('night.begin')
  for (const text of ['![[Villain]] ![x](Map.png)', '100%% <!-- sure', '> [!secret] x', '```', 'The end.'])
    testCampaign.runCommand('log.narrate', { text })
  const [recap] = buildRecaps(testCampaign)
  expect(listLinkSpans(recap)).toEqual([])
  expect(stripSecrets(recap)).toBe(recap)
})

test('a star is undone, and removing it leaves no override', () => {
  const testCampaign = new TestCampaign()
  testCampaign.runCommand('log.narrate', { text: 'Fog.' })
  const eventId = testCampaign.events[0].id
  starLastEvent(testCampaign)
  testCampaign.runCommand('log.setStarred', { encounterId: null, eventId, isStarred: false })
  expect(testCampaign.campaign.eventOverrides).toEqual({})
  testCampaign.undo()
  expect(testCampaign.campaign.eventOverrides).toEqual({ [eventId]: { isStarred: true } })
})
