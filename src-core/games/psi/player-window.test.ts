import { expect, test } from 'vitest'
import { createPsiFixture, createSkill, editEvent, findEvent } from '../../../tests/support/psi-fixture'
import { buildPlayerView } from '../../player-view/player-view'
import { psiGame } from './definition'

/**
 * Ada, an unaware psychic, rolls 7 for an effect of 2 as `side` of a contest. Bo rolls 4 against `opponentScore`.
 * `views` collects the player view after each command.
 */
function createContestFixture({ side = 'first', opponentScore = 9, role = 'pc', hasTurnOrder = false } = {}) {
  const { testCampaign, adaId } = createPsiFixture({ unaware: true, speed: side === 'first' ? 9 : 1 })
  const boId = testCampaign.addCharacter('Bo', { skills: [createSkill('Club', opponentScore)] }, { role })
  testCampaign.runCommand('encounter.start', { hasTurnOrder })
  if (role === 'npc') testCampaign.runCommand('combatant.join', { characterId: boId })
  if (hasTurnOrder) testCampaign.runCommand('turn.next')
  const getView = () => buildPlayerView(psiGame, testCampaign.campaign, testCampaign.events)
  const sides = [
    { characterId: adaId, skillIndex: 1, dice: '7' },
    { characterId: boId, skillIndex: 0, dice: '4' },
  ]
  const [first, { dice: secondDice, ...opponent }] = side === 'first' ? sides : sides.toReversed()
  const [actionId] = testCampaign.runCommand('psi.requestRoll', {
    characterId: first.characterId,
    request: { kind: 'skill', skillIndex: first.skillIndex, opponent },
    dice: first.dice,
  })
  const views = [getView()]
  const runCommand = (name, input = {}) => {
    testCampaign.runCommand(name, name.startsWith('psi.') ? { actionId, ...input } : input)
    views.push(getView())
  }
  runCommand('psi.roll', { roll: 'second', dice: secondDice })
  const getPart = (part) => (side === 'first' ? part : `second-${part}`)
  const rollPassive = (dice) => {
    runCommand('psi.setPassivePower', { side, powerIndex: 0 })
    runCommand('psi.roll', { roll: getPart('passive'), dice })
  }
  const dealDamage = () => {
    runCommand('psi.setEffectDie', { side, usesEffectDie: true })
    runCommand('psi.roll', { roll: getPart('effect'), dice: '4' })
    runCommand('psi.setDealsDamage', { side, dealsDamage: true })
  }
  return { testCampaign, views, getView, runCommand, rollPassive, dealDamage }
}

const CONTEST_OPTIONS = ['first', 'second'].flatMap((side) =>
  ['pc', 'npc'].flatMap((role) => [false, true].map((hasTurnOrder) => ({ side, role, hasTurnOrder }))),
)

test.each(CONTEST_OPTIONS)('a secret passive roll after both dice changes no player view: %j', (options) => {
  const { views, getView, rollPassive } = createContestFixture(options)
  const expectedView = getView()
  // A win, a tie and a loss for Ada.
  for (const dice of ['4', '9', '19']) rollPassive(dice)
  expect(views.slice(2)).toEqual(Array(6).fill(expectedView))
  expect(expectedView.lastRoll.text).toMatch(/rolls \w+: success\.$/)
})

test.each(CONTEST_OPTIONS)('a win by secret psi has the views of a win by the dice: %j', (options) => {
  for (const dealsDamage of [false, true]) {
    const [secretWinViews, diceWinViews] = [9, 5].map((opponentScore) => {
      const { views, runCommand, rollPassive, dealDamage } = createContestFixture({
        ...options,
        opponentScore,
      })
      if (opponentScore === 9) {
        rollPassive('4')
        views.splice(-2)
      }
      if (dealsDamage) dealDamage()
      runCommand('turn.next')
      return views
    })
    expect(secretWinViews).toEqual(diceWinViews)
    expect(secretWinViews.at(-1).lastRoll.text).toBe(
      dealsDamage ? 'Ada deals 4 damage to Bo.' : 'Ada wins the contest against Bo.',
    )
  }
})

test('a result that the GM hides stays out of the player view', () => {
  const { testCampaign, getView, runCommand, rollPassive } = createContestFixture()
  rollPassive('4')
  runCommand('turn.next')
  editEvent(testCampaign, findEvent(testCampaign, 'contest'), 'log.setVisibility', { isPublic: true })
  editEvent(testCampaign, findEvent(testCampaign, 'contest'), 'log.setVisibility', { isPublic: false })
  expect(getView().lastRoll.text).toBe('Bo rolls Club: success.')
})

test.each([
  ['against a hidden opponent', false, 'Ada rolls Rifle: success, effect 2 (marginal).'],
  ['rolled with Secret on', true, undefined],
])('a contest %s shows neither the opponent nor the result', (_, isSecret, expectedText) => {
  const { testCampaign, adaId } = createPsiFixture()
  const boId = testCampaign.addCharacter('Bo', { skills: [createSkill('Club', 9)] })
  testCampaign.runCommand('encounter.start', { hasTurnOrder: false })
  testCampaign.runCommand('combatant.join', { characterId: boId, hidden: !isSecret })
  const request = { kind: 'skill', skillIndex: 1, opponent: { characterId: boId, skillIndex: 0 } }
  const [actionId] = testCampaign.runCommand(
    'psi.requestRoll',
    { characterId: adaId, request, dice: '7' },
    isSecret,
  )
  testCampaign.runCommand('psi.roll', { actionId, roll: 'second', dice: '4' })
  testCampaign.runCommand('turn.next')
  expect(buildPlayerView(psiGame, testCampaign.campaign, testCampaign.events).lastRoll?.text).toBe(
    expectedText,
  )
})
