import { getSidePart } from '@core/games/psi/turn/resolve'
import { createConditionKind } from '@core/queries/durations'
import { findActiveNight } from '@core/queries/nights'
import { gameDefinitions } from '@core/runtime/game-registry'
import { catchUserError } from '@core/util/errors'
import { createBuild } from './duel-fixture'
import { TestCampaign } from './test-campaign'

/**
 * Input generators for the shared commands, valid or not. `pick` selects a random item of a list, so a repeated
 * item has a higher weight.
 */
function createSharedGenerators(testCampaign, pick) {
  const pickCharacterId = () =>
    pick([...(testCampaign.encounter?.turnOrder ?? []), pick(Object.keys(testCampaign.campaign.characters))])
  const pickCharacterIds = () => [pickCharacterId(), pickCharacterId()].slice(pick([0, 1, 1]))
  const pickBoolean = () => pick([true, false])
  const pickDuration = () =>
    pick([
      { type: 'removed' },
      { type: 'rounds', rounds: pick([1, 2]) },
      { type: pick(['start', 'end']), combatantId: pick([null, pickCharacterId()]) },
    ])
  const pickWaitRef = () => ({ waitId: pick(Object.keys(testCampaign.campaign.waitingTurns ?? {})) })
  const pickAwaitedRoll = () => pick(Object.values(testCampaign.campaign.awaitedRolls ?? {}))
  const generators = {
    'turn.next': () => ({}),
    'turn.delay': () => ({}),
    'wait.begin': () => ({}),
    'wait.resume': pickWaitRef,
    'initiative.wait': () => ({}),
    'awaitedRoll.answer': () => {
      const { id, rollers = [] } = pickAwaitedRoll() ?? {}
      return { awaitedRollId: id, characterId: pick(rollers)?.character.id, dice: null }
    },
    'turn.beginOffTurnAction': () => ({ characterId: pickCharacterId() }),
    'order.move': () => ({ characterId: pickCharacterId(), beforeId: pick([null, pickCharacterId()]) }),
    'initiative.roll': () => ({ characterId: pickCharacterId(), dice: null }),
    'combatant.join': () => ({
      characterId: pick(Object.keys(testCampaign.campaign.characters)),
      count: pick([1, 1, 2]),
      reserve: pick([false, false, true]),
      grouped: pickBoolean(),
      firstTurn: pick(['now', 'next round']),
    }),
    'combatant.leave': () => ({ characterIds: pickCharacterIds() }),
    'combatant.arrive': () => ({ characterIds: pickCharacterIds() }),
    'combatant.hide': () => ({ characterIds: pickCharacterIds(), hidden: pickBoolean() }),
    'combatant.group': () => ({ characterIds: pickCharacterIds(), grouped: pickBoolean() }),
    'damage.apply': () => ({ characterIds: pickCharacterIds(), amount: pick([1, 9, 30]) }),
    'damage.heal': () => ({ characterIds: pickCharacterIds(), amount: pick([5, 60]) }),
    'condition.add': () => ({
      characterIds: pickCharacterIds(),
      kind: {
        ...createConditionKind(pick(['Slow', 'Lost'])),
        skipsTurn: pick([false, false, true]),
        damage: pick([0, 0, 3]),
        duration: pickDuration(),
      },
    }),
    'character.edit': () => ({
      characterId: pickCharacterId(),
      profile: { name: pick(['Thug', 'Thug 2', 'Ada']) },
    }),
  }
  const rareGenerators = {
    'encounter.start': () => ({}),
    'encounter.end': () => ({}),
    'encounter.setTurnOrder': () => ({ hasTurnOrder: !testCampaign.encounter?.hasTurnOrder }),
    'clock.save': () => ({
      id: 'clock',
      name: 'Alarm',
      goal: pick([2, 6]),
      isPublic: pickBoolean(),
      scope: pick(['scene', 'campaign']),
    }),
    'character.reveal': () => ({ characterId: pickCharacterId() }),
    'playerView.showHandout': () => ({
      title: '',
      sourceName: 'qqnote',
      blocks: [{ type: 'paragraph', spans: [{ text: 'A letter' }] }],
    }),
    'clock.tick': () => ({ id: 'clock', delta: pick([1, 3, -1]) }),
    'check.rollGroup': () => ({
      skillName: pick(['', 'Search']),
      stat: pick(gameDefinitions[testCampaign.campaign.game].checks.stats),
      rollers: pickCharacterIds().map((characterId) => ({
        characterId,
        dice: pick([null, '7']),
        isAwaited: pickBoolean(),
      })),
    }),
    'awaitedRoll.cancel': () => ({ awaitedRollId: pickAwaitedRoll()?.id }),
    'reminder.add': () => ({ round: pick([1, 2, 4]), text: 'Guards' }),
    [findActiveNight(testCampaign.campaign) ? 'night.end' : 'night.begin']: () =>
      findActiveNight(testCampaign.campaign)
        ? {
            endsEncounter: pickBoolean(),
            dayCount: pick([0, 1]),
            awards: { [pick(Object.keys(testCampaign.campaign.characters))]: 2 },
          }
        : {},
    'encounter.resume': () => ({ id: pick([null, ...Object.keys(testCampaign.campaign.encounters)]) }),
    'character.delete': () => ({ characterIds: [pickCharacterId()] }),
    'character.create': () => ({ profile: { name: 'Bo' } }),
  }
  const nextTurnGenerator = ['turn.next', generators['turn.next']]
  return {
    pickCharacterId,
    pickCharacterIds,
    pickBoolean,
    commandGenerators: [
      ...Object.entries(generators),
      nextTurnGenerator,
      nextTurnGenerator,
      nextTurnGenerator,
      nextTurnGenerator,
      pick([
        ['wait.resume', pickWaitRef],
        ['wait.cancel', pickWaitRef],
        ['wait.skipTurns', () => ({})],
      ]),
      pick(Object.entries(rareGenerators)),
      nextTurnGenerator,
    ],
  }
}

const SAMPLED_EFFECT_IDS = ['trip', 'stun', 'hold-fast', 'shove', 'short-circuit']

function createEsperGenerators(testCampaign, pick, { pickCharacterId, pickCharacterIds, pickBoolean }) {
  const pickAction = () => pick(testCampaign.turn?.state.actions ?? [])
  const pickTargetRef = () => ({
    actionId: pickAction()?.id,
    characterId: pick(pickAction()?.targets ?? [])?.character.id,
  })
  const pickDice = (count) => Array.from({ length: count }, () => pick([1, 2, 3, 5, 8, 10])).join(' ')
  const pickEffectIds = () =>
    [pick(SAMPLED_EFFECT_IDS), pick(Object.keys(testCampaign.campaign.gameData.effects).slice(-2))].slice(
      pick([0, 1, 1, 2]),
    )
  const powerRollGenerator = [
    'esper.rollPower',
    () => ({
      dice: pick([null, null, pickDice(3), pickDice(3), '12']),
      hasBacklash: pick([null, pickBoolean()]),
    }),
  ]
  const actionGenerator = [
    'esper.declareAction',
    () => ({
      kind: pick(['attack', 'attack', 'use']),
      build: createBuild({
        name: 'X',
        range: pick([0, 2]),
        area: pick([0, 1, 1]),
        effectIds: pickEffectIds(),
        damage: pick(['rest', 'least', 3]),
        mode: pick([null, null, null, 'control', 'control', 'suggestion']),
      }),
      suggestionPlausibility: pick(['subtle', 'ordinary']),
      areaPlacement: pick([null, { shape: pick(['circle', 'line', 'cone']), point: { x: 25, y: 4 } }]),
      waivesMapLimits: pick([true, true, false]),
      targetIds: pickCharacterIds(),
      allowsExtraAction: pickBoolean(),
      amendedActionId: pick([undefined, pickAction()?.id]),
    }),
  ]
  return [
    ...Array(3).fill(powerRollGenerator),
    ...Array(4).fill(actionGenerator),
    ['esper.roll', () => ({ roll: 'collapse', characterId: pickCharacterId(), dice: null })],
    ['esper.roll', () => ({ roll: pick(['accuracy', 'dodge']), ...pickTargetRef(), dice: pickDice(2) })],
    ['esper.defend', () => ({ ...pickTargetRef(), damageToNegate: pick([0, 1, 1]) })],
    pick([
      ['wait.begin', () => ({})],
      ['esper.withdraw', () => ({ actionId: pickAction()?.id })],
      ['esper.withdraw', () => ({ actionId: pickAction()?.id })],
    ]),
    pick([
      ['esper.knockOut', () => ({ characterIds: [pickCharacterId()] })],
      ['esper.dropCollapse', () => ({})],
    ]),
    ['esper.storePoints', () => ({ points: pick([0, 3, 8]) })],
    ['esper.improvise', () => ({ name: 'Idea', size: 'small' })],
    pick([
      ['esper.allowAgain', () => ({ id: Object.keys(testCampaign.campaign.gameData.effects).at(-1) })],
      [
        'esper.priceEffect',
        () => ({
          characterId: pickCharacterId(),
          name: 'Priced',
          size: 'large',
          kind: 'benefit',
          condition: null,
        }),
      ],
      [
        'esper.ruleOnIdea',
        () => ({
          characterId: pickCharacterId(),
          idea: { name: 'Proposed', description: '', kind: 'benefit', size: 'small' },
          ruling: pick(['small', 'large', 'rejected']),
        }),
      ],
    ]),
    [
      'esper.saveEffect',
      () => ({
        id: pick(SAMPLED_EFFECT_IDS),
        status: pick(['approved', 'approved', 'proposed', 'rejected']),
      }),
    ],
    ['ruling.set', () => ({ key: 'turnOrder', value: pick(['once', 'every round']) })],
    pick([
      ['map.set', () => ({ isEnabled: pickBoolean() })],
      ['esper.waiveDamage', () => ({ isWaived: pickBoolean() })],
      [
        'esper.saveEffect',
        () => ({ id: pick(SAMPLED_EFFECT_IDS), visibility: pick(['auto', 'public', 'gm']) }),
      ],
      [
        'ruling.set',
        () => ({ key: pick(['controlLength', 'squareYardsPerPoint']), value: pick([1, 2, 20]) }),
      ],
      ['conditionKind.delete', () => ({ id: pick(['tripped', 'held']) })],
    ]),
  ]
}

function createPsiGenerators(testCampaign, pick, { pickCharacterId, pickCharacterIds, pickBoolean }) {
  const pickActionId = () => pick(testCampaign.turn?.state.actions ?? [])?.id
  const pickDice = () => pick([null, '1', '9', '14', '19', '20'])
  const pickTaskId = () => pick([null, ...Object.keys(testCampaign.campaign.clocks)])
  const pickSide = () => pick(['first', 'first', 'second'])
  const pickEventRef = () => {
    const { id, encounterId } = pick(testCampaign.events.filter(({ data }) => data.actionId)) ?? {}
    return { eventId: id, encounterId }
  }
  const createAttackRequest = (targetId) => ({
    kind: 'skill',
    skillIndex: 0,
    attack: { weaponIndex: 0, targetId },
    opponent: pick([
      null,
      { characterId: targetId, skillIndex: 0, attributeCheck: { attribute: 'speed', multiple: 3 } },
    ]),
  })
  const pickRequest = () =>
    pick([
      { kind: 'use', powerIndex: 0, level: pick([0, 2, 3]) },
      { kind: 'use', powerIndex: 0, level: 3 },
      {
        kind: 'skill',
        skillIndex: 0,
        taskId: pickTaskId(),
        opponent: pick([null, { characterId: pickCharacterId(), skillIndex: 0 }]),
      },
      { kind: 'attribute', attribute: 'will', multiple: 3 },
      createAttackRequest(pickCharacterId()),
    ])
  const requestGenerator = [
    'psi.requestRoll',
    () => ({
      characterId: pick([testCampaign.turn?.characterId, pickCharacterId()]),
      request: pickRequest(),
      dice: pickDice(),
    }),
  ]
  const rollGenerator = [
    'psi.roll',
    () => ({
      actionId: pickActionId(),
      roll: pick([
        'first',
        'second',
        'damage',
        'focus',
        'level',
        'level',
        ...['passive', 'effect'].map((part) => getSidePart(pickSide(), part)),
      ]),
      dice: pickDice(),
    }),
  ]
  const burnGenerator = [
    'psi.burn',
    () => ({ actionId: pickActionId(), roll: pick(['focus', 'level']), burnCount: pick([0, 1, 2]) }),
  ]
  return [
    ...Array(2).fill(requestGenerator),
    ...Array(3).fill(rollGenerator),
    ...Array(3).fill(burnGenerator),
    pick([
      ['wait.begin', () => ({})],
      ['psi.awaitRoll', () => ({ characterId: pickCharacterId(), request: pickRequest() })],
    ]),
    ['psi.changeRequest', () => ({ actionId: pickActionId(), request: pickRequest() })],
    ['psi.throwIn', () => ({ actionId: pickActionId(), side: 'first', throwsIn: pickBoolean() })],
    [
      'psi.setPassivePower',
      () => ({ actionId: pickActionId(), side: pickSide(), powerIndex: pick([0, null]) }),
    ],
    ['psi.override', () => ({ actionId: pickActionId(), succeeds: pick([true, false, null]) })],
    pick([
      ['psi.setEffectDie', () => ({ actionId: pickActionId(), side: pickSide(), usesEffectDie: true })],
      [
        'psi.setDealsDamage',
        () => ({ actionId: pickActionId(), side: pickSide(), dealsDamage: pickBoolean() }),
      ],
    ]),
    pick([
      ['psi.overrule', pickEventRef],
      ['psi.rollLateEffectDie', () => ({ ...pickEventRef(), dice: null, dealsDamage: pickBoolean() })],
      ['psi.rollLateLevel', () => ({ ...pickEventRef(), dice: pickDice() })],
      ['psi.changeBurn', () => ({ ...pickEventRef(), burnCount: pick([0, 1, 2]) })],
      [
        'psi.setAttackRoll',
        () => ({ ...pickEventRef(), rollName: pick(['first', 'second', 'damage']), dice: pickDice() }),
      ],
      ['psi.retype', () => ({ ...pickEventRef(), dice: pickDice() })],
    ]),
    ['psi.withdraw', () => ({ actionId: pickActionId() })],
    ['psi.rollAfterEffects', () => ({ rolls: [{ characterId: pickCharacterId(), dice: null }] })],
    ['psi.awaitAfterEffects', () => ({ characterId: pickCharacterId() })],
    ['psi.rest', () => ({ characterIds: pickCharacterIds() })],
    [
      'clock.save',
      () => ({
        kind: 'task',
        id: 'task',
        name: 'Task',
        goal: 30,
        progress: pick([undefined, 0, 5]),
        isPublic: pickBoolean(),
      }),
    ],
  ]
}

const PSYCHIC_SHEET = {
  psi: 4,
  skills: [{ name: 'Repair', score: 26, attribute: 'wit' }],
  armour: 1,
  weapons: [{ name: 'Wrench', skill: 'Repair', damage: 'd6', addsEffectDie: false }],
  powers: [{ name: 'Read', talent: 'mechanical' }],
}

/** Runs random commands, and calls `onCommand` after each one that succeeds. */
export function runRandomCommands(game, seed, attemptCount, onCommand, excludedCommands = []) {
  const testCampaign = new TestCampaign(game, seed)
  const { rollDie } = testCampaign.environment
  const pick = (list) => list[rollDie(list.length || 1) - 1]
  const sheet = game === 'esper' ? { level: 3, physical: 8, coordination: 12 } : PSYCHIC_SHEET
  for (const name of ['Ada', 'Ben']) testCampaign.addCharacter(name, sheet, { role: 'pc', rollMode: 'app' })
  testCampaign.addCharacter('Cass', sheet)
  testCampaign.addCharacter('Thug', game === 'esper' ? { ...sheet, minion: true } : sheet, { template: true })
  testCampaign.runCommand('encounter.start')
  const startingState = {
    campaign: testCampaign.campaign,
    events: testCampaign.events,
    steps: testCampaign.steps.length,
  }
  for (let attemptIndex = 0; attemptIndex < attemptCount; attemptIndex++) {
    const sharedGenerators = createSharedGenerators(testCampaign, pick)
    const [name, generateInput] = testCampaign.encounter
      ? pick(
          testCampaign.turn && rollDie(4) > 1
            ? { esper: createEsperGenerators, psi: createPsiGenerators }[game](
                testCampaign,
                pick,
                sharedGenerators,
              )
            : sharedGenerators.commandGenerators,
        )
      : pick([['encounter.start', () => ({})], ...sharedGenerators.commandGenerators.slice(0, 3)])
    const previousState = testCampaign.campaign
    const input = generateInput()
    if (!excludedCommands.includes(name) && catchUserError(() => testCampaign.runCommand(name, input)).ok)
      onCommand({ testCampaign, name, input, previousState })
  }
  return { testCampaign, startingState }
}
