import { expect, test } from 'vitest'
import { TestCampaign } from '../../tests/support/test-campaign'
import { getPublicTitle } from '../log/sections'
import { formatPublicText } from '../notes/public-text'
import { buildPlayerView } from '../player-view/player-view'
import { gameDefinitions } from '../runtime/game-registry'
import { maskSecretNames } from './secret-names'

function createCampaignWithNpc(name = 'Vesna Korr', profile: object = { publicName: 'the stranger' }) {
  const testCampaign = new TestCampaign('psi')
  const characterId = testCampaign.addCharacter(name, {}, profile)
  return {
    testCampaign,
    characterId,
    narrate: (text) => testCampaign.runCommand('log.narrate', { text }),
    editProfile: (fields) => testCampaign.runCommand('character.edit', { characterId, profile: fields }),
    listTexts: (audience = 'players') =>
      testCampaign.listEntries(audience).flatMap(({ kind, text }) => (kind === 'narration' ? text : [])),
  }
}

test.each([
  ['Vesna Korr', 'Vesna Korr waves. You trust Vesna.', 'The stranger waves. You trust the stranger.'],
  ['Vesna Korr', 'It is KORR’s coat, or vesna korr’s.', 'It is the stranger’s coat, or the stranger’s.'],
  ['Vesna Korr', '“*Vesna* runs”, says Korrigan.', '“*The stranger* runs”, says Korrigan.'],
  ['Renée Dubois', 'Ask Renee.', 'Ask the stranger.'],
  ['Rose', 'The river rose past Rose.', 'The river rose past the stranger.'],
  ['Old Tom', 'Old stones hide Old Tom.', 'Old stones hide the stranger.'],
  ['Tollmaster Quill', 'Pay the Tollmaster a quill.', 'Pay the stranger a quill.'],
  ['Jean-Luc O’Hara', "Call Jean-Luc or O'Hara.", 'Call the stranger or the stranger.'],
  ['Ivo Marsh', 'Marsh sees Ivo Marsh and Ivo.', 'Marsh sees the stranger and the stranger.'],
  ['Ivo Quill', 'Mara Quill sees Quill.', 'Mara Quill sees the stranger.'],
  ['白井 黒子', '今、白井さんが来た', '今、the strangerさんが来た'],
  ['Весна Корр', 'Это Весна.', 'Это the stranger.'],
  ['Vesna Korr', 'You see Vesna.\n\nKorr smiles.', 'You see the stranger.\n\nThe stranger smiles.'],
  ['Old Tom', 'The mill is old. Tom owns it.', 'The mill is old. The stranger owns it.'],
  ['Dr. Ivo Korr', 'Ask Dr. Ivo Korr.', 'Ask the stranger.'],
  ['Vesna Korr', 'Dr. Korr greets Captain Korr.', 'The stranger greets the stranger.'],
  ['Vesna Korr', 'Ask the Captain. Korr waits.', 'Ask the Captain. The stranger waits.'],
  ['Vesna Maria Korr', 'Ask Vesna Korr.', 'Ask the stranger.'],
  ['Vesna Korr', '**Vesna** Korr, or Vesna *Korr*', '**The stranger**, or *the stranger*'],
  ['Vesna Korr', '*Vesna* *Korr* waits.', '*The stranger* waits.'],
  ['Andrea', 'Andreas waits.', 'Andreas waits.'],
  ['Enforcer', 'Ask the Enforcers.', 'Ask the strangers.'],
  ['New NPC', 'New orders arrive.', 'New orders arrive.'],
  ['???', 'Who is it???', 'Who is it???'],
])('the name %s is masked in %s', (name, text, expectedText) => {
  const { testCampaign } = createCampaignWithNpc(name)
  testCampaign.addCharacter('Odile Marsh', {}, { role: 'pc' })
  testCampaign.addCharacter('Mara Quill')
  expect(maskSecretNames(testCampaign.campaign, text)).toBe(expectedText)
})

test.each([
  ['Enforcer', 'masked man', 'Enforcers wait. Ask the Enforcers.', 'Masked men wait. Ask the masked men.'],
  ['Enforcer', 'a stranger', 'Ask the Enforcers, or an Enforcer.', 'Ask the strangers, or a stranger.'],
  ['Enforcer', 'the guard', 'Ask the Enforcers.', 'Ask the guards.'],
  ['Enforcer', 'guard', 'Law enforcers arrive.', 'Law enforcers arrive.'],
  ['Korr spy', 'man in grey', 'Two Korr spies and two spies.', 'Two men in grey and two spies.'],
  ['Agent of Korr', 'human', 'Two Agents of Korr.', 'Two humans.'],
  ['Watchman', 'witness', 'Two Watchmen.', 'Two witnesses.'],
  ['Werewolf', '???', 'Two Werewolves.', 'Two ???.'],
  ['Hound', 'dog', 'Two Hounds follow Mara Hounds.', 'Two dogs follow Mara Hounds.'],
])('the plural of the template %s, known as %s, is masked in %s', (name, publicName, text, expectedText) => {
  const { testCampaign } = createCampaignWithNpc(name, { template: true, publicName })
  testCampaign.addCharacter('Mara Hounds')
  expect(maskSecretNames(testCampaign.campaign, text)).toBe(expectedText)
})

test('the plural of a template is kept if it is another character’s name', () => {
  const { testCampaign } = createCampaignWithNpc('Raven', { template: true, publicName: 'bird' })
  testCampaign.addCharacter('Ravens')
  expect(maskSecretNames(testCampaign.campaign, 'Ravens feeds a Raven.')).toBe('Ravens feeds a bird.')
})

test('narration stays masked after Reveal, and a later public name is a disguise', () => {
  const { testCampaign, characterId, narrate, editProfile, listTexts } = createCampaignWithNpc()
  narrate('Vesna waits.')
  testCampaign.runCommand('character.reveal', { characterId })
  narrate('Vesna bows.')
  editProfile({ publicName: 'the nurse' })
  narrate('Vesna is away.')
  expect(listTexts()).toEqual(['The stranger waits.', 'Vesna bows.', 'Vesna is away.'])
  expect(listTexts('gm')[0]).toBe('Vesna waits.')
})

test('clearing a late public name unmasks only the events from before it was set', () => {
  const { narrate, editProfile, listTexts } = createCampaignWithNpc('Vesna', {})
  narrate('Vesna waits.')
  editProfile({ publicName: 'the stranger' })
  narrate('Vesna bows.')
  expect(listTexts()).toEqual(['The stranger waits.', 'The stranger bows.'])
  editProfile({ publicName: '' })
  narrate('Vesna leaves.')
  expect(listTexts()).toEqual(['Vesna waits.', 'The stranger bows.', 'Vesna leaves.'])
})

test('renaming the NPC keeps its former names masked in earlier events', () => {
  const { testCampaign, characterId, narrate, editProfile, listTexts } = createCampaignWithNpc()
  narrate('Vesna waits.')
  editProfile({ name: 'Ilsa Brandt' })
  narrate('Ilsa bows.')
  editProfile({ name: 'Mira' })
  narrate('Another Vesna greets Mira.')
  testCampaign.runCommand('character.reveal', { characterId })
  expect(listTexts()).toEqual([
    'The stranger waits.',
    'The stranger bows.',
    'Another Vesna greets the stranger.',
  ])
})

test('a handout is masked across its styled spans', () => {
  const { testCampaign } = createCampaignWithNpc()
  const spans = [{ text: 'Find ' }, { text: 'Vesna', styles: ['strong'] }, { text: ' Korr today.' }]
  testCampaign.runCommand('playerView.showHandout', {
    title: '',
    sourceName: '',
    blocks: [{ type: 'paragraph', spans }],
  })
  expect(testCampaign.listEntries('players').at(-1).handout.blocks[0].spans).toEqual([
    { text: 'Find ' },
    { text: 'the stranger', styles: ['strong'] },
    { text: ' today.' },
  ])
})

test('deleting the NPC keeps its events masked, and one event can show its typed names', () => {
  const { testCampaign, characterId, narrate, listTexts } = createCampaignWithNpc()
  narrate('Vesna waits.')
  narrate('It is signed Korr.')
  const eventId = testCampaign.events.at(-1).id
  testCampaign.runCommand('log.setShowsTypedNames', { encounterId: null, eventId, showsTypedNames: true })
  testCampaign.runCommand('character.delete', { characterIds: [characterId] })
  expect(listTexts()).toEqual(['The stranger waits.', 'It is signed Korr.'])
})

test('a template’s late public name masks its copies in completed encounters', () => {
  const { testCampaign, characterId, editProfile } = createCampaignWithNpc('Korr agent', { template: true })
  testCampaign.runCommand('encounter.start')
  const characterIds = testCampaign.runCommand('combatant.join', { characterId, count: 2 })
  testCampaign.runCommand('damage.apply', { characterIds, amount: 1 })
  testCampaign.runCommand('encounter.end')
  editProfile({ publicName: 'masked man' })
  const entriesJson = JSON.stringify(testCampaign.listEntries('players'))
  expect(entriesJson).not.toContain('Korr')
  expect(entriesJson).toContain('Masked man 2')
})

test('handouts, rewordings, titles, clocks and sheet notes are masked', () => {
  const { testCampaign, narrate } = createCampaignWithNpc()
  testCampaign.runCommand('encounter.start')
  const encounterId = testCampaign.campaign.activeEncounterId
  testCampaign.runCommand('encounter.setTitles', { titles: { [encounterId]: 'Meeting Vesna' } })
  testCampaign.runCommand('clock.save', { kind: 'task', name: 'Follow Korr', goal: 9, isPublic: true })
  narrate('Rain.')
  const eventId = testCampaign.events.at(-1).id
  testCampaign.runCommand('log.reword', { encounterId, eventId, publicText: 'Rain soaks Vesna.' })
  const spans = [{ text: 'Find Vesna Korr.' }]
  testCampaign.runCommand('playerView.showHandout', {
    title: 'About Vesna',
    sourceName: '',
    blocks: [
      { type: 'paragraph', spans },
      { type: 'table', rows: [[spans]] },
    ],
  })
  const { campaign, events } = testCampaign
  const publicJson = JSON.stringify([
    testCampaign.listEntries('players'),
    buildPlayerView(gameDefinitions.psi, campaign, events, { event: events.at(-1), pageIndex: 0 }),
    getPublicTitle(gameDefinitions.psi, campaign, encounterId),
    formatPublicText(campaign, 'Owes Vesna.'),
  ])
  expect(publicJson).not.toMatch(/Vesna|Korr/)
  expect(publicJson).toContain('Find the stranger.')
})
