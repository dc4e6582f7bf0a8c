import { describe, expect, test } from 'vitest'
import { TestCampaign } from '../../tests/support/test-campaign'
import { findActiveNight, findNightOfEvent, getNightName, listPlayedNights } from '../queries/nights'

const listTexts = (testCampaign, audience) => testCampaign.listEntries(audience).map(({ text }) => text)

const listNightNames = ({ campaign }) =>
  listPlayedNights(campaign).map((night) => getNightName(campaign, night))

describe.each(['esper', 'psi'])('played nights in the %s game', (game) => {
  test('an encounter that is paused and resumed has events in two nights', () => {
    const testCampaign = new TestCampaign(game)
    const addNarration = (text, after?) => testCampaign.runCommand('log.narrate', { text, after })
    addNarration('before')
    const [firstId] = testCampaign.runCommand('night.begin')
    testCampaign.runCommand('encounter.start')
    const encounterId = testCampaign.encounter.id
    addNarration('first')
    const eventId = testCampaign.events.at(-1).id
    testCampaign.runCommand('night.end')
    expect(testCampaign.encounter).toBeNull()
    addNarration('between')
    const [secondId] = testCampaign.runCommand('night.begin')
    testCampaign.runCommand('encounter.resume', { id: encounterId })
    addNarration('inserted', { encounterId, eventId })
    expect(findActiveNight(testCampaign.campaign).encounterIds).toEqual([])
    addNarration('second')

    const nightIdsByText = testCampaign.events
      .filter(({ kind }) => kind === 'narration')
      .map((event) => [event.data.text, findNightOfEvent(testCampaign.campaign, event)?.id])
    expect(nightIdsByText).toEqual([
      ['before', undefined],
      ['first', firstId],
      ['inserted', firstId],
      ['between', undefined],
      ['second', secondId],
    ])
    expect(listPlayedNights(testCampaign.campaign).map(({ encounterIds }) => encounterIds)).toEqual([
      [encounterId],
      [encounterId],
    ])
  })

  test('a night cannot begin during another, and a night that begins again gets a part number', () => {
    const testCampaign = new TestCampaign(game)
    const [gameNightId] = testCampaign.runCommand('night.save', { name: 'Docks' })
    testCampaign.runCommand('night.begin', { gameNightId })
    expect(() => testCampaign.runCommand('night.begin', { gameNightId })).toThrow('Docks is in progress')
    testCampaign.runCommand('night.end')
    expect(() => testCampaign.runCommand('night.end')).toThrow('No game night is in progress')
    testCampaign.runCommand('night.begin', { gameNightId })
    expect(listNightNames(testCampaign)).toEqual(['Docks', 'Docks, part 2'])
  })

  test('the name follows a rename, outlasts deletion, and never reaches players', () => {
    const testCampaign = new TestCampaign(game)
    const [nightId] = testCampaign.runCommand('night.begin', { name: 'Docks' })
    const { gameNightId } = findActiveNight(testCampaign.campaign)
    testCampaign.runCommand('night.save', { id: gameNightId, name: 'The traitor' })
    testCampaign.runCommand('night.delete', { id: gameNightId })
    testCampaign.runCommand('night.end')
    expect(listTexts(testCampaign, 'gm')).toEqual(['The traitor begins.', 'The traitor ends.'])
    expect(listTexts(testCampaign, 'players')).toEqual(['Game night 1 begins.', 'Game night 1 ends.'])
    testCampaign.runCommand('night.setTitles', { titles: { [nightId]: 'Fog' } })
    expect(listTexts(testCampaign, 'players')).toEqual(['Fog begins.', 'Fog ends.'])
  })
})
