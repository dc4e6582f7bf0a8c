import { expect, test, vi } from 'vitest'
import { openCampaign } from '../../tests/support/open-campaign'
import { TestCampaign } from '../../tests/support/test-campaign'
import { rosterFilter } from './roster-filter.svelte'

vi.mock('../lib/ipc-client', () => ({ invokeMain: vi.fn(), subscribeToMainEvent: vi.fn() }))

test.each([
  ['korr', ['Zoë Korr', 'Anna']],
  ['KORR zoe', ['Zoë Korr', 'Anna']],
  ['zoe docks', ['Anna', 'Zoë Korr']],
  ['strass', ['Straße', 'Anna']],
  ['玲', ['玲', 'Anna']],
  ['korrdocks', []],
])('a search for “%s” lists %j, with name matches first', (query, expectedNames) => {
  const testCampaign = new TestCampaign()
  testCampaign.addCharacter('Anna', {}, { notes: 'Owes Zoë Korr and 玲. Seen at the docks, on the Strasse.' })
  testCampaign.addCharacter('Zoë Korr', {}, { faction: 'Docks' })
  testCampaign.addCharacter('Straße')
  testCampaign.addCharacter('玲')
  openCampaign(testCampaign)
  rosterFilter.query = query
  expect(rosterFilter.matches.map(({ name }) => name)).toEqual(expectedNames)
})
