import { describe, expect, test } from 'vitest'
import { TestCampaign } from '../../tests/support/test-campaign'
import { buildSheetDocument } from '../export/handouts'
import { buildPlayerView } from '../player-view/player-view'
import { gameEngines } from '../runtime/engine-registry'

describe.each(['esper', 'psi'])('public names in the %s game', (gameId) => {
  const { game, handoutAdapter } = gameEngines[gameId]

  function startScene(profile = { publicName: 'the masked woman' }) {
    const testCampaign = new TestCampaign(gameId)
    const characterId = testCampaign.addCharacter('Vesna', {}, profile)
    testCampaign.runCommand('encounter.start')
    testCampaign.runCommand('combatant.join', { characterId })
    const applyDamage = (amount) =>
      testCampaign.runCommand('damage.apply', { characterIds: [characterId], amount })
    return { testCampaign, characterId, applyDamage }
  }
  const listDamageTexts = (testCampaign, audience = 'players') =>
    testCampaign
      .listEntries(audience)
      .flatMap(({ kind, text }) => (['harm', 'reveal'].includes(kind) ? text : []))
  const listViewNames = ({ campaign, events }) =>
    buildPlayerView(game, campaign, events).combatants.map(({ name }) => name)

  test('entries before Reveal keep the public name, and undo restores it', () => {
    const { testCampaign, characterId, applyDamage } = startScene()
    applyDamage(1)
    testCampaign.runCommand('character.reveal', { characterId })
    applyDamage(2)
    expect(listDamageTexts(testCampaign)).toEqual([
      'The masked woman takes 1 damage.',
      'The masked woman is Vesna.',
      'Vesna takes 2 damage.',
    ])
    expect(listDamageTexts(testCampaign, 'gm')[0]).toBe('Vesna takes 1 damage.')
    expect(listViewNames(testCampaign)).toEqual(['Vesna'])
    expect(() => testCampaign.runCommand('character.reveal', { characterId })).toThrow('no public name')

    testCampaign.undo()
    testCampaign.undo()
    expect(JSON.stringify(testCampaign.listEntries('players'))).not.toContain('Vesna')
    expect(listViewNames(testCampaign)).toEqual(['the masked woman'])
  })

  test.each([
    [false, 'A stranger takes 1 damage.'],
    [true, 'Vesna takes 1 damage.'],
  ])(
    'a late public name covers its encounter, and earlier ones unless isRealNameKnown: %s',
    (isRealNameKnown, expectedText) => {
      const { testCampaign, characterId, applyDamage } = startScene({})
      applyDamage(1)
      testCampaign.runCommand('encounter.end')
      testCampaign.runCommand('encounter.start')
      testCampaign.runCommand('combatant.join', { characterId })
      applyDamage(2)
      testCampaign.runCommand('character.edit', {
        characterId,
        profile: { publicName: 'a stranger', isRealNameKnown },
      })
      testCampaign.runCommand('encounter.end')
      testCampaign.runCommand('character.delete', { characterIds: [characterId] })
      expect(listDamageTexts(testCampaign)).toEqual([expectedText, 'A stranger takes 2 damage.'])
    },
  )

  test('copies are numbered by what players have seen, across templates, and no number is reused', () => {
    const testCampaign = new TestCampaign(gameId)
    const [thugId, bossId] = ['Thug', 'Boss'].map((name) =>
      testCampaign.addCharacter(name, {}, { publicName: 'masked man', template: true }),
    )
    testCampaign.runCommand('encounter.start')
    const [hiddenId] = testCampaign.runCommand('combatant.join', { characterId: thugId, hidden: true })
    const [firstId] = testCampaign.runCommand('combatant.join', { characterId: thugId, count: 2 })
    testCampaign.runCommand('combatant.join', { characterId: bossId })
    expect(listViewNames(testCampaign).sort()).toEqual(['masked man 1', 'masked man 2', 'masked man 3'])

    testCampaign.runCommand('character.reveal', { characterId: firstId })
    testCampaign.runCommand('combatant.hide', { characterIds: [hiddenId], hidden: false })
    expect(listViewNames(testCampaign).sort()).toEqual([
      'Thug 1',
      'masked man 2',
      'masked man 3',
      'masked man 4',
    ])
    expect(() => testCampaign.runCommand('character.reveal', { characterId: thugId })).toThrow('template')
  })

  test('a printed sheet, whose title is also its file name, has the public name for players', () => {
    const { testCampaign, characterId } = startScene()
    const getTitle = (audience) =>
      buildSheetDocument(
        handoutAdapter,
        testCampaign.campaign,
        testCampaign.getCharacter(characterId),
        audience,
      ).title
    expect([getTitle('players'), getTitle('gm')]).toEqual(['the masked woman', 'Vesna'])
  })
})
