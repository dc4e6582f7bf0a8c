import { expect, test, vi } from 'vitest'
import { openCampaign } from '../../tests/support/open-campaign'
import { TestCampaign } from '../../tests/support/test-campaign'
import { rulesFilter } from '../screens/rules/filter.svelte'
import { campaignState } from './campaign.svelte'
import { searchCharacters } from './character-search'
import { rosterFilter } from './roster-filter.svelte'
import { selection } from './selection.svelte'
import { defineTurnDraft } from './turn-draft.svelte'

vi.mock('../lib/ipc-client', () => ({ invokeMain: vi.fn(), subscribeToMainEvent: vi.fn() }))

function createParty(...names) {
  const testCampaign = new TestCampaign()
  const ids = names.map((name) => testCampaign.addCharacter(name, {}, { role: 'pc', faction: name }))
  return { testCampaign, ids }
}

function runCommand(testCampaign, name, input = {}) {
  testCampaign.runCommand(name, input)
  campaignState.applyUpdate({
    ...structuredClone(testCampaign.steps.at(-1)),
    removedEventIds: [],
    history: campaignState.history,
  })
}

const listNames = (characters) => characters.map(({ name }) => name)

test('a store cannot be read before a campaign opens', () => {
  expect(() => campaignState.campaign).toThrow('no campaign is open')
})

test('filters, selection and search indexes are reset when another campaign opens', () => {
  const first = createParty('Ada', 'Bo')
  openCampaign(first.testCampaign, { isSecret: true })
  expect(listNames(rosterFilter.matches)).toEqual(['Ada', 'Bo'])
  rosterFilter.label = 'Bo'
  rulesFilter.query = 'dodge'
  selection.select(first.ids[1])
  expect(listNames(rosterFilter.matches)).toEqual(['Bo'])
  expect([selection.names, campaignState.isSecret, listNames(searchCharacters('ada', 5))]).toEqual([
    'Bo',
    true,
    ['Ada'],
  ])

  // The second campaign has the same ids, as a copy would.
  openCampaign(createParty('Cy', 'Di').testCampaign)
  expect(listNames(rosterFilter.matches)).toEqual(['Cy', 'Di'])
  expect([selection.names, campaignState.isSecret, rulesFilter.query, searchCharacters('ada', 5)]).toEqual([
    'Cy',
    false,
    '',
    [],
  ])
})

test('stores reflect applied patches', () => {
  const { testCampaign, ids } = createParty('Ada', 'Bo')
  openCampaign(testCampaign)
  selection.select(ids[0])
  expect(listNames(rosterFilter.matches)).toEqual(['Ada', 'Bo'])
  runCommand(testCampaign, 'character.edit', { characterId: ids[0], profile: { name: 'Zed' } })
  expect([listNames(rosterFilter.matches), listNames(searchCharacters('zed', 5))]).toEqual([
    ['Bo', 'Zed'],
    ['Zed'],
  ])
  runCommand(testCampaign, 'character.delete', { characterIds: [ids[0]] })
  expect(selection.names).toBe('Bo')
})

test('a turn draft survives other commands, and resets when the turn changes', () => {
  const { testCampaign, ids } = createParty('Ada')
  const store = defineTurnDraft()
  openCampaign(testCampaign)
  runCommand(testCampaign, 'turn.beginOffTurnAction', { characterId: ids[0] })
  store.draft = { description: 'From above' }
  runCommand(testCampaign, 'log.addNote', { text: 'A note' })
  expect(store.draft).toEqual({ description: 'From above' })
  runCommand(testCampaign, 'turn.next')
  expect(store.draft).toBeNull()
})
