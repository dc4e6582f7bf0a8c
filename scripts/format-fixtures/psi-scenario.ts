import type { TestCampaign } from '../../tests/support/test-campaign'
import { type GameScenario, getLastEventRef } from './shared-scenario'

/** Rolls `dice` for `request`, and returns the action's id. */
const requestRoll = (testCampaign: TestCampaign, characterId: string, request: object, dice: string) =>
  testCampaign.runCommand('psi.requestRoll', { characterId, request, dice })[0]

const SKILL_REQUEST = { kind: 'skill', skillIndex: 0 }
const POWER_REQUEST = { kind: 'use', powerIndex: 0, level: 2 }

export const psiScenario: GameScenario = {
  stat: 'wit',
  sheet: {
    psi: 5,
    skills: [
      { name: 'Repair', score: 16, attribute: 'wit' },
      { name: 'Brawling', score: 12, attribute: 'strength' },
    ],
    weapons: [{ name: 'Wrench', skill: 'Brawling', damage: 'd6', addsEffectDie: false }],
    powers: [{ name: 'Read machines', talent: 'mechanical' }],
  },

  prepareCampaign(testCampaign, _cast, planId) {
    const task = {
      id: 'engine',
      kind: 'task',
      name: 'Engine',
      goal: 30,
      isPublic: false,
      scope: 'campaign',
      skill: 'Repair',
    }
    testCampaign.runCommand('plan.setClocks', {
      planId,
      clocks: [...testCampaign.campaign.plans[planId].clocks, task],
    })
    testCampaign.runCommand('ruling.set', { key: 'turnOrder', value: 'rolled' })
  },

  playFight(testCampaign, { ada, vesna }) {
    const taskId = Object.values(testCampaign.campaign.clocks).find(({ kind }) => kind === 'task').id
    const repairId = requestRoll(testCampaign, ada, { ...SKILL_REQUEST, secondSkillIndex: 1, taskId }, '5')
    testCampaign.runCommand('psi.setPassivePower', { actionId: repairId, powerIndex: 0 })
    testCampaign.runCommand('psi.roll', { actionId: repairId, roll: 'passive', dice: '2' })
    testCampaign.runCommand('psi.roll', { actionId: repairId, roll: 'effect', dice: '2' })

    const opponent = {
      characterId: vesna,
      skillIndex: 0,
      attributeCheck: { attribute: 'speed', multiple: 3 },
    }
    const contestId = requestRoll(testCampaign, ada, { ...SKILL_REQUEST, opponent }, '3')
    const contestRef = getLastEventRef(testCampaign, 'skill')
    testCampaign.runCommand('psi.roll', { actionId: contestId, roll: 'second', dice: '18' })
    testCampaign.runCommand('psi.setEffectDie', { actionId: contestId, usesEffectDie: true })
    testCampaign.runCommand('psi.roll', { actionId: contestId, roll: 'effect', dice: '3' })
    testCampaign.runCommand('psi.setDealsDamage', { actionId: contestId, dealsDamage: true })

    const rematchId = requestRoll(testCampaign, ada, { ...SKILL_REQUEST, opponent }, '18')
    testCampaign.runCommand('psi.roll', { actionId: rematchId, roll: 'second', dice: '2' })

    const attack = { weaponIndex: 0, targetId: vesna }
    const attackId = requestRoll(testCampaign, ada, { kind: 'skill', skillIndex: 1, attack, opponent }, '3')
    testCampaign.runCommand('psi.roll', { actionId: attackId, roll: 'second', dice: '18' })
    testCampaign.runCommand('psi.roll', { actionId: attackId, roll: 'damage', dice: '4' })

    const checkId = requestRoll(
      testCampaign,
      ada,
      { kind: 'attribute', attribute: 'will', multiple: 3 },
      '15',
    )
    testCampaign.runCommand('psi.override', { actionId: checkId, succeeds: true })

    const useId = requestRoll(testCampaign, ada, POWER_REQUEST, '2')
    testCampaign.runCommand('psi.roll', { actionId: useId, roll: 'level', dice: '18' })
    testCampaign.runCommand('psi.burn', { actionId: useId, roll: 'level', burnCount: 1 })
    testCampaign.runCommand('turn.next')
    testCampaign.runCommand('turn.next')

    testCampaign.runCommand('psi.setAttackRoll', {
      ...getLastEventRef(testCampaign, 'attack'),
      rollName: 'damage',
      dice: '5',
    })
    testCampaign.runCommand('psi.overrule', getLastEventRef(testCampaign, 'level'))
    // A failed contest voids its corrected damage.
    const correctedAmounts = [{ characterId: vesna, amount: 1 }]
    testCampaign.runCommand('log.correct', { ...getLastEventRef(testCampaign, 'blow'), correctedAmounts })
    testCampaign.runCommand('psi.retype', { ...contestRef, dice: '19' })
    testCampaign.runCommand('psi.rollAfterEffects', { rolls: [{ characterId: ada, dice: '2' }] })
    testCampaign.runCommand('psi.retype', { ...getLastEventRef(testCampaign, 'aftermath'), dice: '12' })
  },

  beginAction(testCampaign, characterId) {
    requestRoll(testCampaign, characterId, POWER_REQUEST, '2')
  },

  finishCampaign(testCampaign) {
    const { characterId } = testCampaign.turn
    const actionId = requestRoll(testCampaign, characterId, { ...POWER_REQUEST, level: 0 }, '9')
    testCampaign.runCommand('psi.burn', { actionId, roll: 'focus', burnCount: 1 })
    testCampaign.runCommand('psi.awaitAfterEffects', { characterId })
  },
}
