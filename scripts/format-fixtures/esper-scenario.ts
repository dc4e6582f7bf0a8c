import { createBuild } from '../../tests/support/duel-fixture'
import type { TestCampaign } from '../../tests/support/test-campaign'
import { type GameScenario, getLastEventRef } from './shared-scenario'

/** Declares an action at `targetId`, and types each of `rolls`, which are keyed by the roll's name. */
function performAction(testCampaign: TestCampaign, targetId: string, declaration: object, rolls = {}) {
  const [actionId] = testCampaign.runCommand('esper.declareAction', {
    kind: 'attack',
    build: createBuild({ damage: 2 }),
    targetIds: [targetId],
    allowsExtraAction: true,
    ...declaration,
  })
  for (const [roll, dice] of Object.entries(rolls))
    testCampaign.runCommand('esper.roll', { actionId, characterId: targetId, roll, dice })
  return actionId
}

const HIT_ROLLS = { accuracy: '2 3', dodge: '9 9' }

export const esperScenario: GameScenario = {
  stat: 'mental',
  sheet: {
    level: 3,
    power: 'Fire',
    category: 'Elemental',
    maxHp: 40,
    rangeChart: { yardsPerPoint: 20, maxPoints: 5 },
    skills: [{ name: 'Brawling', bonus: 2, stat: 'physical' }],
    weapons: [{ name: 'Pry bar', skill: 'Brawling', damage: '1d10' }],
  },

  prepareCampaign(testCampaign, { ada, thug }, planId) {
    testCampaign.runCommand('plan.setGameData', {
      planId,
      gameData: { tactics: [['Foes', 'as prepared']], reserveRound: 2 },
    })
    testCampaign.runCommand('character.edit', { characterId: thug, sheet: { minion: true } })
    testCampaign.runCommand('ruling.set', { key: 'controlLength', value: 4 })
    testCampaign.runCommand('conditionKind.save', {
      id: 'burning',
      kind: {
        name: 'Alight',
        modifier: 0,
        skipsTurn: false,
        cannotDodge: false,
        damage: 1,
        duration: { type: 'rounds', rounds: 1 },
      },
    })
    const [effectId] = testCampaign.runCommand('esper.saveEffect', {
      name: 'Ignite',
      power: 'Fire',
      price: 2,
      status: 'approved',
      condition: {
        kindId: Object.keys(testCampaign.campaign.conditionKinds).at(-1),
        duration: { type: 'rounds', rounds: 1 },
      },
    })
    const charm = createBuild({ name: 'Charm', isMental: true, mode: 'control', damage: 0 })
    testCampaign.runCommand('esper.saveAttack', { characterId: ada, attack: charm })
    testCampaign.runCommand('esper.saveAttack', {
      characterId: ada,
      attack: createBuild({ name: 'Flare', effectIds: [effectId], damage: 2 }),
    })
  },

  playFight(testCampaign, { ada, ben, vesna }) {
    testCampaign.runCommand('track.set', { characterId: vesna, tracks: { stored: 8 } })
    testCampaign.runCommand('esper.rollPower', { dice: '9 9 9' })
    testCampaign.runCommand('esper.setPool', { pool: 30 })
    const [effectId] = testCampaign.runCommand('esper.improvise', { name: 'Smoke', size: 'small' })
    testCampaign.runCommand('esper.saveEffect', { id: effectId, status: 'approved' })
    const [charm, flare] = testCampaign.getCharacter(ada).sheet.attacks
    performAction(
      testCampaign,
      ben,
      { build: createBuild({ effectIds: flare.effectIds, damage: 2 }) },
      HIT_ROLLS,
    )
    performAction(
      testCampaign,
      vesna,
      { build: createBuild({ isMental: true, mode: charm.mode, damage: 0 }) },
      HIT_ROLLS,
    )
    performAction(
      testCampaign,
      vesna,
      { build: createBuild({ isMental: true, mode: 'suggestion', damage: 0 }) },
      HIT_ROLLS,
    )
    performAction(testCampaign, vesna, { kind: 'weapon' }, { ...HIT_ROLLS, damage: '5' })
    performAction(testCampaign, vesna, { kind: 'use', targetIds: [], description: 'Lights a flare' })
    testCampaign.runCommand('esper.storePoints', { points: 4 })
    testCampaign.runCommand('turn.next')

    // Vesna dies by a collapse check, which a correction of the damage then voids.
    testCampaign.runCommand('damage.apply', { characterIds: [vesna], amount: 45 })
    const damageRef = getLastEventRef(testCampaign, 'harm')
    testCampaign.runCommand('turn.next')
    testCampaign.runCommand('esper.roll', { roll: 'collapse', characterId: vesna, dice: '9 9' })
    testCampaign.runCommand('esper.setCollapseResult', { state: 'dead' })
    testCampaign.runCommand('turn.next')
    testCampaign.runCommand('log.correct', {
      ...damageRef,
      correctedAmounts: [{ characterId: vesna, amount: 1 }],
    })

    testCampaign.runCommand('turn.beginOffTurnAction', { characterId: ada })
    performAction(testCampaign, ben, { build: createBuild({ damage: 2 }) }, HIT_ROLLS)
    testCampaign.runCommand('turn.next')
    testCampaign.runCommand('damage.apply', {
      characterIds: testCampaign.encounter.turnOrder.slice(-1),
      amount: 45,
    })
    testCampaign.runCommand('esper.check', {
      characterId: ada,
      stat: 'social',
      dice: '4 5',
      opponent: { characterId: ben, stat: 'social', dice: '6 7' },
    })
    testCampaign.runCommand('esper.overrule', getLastEventRef(testCampaign, 'check'))
  },

  beginAction(testCampaign, characterId, targetId) {
    if (testCampaign.turn.state.collapse)
      testCampaign.runCommand('esper.roll', { roll: 'collapse', characterId, dice: '2 3' })
    testCampaign.runCommand('track.set', { characterId: targetId, tracks: { stored: 8 } })
    testCampaign.runCommand('esper.rollPower', { dice: '9 9 9' })
    const areaPlacement = { shape: 'circle', point: { x: 5, y: 5 } }
    const actionId = performAction(
      testCampaign,
      targetId,
      { areaPlacement, costOverride: 1, build: createBuild({ area: 1, damage: 5 }) },
      HIT_ROLLS,
    )
    testCampaign.runCommand('esper.defend', { actionId, characterId: targetId, damageToNegate: 1 })
    testCampaign.runCommand('esper.override', {
      actionId,
      characterId: targetId,
      hitOverride: true,
      damageOverride: 3,
    })
    testCampaign.runCommand('esper.storePoints', { points: 2 })
    performAction(testCampaign, targetId, {}, HIT_ROLLS)
    performAction(testCampaign, targetId, { build: createBuild({ effectIds: ['trip'], damage: 1 }) })
  },

  finishCampaign(testCampaign, { ada, ben }) {
    testCampaign.runCommand('esper.check', {
      characterId: ada,
      stat: 'social',
      dice: '4 5',
      opponent: { characterId: ben, stat: 'social', dice: null, isAwaited: true },
    })
    testCampaign.runCommand('esper.saveEffect', { id: 'trip', status: 'rejected' })
    testCampaign.runCommand('damage.apply', { characterIds: [testCampaign.turn.characterId], amount: 45 })
  },
}
