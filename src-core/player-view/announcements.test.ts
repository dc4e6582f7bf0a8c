import { describe, expect, test } from 'vitest'
import { createEncounterFixture } from '../../tests/support/encounter-fixture'
import { TestCampaign } from '../../tests/support/test-campaign'
import { gameDefinitions } from '../runtime/game-registry'
import { buildPlayerView, listViewImages } from './player-view'

const [VISIBLE_IMAGE, MASKED_IMAGE, HIDDEN_IMAGE] = ['a', 'b', 'c'].map((digit) => `${digit.repeat(32)}.png`)

const buildView = ({ campaign, events }, shownHandout?) =>
  buildPlayerView(gameDefinitions[campaign.game], campaign, events, shownHandout)

describe.each(['esper', 'psi'])('the player screen in the %s game', (gameId) => {
  function startFight() {
    const testCampaign = new TestCampaign(gameId)
    const profiles = {
      Goro: { portrait: VISIBLE_IMAGE },
      Lurker: { portrait: HIDDEN_IMAGE },
      Vesna: { portrait: MASKED_IMAGE, publicName: 'the stranger' },
    }
    testCampaign.runCommand('encounter.start', { hasTurnOrder: true })
    const ids = Object.entries(profiles).map(([name, profile]) => {
      const characterId = testCampaign.addCharacter(name, {}, profile)
      testCampaign.runCommand('combatant.join', { characterId, hidden: name === 'Lurker' })
      return characterId
    })
    for (const characterId of ids) testCampaign.runCommand('order.move', { characterId, beforeId: null })
    return { testCampaign, maskedId: ids[2] }
  }

  test('the next combatant is never a hidden one', () => {
    const { testCampaign } = startFight()
    const turns = [1, 2, 3].map(() => {
      testCampaign.runCommand('turn.next')
      const { combatants } = buildView(testCampaign)
      return ['isCurrent', 'isNext']
        .map((flag) => combatants.find((combatant) => combatant[flag])?.name)
        .join(' > ')
    })
    expect(turns).toEqual(['Goro > the stranger', 'Goro > the stranger', 'the stranger > Goro'])
  })

  test('a masked portrait is withheld until it is shown under that public name', () => {
    const { testCampaign, maskedId } = startFight()
    expect(listViewImages(buildView(testCampaign))).toEqual([VISIBLE_IMAGE])
    testCampaign.runCommand('playerView.showPortrait', { characterId: maskedId }, true)
    const shownHandout = { event: testCampaign.events.at(-1), pageIndex: 0 }
    expect(buildView(testCampaign, shownHandout).handout).toMatchObject({ title: 'the stranger' })
    expect(testCampaign.listEntries('players').at(-1).text).toBe('The GM shows the stranger.')
    expect(listViewImages(buildView(testCampaign))).toEqual([VISIBLE_IMAGE, MASKED_IMAGE])

    testCampaign.runCommand('character.edit', { characterId: maskedId, profile: { publicName: 'a nurse' } })
    expect(listViewImages(buildView(testCampaign))).toEqual([VISIBLE_IMAGE])
    const { id: eventId, encounterId } = shownHandout.event
    testCampaign.runCommand('log.setVisibility', { eventId, encounterId, isPublic: false })
    expect(buildView(testCampaign, shownHandout).handout).toBeNull()
  })

  test('narration stays until a public roll, and private narration never appears', () => {
    const testCampaign = new TestCampaign(gameId)
    const characterId = testCampaign.addCharacter('Rin', {}, { role: 'pc' })
    testCampaign.runCommand('log.narrate', { text: 'Rain.' })
    testCampaign.runCommand('log.narratePrivately', { text: 'A whisper.', characterId })
    testCampaign.runCommand('log.roll', { formula: '1d6' }, true)
    expect(buildView(testCampaign).narration).toBe('Rain.')
    testCampaign.runCommand('log.roll', { formula: '1d6' })
    expect(buildView(testCampaign).narration).toBeNull()
  })
})

test.each([
  ['esper', '1 1', false, 'Spectacular'],
  ['esper', '10 10', false, 'Critical failure'],
  ['esper', '5 5', false, undefined],
  ['esper', '1 1', true, undefined],
  ['psi', '1', false, 'Critical'],
  ['psi', '20', false, 'Fumble'],
])('a %s check of %s, secret %s, has the moment %s', (gameId, dice, isSecret, expectedLabel) => {
  const testCampaign = new TestCampaign(gameId)
  const sheet = gameId === 'psi' ? { skills: [{ name: 'Search', score: 12, attribute: 'wit' }] } : {}
  const characterId = testCampaign.addCharacter('Rin', sheet, { role: 'pc' })
  const stat = gameDefinitions[gameId].checks.stats[0]
  testCampaign.runCommand(
    'check.rollGroup',
    { skillName: 'Search', stat, rollers: [{ characterId, dice }] },
    isSecret,
  )
  expect(buildView(testCampaign).moment?.label).toBe(expectedLabel)
})

test('a burn has a moment, without its arithmetic', () => {
  const testCampaign = new TestCampaign('psi')
  const sheet = { psi: 5, mechanical: 7, powers: [{ name: 'Read', talent: 'mechanical' }] }
  const characterId = testCampaign.addCharacter('Rin', sheet, { role: 'pc' })
  const request = { kind: 'use', powerIndex: 0, level: 3 }
  const [actionId] = testCampaign.runCommand('psi.requestRoll', { characterId, request, dice: '6' })
  testCampaign.runCommand('psi.roll', { actionId, roll: 'level', dice: '16' })
  testCampaign.runCommand('psi.burn', { actionId, roll: 'level', burnCount: 3 })
  expect(buildView(testCampaign).moment).toMatchObject({
    label: 'Burn',
    text: 'Rin burns 3 Psi in the effort.',
  })
})

test('a backlash has a moment', () => {
  const { testCampaign, ids } = createEncounterFixture()
  testCampaign.runCommand('character.edit', { characterId: ids.A, sheet: { level: 3 } })
  testCampaign.runCommand('esper.rollPower', { dice: '1 2 9' })
  expect(buildView(testCampaign).moment).toMatchObject({ label: 'Backlash', characterName: 'A' })
})
