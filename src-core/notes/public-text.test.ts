import { expect, test } from 'vitest'
import { TestCampaign } from '../../tests/support/test-campaign'
import { formatPublicText } from './public-text'

test.each([
  ['Owes [[Vesna Korr|the lady]].', 'Owes the lady.'],
  ['Owes [[vesna korr]].', 'Owes The stranger.'],
  ['Owes [[character:Vesna Korr#Past]].', 'Owes The stranger.'],
  ['Owes [[Vesna Korr|Vesna]].', 'Owes The stranger.'],
  ['Owes [Ms Korr](Vesna%20Korr).', 'Owes The stranger.'],
  ['Lives at [[Pier Nine]].', 'Lives at Pier Nine.'],
  ['Has a map. ![[Secrets/The vault.png|300]]', 'Has a map.'],
  ['Knows [a friend](Traitors/Vesna%20(old).md).', 'Knows a friend.'],
  ['See [this](https://example.com/a).', 'See [this](https://example.com/a).'],
  ['One\n\n> [!secret]\n> Two\n\nThree', 'One\n\nThree'],
])('formatPublicText(%j) is %j', (text, expectedText) => {
  const testCampaign = new TestCampaign()
  testCampaign.runCommand('character.create', { profile: { name: 'Vesna Korr', publicName: 'The stranger' } })
  expect(formatPublicText(testCampaign.campaign, text)).toBe(expectedText)
})
