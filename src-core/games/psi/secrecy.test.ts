import { expect, test } from 'vitest'
import {
  createPsiFixture,
  createSkill,
  editEvent,
  findEvent,
  listTexts,
  serializePlayerData,
} from '../../../tests/support/psi-fixture'
import { buildPlayerView } from '../../player-view/player-view'
import { psiGame } from './definition'
import { psiHandoutAdapter } from './handouts'

/** Ada's effect of 2 loses to Bo's 5, unless her passive psi adds more than 3. */
function createContestFixture(sheet) {
  const { testCampaign, requestRoll } = createPsiFixture(sheet)
  const boId = testCampaign.addCharacter('Bo', { skills: [createSkill('Club', 9)] }, { role: 'pc' })
  const actionId = requestRoll(
    { kind: 'skill', skillIndex: 1, opponent: { characterId: boId, skillIndex: 0 } },
    '7',
  )
  testCampaign.runCommand('psi.roll', { actionId, roll: 'second', dice: '4' })
  const rollPassive = (dice, isSecret = false) => {
    testCampaign.runCommand('psi.setPassivePower', { actionId, powerIndex: 0 })
    testCampaign.runCommand('psi.roll', { actionId, roll: 'passive', dice }, isSecret)
  }
  return { testCampaign, actionId, rollPassive }
}

function dealDamage(testCampaign, actionId) {
  testCampaign.runCommand('psi.setEffectDie', { actionId, usesEffectDie: true })
  testCampaign.runCommand('psi.roll', { actionId, roll: 'effect', dice: '4' })
  testCampaign.runCommand('psi.setDealsDamage', { actionId, dealsDamage: true })
}

const OWN_ROLL_TEXT = 'Ada rolls Rifle: success, effect 2 (marginal).'

test.each([
  ['an unaware psychic wins', { unaware: true }, '4', false],
  ['an unaware psychic ties', { unaware: true }, '9', false],
  ['the passive die is rolled with Secret on', {}, '4', true],
])('players read only the psychic’s own roll when %s', (_, sheet, dice, isSecret) => {
  const { testCampaign, rollPassive } = createContestFixture(sheet)
  rollPassive(dice, isSecret)
  expect(listTexts(testCampaign, 'players')).toEqual([OWN_ROLL_TEXT])
  expect(serializePlayerData(testCampaign)).not.toMatch(/wins|Read machines/)
})

test('a secret passive roll that decides nothing changes nothing for players', () => {
  const { testCampaign, rollPassive } = createContestFixture({ unaware: true })
  const expectedText = serializePlayerData(testCampaign)
  rollPassive('11')
  expect(serializePlayerData(testCampaign)).toBe(expectedText)
})

test('a contest that public passive psi decides is public', () => {
  const { testCampaign, rollPassive } = createContestFixture({})
  rollPassive('4')
  expect(listTexts(testCampaign, 'players')).toContain('Ada wins the contest against Bo.')
})

test('players learn of the damage from a contest that was decided in secret, but not its cause', () => {
  const { testCampaign, actionId, rollPassive } = createContestFixture({ unaware: true })
  rollPassive('4')
  dealDamage(testCampaign, actionId)
  expect(listTexts(testCampaign, 'players')).toEqual([OWN_ROLL_TEXT, 'Bo takes 4 damage.'])
})

test('a past contest becomes secret when a retyped secret passive die decides it', () => {
  const { testCampaign, rollPassive } = createContestFixture({ unaware: true })
  rollPassive('19')
  testCampaign.runCommand('turn.next')
  editEvent(testCampaign, findEvent(testCampaign, 'passive'), 'psi.retype', { dice: '4' })
  editEvent(testCampaign, findEvent(testCampaign, 'skill'), 'psi.rollLateEffectDie', { dice: '3' })
  expect(listTexts(testCampaign)).toContain('Ada wins the contest against Bo.')
  expect(listTexts(testCampaign, 'players')).toEqual([OWN_ROLL_TEXT])
})

test('damage stays public when an edit makes its past contest secret', () => {
  const { testCampaign, actionId, rollPassive } = createContestFixture({ unaware: true })
  testCampaign.runCommand('psi.roll', { actionId, roll: 'second', dice: '9' })
  rollPassive('4')
  dealDamage(testCampaign, actionId)
  testCampaign.runCommand('turn.next')
  const opponentRoll = testCampaign.events.find(({ data }) => data.part === 'second')
  editEvent(testCampaign, opponentRoll, 'psi.retype', { dice: '4' })
  expect(listTexts(testCampaign, 'players')).toEqual([OWN_ROLL_TEXT, 'Bo takes 4 damage.'])
})

test('an unaware psychic’s Psi skill is rolled in secret, and is not on the players’ sheet', () => {
  const { testCampaign, adaId, requestRoll } = createPsiFixture({
    unaware: true,
    skills: [{ name: 'Hunch', score: 12, attribute: 'psi' }],
  })
  requestRoll({ kind: 'skill', skillIndex: 0 }, '3')
  const printSheet = (audience) =>
    JSON.stringify(
      psiHandoutAdapter.buildSheetSections(testCampaign.campaign, testCampaign.getCharacter(adaId), audience),
    )
  expect(serializePlayerData(testCampaign) + printSheet('players')).not.toContain('Hunch')
  expect(printSheet('gm')).toContain('Hunch')
})

test('the players’ window shows one roll when consecutive rolls have the same die', () => {
  const { testCampaign, requestRoll } = createPsiFixture()
  for (const dice of ['7', '7']) requestRoll({ kind: 'skill', skillIndex: 1 }, dice)
  const { lastRoll } = buildPlayerView(
    psiGame,
    testCampaign.campaign,
    testCampaign.environment.listEvents(testCampaign.campaign.activeEncounterId),
  )
  expect(lastRoll.text).toBe(OWN_ROLL_TEXT)
})
