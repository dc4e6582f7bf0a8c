import { expect, test } from 'vitest'
import { createBuild, createDuelFixture } from '../../../../tests/support/duel-fixture'
import { encodeProposalCode } from '../../../export/proposal-code'
import { buildKitData } from './build-kit-data'
import { createKitPriceList } from './kit-data'
import { createProposal, getIdeaEffectId, indexIdeas, serializeProposal } from './proposal'
import { parseProposals } from './proposal-schema'
import { formatReply, reviewProposal } from './review'

const IDEA = {
  name: 'Dust devil',
  description: 'Whirls sand into their eyes.',
  kind: 'benefit',
  size: 'small',
}

/** Rin proposes Gust: 2 range, Shove, and `IDEA` as a small effect, which the kit prices at 5. */
function createProposalFixture() {
  const { testCampaign, rin } = createDuelFixture({ power: 'Air' })
  const data = buildKitData(testCampaign.campaign, testCampaign.getCharacter(rin), '')
  const { effects, rulings } = createKitPriceList(data)
  const effectId = getIdeaEffectId(rin, IDEA)
  const build = createBuild({ name: 'Gust', range: 2, effectIds: ['shove', effectId] })
  const prices = { effects: { ...effects, ...indexIdeas(rin, [IDEA]) }, rulings }
  const message = serializeProposal(createProposal(data, prices, [build], [IDEA]))
  const getReview = (characterId = rin) =>
    reviewProposal(
      testCampaign.campaign,
      testCampaign.getCharacter(characterId),
      parseProposals(message)[0].value,
    )
  return {
    ...{ testCampaign, rin, effectId, message, getReview },
    ruleOnIdea: (ruling, characterId = rin) =>
      testCampaign.runCommand('esper.ruleOnIdea', { characterId, idea: IDEA, ruling }),
    saveAttack: (characterId = rin) =>
      testCampaign.runCommand('esper.saveAttack', {
        characterId,
        attack: getReview(characterId).attacks[0].attack,
      }),
    getReply: () => formatReply(testCampaign.campaign, testCampaign.getCharacter(rin), getReview()),
  }
}

test('an attack cannot be saved until its idea is approved, and is then priced by the ruling', () => {
  const { message, getReview, ruleOnIdea, saveAttack, getReply, testCampaign } = createProposalFixture()
  expect(message.length).toBeLessThan(250)
  expect(getReview().attacks[0]).toMatchObject({ status: 'pending', quotedCost: 5, hasStaleQuote: false })
  expect(saveAttack).toThrow()
  ruleOnIdea('rejected')
  expect(saveAttack).toThrow('Dust devil was rejected')
  expect(getReply()).toBe('Rulings for Rin\n- Dust devil: rejected.\n- Gust: cannot be used as it is.')
  ruleOnIdea('large')
  saveAttack()
  expect(getReview().attacks[0]).toMatchObject({ status: 'saved', hasStaleQuote: false })
  expect(getReply()).toBe(
    'Rulings for Rin\n- Dust devil: large, 5 points.\n- Gust: on your sheet, at 9 points + damage (your kit said 5).',
  )
  expect(testCampaign.listEntries('players').at(-1).text).toContain('large benefit at 5 points for Air')
})

test('a second paste duplicates nothing, also after the character, effect and attack are renamed', () => {
  const { testCampaign, rin, effectId, getReview, ruleOnIdea, saveAttack } = createProposalFixture()
  ruleOnIdea('medium')
  const [attackId] = saveAttack()
  testCampaign.runCommand('character.edit', { characterId: rin, profile: { name: 'Rina' } })
  testCampaign.runCommand('esper.saveEffect', { id: effectId, name: 'Sand blast' })
  const attack = { ...getReview().attacks[0].attack, name: 'Sirocco' }
  testCampaign.runCommand('esper.saveAttack', { characterId: rin, attack })
  const { campaign } = testCampaign
  expect(getReview()).toMatchObject({
    ideas: [{ effect: { id: effectId, status: 'approved' } }],
    attacks: [{ status: 'saved', attack: { id: attackId } }],
  })
  ruleOnIdea('medium')
  expect(testCampaign.campaign).toEqual(campaign)
})

test('a proposal from a deleted character can be reviewed for another', () => {
  const { testCampaign, rin, ruleOnIdea, saveAttack } = createProposalFixture()
  const ann = testCampaign.addCharacter('Ann', { power: 'Ice' }, { role: 'pc' })
  testCampaign.runCommand('encounter.end')
  testCampaign.runCommand('character.delete', { characterIds: [rin] })
  expect(() => ruleOnIdea('small')).toThrow()
  const [effectId] = ruleOnIdea('small', ann)
  saveAttack(ann)
  expect(testCampaign.campaign.gameData.effects[effectId].power).toBe('Ice')
  expect(testCampaign.getCharacter(ann).sheet.attacks[0].effectIds).toEqual(['shove', effectId])
})

test.each([
  [
    'esper.saveEffect',
    { id: 'shove', price: 4 },
    { status: 'ready', hasStaleQuote: true, cost: { cost: 8 } },
  ],
  ['ruling.set', { key: 'extra', value: 2 }, { status: 'ready', hasStaleQuote: true, cost: { cost: 6 } }],
  ['ruling.set', { key: 'maxRangePoints', value: 1 }, { status: 'invalid' }],
  ['esper.deleteEffect', { id: 'shove' }, { status: 'invalid' }],
  [
    'esper.saveEffect',
    { id: 'shove', name: 'zzshove', visibility: 'gm' },
    { unlistedEffectNames: ['zzshove'] },
  ],
  ['esper.saveEffect', { id: 'shove', name: 'zzshove', status: 'rejected' }, { status: 'invalid' }],
])('after %s %j, the review of an older kit’s attack has %j', (command, input, expected) => {
  const { testCampaign, getReview, ruleOnIdea, getReply } = createProposalFixture()
  ruleOnIdea('small')
  testCampaign.runCommand(command, input)
  expect(getReview().attacks[0]).toMatchObject(expected)
  expect(getReply()).not.toContain('zz')
})

test('a proposed attack replaces the saved attack of the same name', () => {
  const { testCampaign, rin, ruleOnIdea, saveAttack } = createProposalFixture()
  testCampaign.runCommand('esper.saveAttack', { characterId: rin, attack: createBuild({ name: 'gust' }) })
  ruleOnIdea('small')
  saveAttack()
  expect(testCampaign.getCharacter(rin).sheet.attacks).toMatchObject([{ name: 'Gust', range: 2 }])
})

test.each([
  [{}, 'not valid'],
  [['rin', 'Rin', [['Flight', '', 'benefit', 'free']], []], 'not valid'],
  [['rin', 'Rin', [], [['Gust', -3, 0, false, null, 'rest', [], 0]]], 'Range points must be a whole number'],
  [['rin', 'Rin', [], [['Gust', 0, 0, false, null, 'rest', [0], 0]]], 'does not contain'],
  [['rin', 'Rin', [], [['Gust', 0, 0, false, null, 'rest', ['constructor'], 0]]], 'not valid'],
])('the payload %j is rejected despite a valid checksum', (payload, expected) => {
  expect(parseProposals(encodeProposalCode(payload))).toMatchObject([
    { ok: false, message: expect.stringContaining(expected) },
  ])
})
