import { describe, expect, test } from 'vitest'
import {
  createPsiFixture,
  createSkill,
  editEvent,
  findEvent,
  listTexts,
  serializePlayerData,
} from '../../../tests/support/psi-fixture'
import { buildPlayerView } from '../../player-view/player-view'
import { D20_FACES } from './constants'
import { psiGame } from './definition'
import { psiRosterAdapter } from './roster-adapter'
import { computeAttackOdds } from './rules/odds'
import { buildAction } from './turn/build-action'
import { resolveSkillAction } from './turn/resolve'
import { rollRequestSchema } from './turn/schema'

const createWeapon = (damage, addsEffectDie = false) => ({
  name: 'Carbine',
  skill: 'Rifle',
  damage,
  addsEffectDie,
})
const DODGE = { skillIndex: 0 }
const SPEED_CHECK = { skillIndex: 0, attributeCheck: { attribute: 'speed', multiple: 4 } }

/** Ada has Rifle 9 and a d6 effect die. Rook has armour 2, Dodge 8, Speed 3 and a light-wound threshold of 5. */
function createGunfight(weapon = createWeapon('d6+2'), sheetOverrides = {}) {
  const fixture = createPsiFixture({ weapons: [weapon], ...sheetOverrides })
  const { testCampaign } = fixture
  const rookId = testCampaign.addCharacter('Rook', { armour: 2, skills: [createSkill('Dodge', 8)] })
  const createRequest = (defence, targetId = rookId) => ({
    kind: 'skill',
    skillIndex: 1,
    attack: { weaponIndex: 0, targetId },
    opponent: defence && { ...defence, characterId: targetId },
  })
  function attack({ first, ...laterDice }, defence = null) {
    const actionId = fixture.requestRoll(createRequest(defence), first)
    for (const [roll, dice] of Object.entries(laterDice))
      testCampaign.runCommand('psi.roll', { actionId, roll, dice })
    return actionId
  }
  return {
    ...fixture,
    rookId,
    createRequest,
    attack,
    getWounds: () => testCampaign.getCharacter(rookId).tracks.wounds ?? 0,
  }
}

test.each([
  ['a miss', createWeapon('d6+2'), null, { first: '10' }, 'miss', 0],
  ['dice less armour', createWeapon('d6+2'), null, { first: '9', damage: '4' }, 'hit for 4 damage', 4],
  [
    'a new wound band',
    createWeapon('d6+2'),
    null,
    { first: '9', damage: '5' },
    'hit for 5 damage, a light wound',
    5,
  ],
  ['flat damage', createWeapon('12'), null, { first: '2' }, 'hit for 10 damage, a serious wound', 10],
  ['the effect die', createWeapon('1', true), null, { first: '2', damage: '4' }, 'hit for 3 damage', 3],
  ['armour that stops it', createWeapon('1'), null, { first: '2' }, 'hit, but no damage', 0],
  ['a failed defence', createWeapon('4'), DODGE, { first: '9', second: '9' }, 'hit for 2 damage', 2],
  ['a tie', createWeapon('4'), DODGE, { first: '5', second: '4' }, 'miss', 0],
  ['a miss, which needs no defence', createWeapon('4'), DODGE, { first: '15' }, 'miss', 0],
  ['a better attribute check', createWeapon('4'), SPEED_CHECK, { first: '5', second: '7' }, 'miss', 0],
  [
    'a worse attribute check',
    createWeapon('4'),
    SPEED_CHECK,
    { first: '5', second: '9' },
    'hit for 2 damage',
    2,
  ],
  [
    'a critical against an attribute’s 1',
    createWeapon('4'),
    SPEED_CHECK,
    { first: '1', second: '1' },
    'hit for 2 damage',
    2,
  ],
])('an attack is one entry: %s', (_name, weapon, defence, dice, expectedResult, expectedWounds) => {
  const { testCampaign, attack, getWounds } = createGunfight(weapon)
  attack(dice, defence)
  testCampaign.runCommand('turn.next', {})
  expect(listTexts(testCampaign, 'players')).toEqual([`Ada attacks Rook with Carbine: ${expectedResult}.`])
  expect(getWounds()).toBe(expectedWounds)
})

test('a turn cannot end before the damage is rolled', () => {
  const { testCampaign, attack } = createGunfight()
  attack({ first: '2' })
  expect(() => testCampaign.runCommand('turn.next', {})).toThrow('Ada’s damage die')
})

test('another target takes the damage, with the same dice and its own armour', () => {
  const { testCampaign, attack, createRequest, getWounds } = createGunfight()
  const wrenId = testCampaign.addCharacter('Wren', {})
  const actionId = attack({ first: '2', damage: '2' })
  testCampaign.runCommand('psi.changeRequest', { actionId, request: createRequest(null, wrenId) })
  expect([getWounds(), testCampaign.getCharacter(wrenId).tracks.wounds]).toEqual([0, 4])
})

test('an ordinary contest can be answered with an attribute', () => {
  const { testCampaign, requestRoll, rookId } = createGunfight()
  const actionId = requestRoll(
    { kind: 'skill', skillIndex: 1, opponent: { ...SPEED_CHECK, characterId: rookId } },
    '5',
  )
  testCampaign.runCommand('psi.roll', { actionId, roll: 'second', dice: '7' })
  expect(listTexts(testCampaign).slice(1)).toEqual([
    'Rook rolls Speed × 4: success, effect 5 (fair).',
    'Rook wins the contest against Ada.',
  ])
})

test.each([null, DODGE, SPEED_CHECK])(
  'the odds equal a count of every roll, with the defence %j',
  (defence) => {
    const { testCampaign, adaId, createRequest } = createGunfight(createWeapon('d4'))
    const action = buildAction(
      testCampaign.campaign,
      adaId,
      rollRequestSchema.parse(createRequest(defence)),
      'id',
    )
    const outcomes = D20_FACES.flatMap((first) =>
      D20_FACES.flatMap((second) =>
        [1, 2, 3, 4].map(
          (total) =>
            resolveSkillAction({
              ...action,
              first: { ...action.first, roll: { total: first } },
              second: action.second && { ...action.second, roll: { total: second } },
              attack: { ...action.attack, damageRoll: { total } },
            }).attack,
        ),
      ),
    )
    const { hitProbability, expectedDamage } = computeAttackOdds(action, action.attack)
    expect(hitProbability).toBeCloseTo(outcomes.filter(({ isHit }) => isHit).length / outcomes.length, 12)
    expect(expectedDamage).toBeCloseTo(
      outcomes.reduce((sum, { damage }) => sum + damage, 0) / outcomes.length,
      12,
    )
  },
)

describe('after the turn has ended', () => {
  const editAttack = (testCampaign, name, input) =>
    editEvent(testCampaign, findEvent(testCampaign, 'attack'), name, input)

  test('a miss that is retyped asks for the defence and then the damage', () => {
    const { testCampaign, attack, getWounds } = createGunfight()
    attack({ first: '15' }, DODGE)
    testCampaign.runCommand('turn.next', {})
    const results = Object.entries({ first: '2', second: '19', damage: '3' }).map(([rollName, dice]) => {
      editAttack(testCampaign, 'psi.setAttackRoll', { rollName, dice })
      return [listTexts(testCampaign).join(), getWounds()]
    })
    expect(results).toEqual([
      ['Ada attacks Rook with Carbine.', 0],
      ['Ada attacks Rook with Carbine: hit.', 0],
      ['Ada attacks Rook with Carbine: hit for 3 damage.', 3],
    ])
  })

  test('overruling a hit takes its damage back, and going back to the dice deals it again', () => {
    const { testCampaign, attack, getWounds } = createGunfight()
    attack({ first: '2', second: '19', damage: '6' }, DODGE)
    testCampaign.runCommand('turn.next', {})
    const wounds = [0, 1].map(() => (editAttack(testCampaign, 'psi.overrule'), getWounds()))
    expect(wounds).toEqual([0, 6])
  })

  test('corrected damage stands while the damage roll does', () => {
    const { testCampaign, attack, rookId, getWounds } = createGunfight()
    attack({ first: '2', damage: '6' })
    testCampaign.runCommand('turn.next', {})
    editAttack(testCampaign, 'log.correct', { correctedAmounts: [{ characterId: rookId, amount: 1 }] })
    editAttack(testCampaign, 'psi.setAttackRoll', { rollName: 'first', dice: '3' })
    expect(getWounds()).toBe(1)
    editAttack(testCampaign, 'psi.setAttackRoll', { rollName: 'first', dice: '13' })
    expect(getWounds()).toBe(0)
  })
})

test('players cannot tell that secret passive psi won an attack', () => {
  const { testCampaign, attack } = createGunfight(createWeapon('4'), { unaware: true })
  const getWindowRoll = () => buildPlayerView(psiGame, testCampaign.campaign, testCampaign.events).lastRoll
  const actionId = attack({ first: '8', second: '2' }, DODGE)
  const rollBeforePsi = getWindowRoll()
  testCampaign.runCommand('psi.setPassivePower', { actionId, powerIndex: 0 })
  testCampaign.runCommand('psi.roll', { actionId, roll: 'passive', dice: '2' })
  expect(getWindowRoll()).toEqual(rollBeforePsi)
  testCampaign.runCommand('turn.next', {})
  expect(getWindowRoll().text).toBe('Ada attacks Rook with Carbine: hit for 2 damage.')
  expect(serializePlayerData(testCampaign)).not.toMatch(/effect \d|Read machines|Armour|"target":\d/)
})

test('a weapon follows its skill’s new name', () => {
  const { testCampaign, adaId } = createGunfight()
  const skills = [createSkill('Repair', 36), createSkill('Long guns', 9)]
  testCampaign.runCommand('character.edit', { characterId: adaId, sheet: { skills } })
  expect(testCampaign.getCharacter(adaId).sheet.weapons[0].skill).toBe('Long guns')
})

test.each([
  ['Carbine d6+2 (Rifle)', createWeapon('d6+2')],
  ['Carbine 3 + effect die (Rifle)', createWeapon('3', true)],
])('the spreadsheet cell “%s” reads and writes a weapon', (cell, weapon) => {
  const column = psiRosterAdapter.columns.find(({ key }) => key === 'weapons')
  expect([column.parseValue(cell), column.formatValue([weapon])]).toEqual([[weapon], cell])
})
