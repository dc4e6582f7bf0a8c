import * as fc from 'fast-check'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { expect, test } from 'vitest'
import { BoardSimulation } from '../../../../tests/support/board-simulation'
import { TestCampaign } from '../../../../tests/support/test-campaign'
import { expandPlanMembers } from '../../../encounter/planned-combatants'
import { createEmptyBuild } from '../price-book/builds'
import { buildSimulationInput } from './profiles'
import { CombatSimulation } from './simulation'

const RUN_COUNT = Number(process.env.SEED_COUNT ?? 120)
const MAX_ROUNDS = 8
const SIDES = ['Party', 'Foes', 'Cult']

const createIntegerArbitrary = (min, max) => fc.integer({ min, max })
const createRareArbitrary = (rareArbitrary, defaultValue) =>
  fc.oneof({ weight: 3, arbitrary: fc.constant(defaultValue) }, rareArbitrary)
const rareFlagArbitrary = createRareArbitrary(fc.constant(true), false)

const conditionRulesArbitrary = fc.record({
  modifier: createIntegerArbitrary(-3, 2),
  damage: fc.constantFrom(0, 2, 9),
  skipsTurn: rareFlagArbitrary,
  cannotDodge: rareFlagArbitrary,
  duration: fc.constantFrom(
    { type: 'removed' },
    { type: 'rounds', rounds: 1 },
    { type: 'rounds', rounds: 3 },
    { type: 'start', combatantId: null },
    { type: 'end', combatantId: null },
  ),
})
const attackArbitrary = fc.record({
  effectIds: fc.subarray(['trip', 'stun', 'hold-fast'], { maxLength: 2 }),
  range: createRareArbitrary(createIntegerArbitrary(1, 5), 0),
  area: createRareArbitrary(createIntegerArbitrary(1, 2), 0),
  isMental: rareFlagArbitrary,
  damage: fc.constantFrom('rest', 'rest', 'least', 6),
})
const characterArbitrary = fc.record({
  sheet: fc.record({
    physical: createIntegerArbitrary(2, 12),
    mental: createIntegerArbitrary(6, 14),
    coordination: createIntegerArbitrary(9, 12),
    level: createIntegerArbitrary(0, 5),
    maxHp: createIntegerArbitrary(8, 40),
    armour: createRareArbitrary(createIntegerArbitrary(1, 4), 0),
    minion: rareFlagArbitrary,
    harmless: createRareArbitrary(fc.boolean(), false),
    weapons: fc.subarray(['1d10+2', '2d6+1d4-5', '4'].map((damage) => ({ name: 'Club', skill: '', damage }))),
  }),
  profile: fc.record({ role: fc.constantFrom('pc', 'npc', 'npc'), template: rareFlagArbitrary }),
  attacks: fc.array(attackArbitrary, { maxLength: 2 }),
  tracks: fc.record({
    wounds: createRareArbitrary(createIntegerArbitrary(1, 45), 0),
    stored: createRareArbitrary(createIntegerArbitrary(1, 25), 0),
  }),
  fallenTrack: createRareArbitrary(fc.constantFrom('dead', 'unconscious', null), null),
  conditions: fc.array(
    fc.tuple(fc.constantFrom('Stunned', 'Burning'), conditionRulesArbitrary, rareFlagArbitrary),
    {
      maxLength: 2,
    },
  ),
  members: fc.array(
    fc.record({
      count: createRareArbitrary(createIntegerArbitrary(2, 3), 1),
      side: fc.constantFrom('Party', 'party', 'Foes', 'FOES', 'Cult'),
      hidden: rareFlagArbitrary,
      reserve: rareFlagArbitrary,
      grouped: fc.boolean(),
    }),
    { minLength: 1, maxLength: 2 },
  ),
})
const scenarioArbitrary = fc.record({
  characters: fc.array(characterArbitrary, { minLength: 2, maxLength: 4 }),
  kinds: fc.record(
    { tripped: conditionRulesArbitrary, stunned: conditionRulesArbitrary, held: conditionRulesArbitrary },
    { requiredKeys: [] },
  ),
  rulings: fc.record({
    turnOrder: fc.constantFrom('once', 'plain', 'every round'),
    ties: fc.constantFrom('defender', 'attacker'),
  }),
  preparedSides: fc.subarray(SIDES),
  reserveRound: fc.constantFrom(null, 1, 2, 3),
  hasEarlierEncounter: fc.boolean(),
  offTurnAction: createRareArbitrary(fc.constantFrom('rolled', 'not rolled'), null),
  seed: fc.nat(),
})

function addCharacter(testCampaign, planId, { sheet, profile, attacks, members }, index) {
  const characterId = testCampaign.addCharacter(`Character ${index}`, sheet, {
    ...profile,
    rollMode: 'typed',
  })
  for (const [attackIndex, attack] of attacks.entries())
    testCampaign.runCommand('esper.saveAttack', {
      characterId,
      attack: { ...createEmptyBuild(), name: `Attack ${attackIndex}`, ...attack },
    })
  // The first player character is left unlisted, to join with the party.
  if (index === 0 && profile.role === 'pc') return characterId
  // `plan.add` creates a new member only if the character's earlier members are hidden.
  const memberIds = members.map(() => {
    const [memberId] = testCampaign.runCommand('plan.add', { planId, characterId })
    testCampaign.runCommand('plan.editMember', { planId, memberId, hidden: true })
    return memberId
  })
  memberIds.forEach((memberId, memberIndex) =>
    testCampaign.runCommand('plan.editMember', { planId, memberId, ...members[memberIndex] }),
  )
  return characterId
}

function applyStartingState(testCampaign, characterId, { tracks, fallenTrack, conditions }) {
  if (testCampaign.encounter) testCampaign.runCommand('combatant.join', { characterId })
  testCampaign.runCommand('track.set', { characterId, tracks })
  for (const [name, rules, isSecret] of conditions)
    testCampaign.runCommand('condition.add', {
      characterIds: [characterId],
      kind: { name, ...rules },
      secret: isSecret,
    })
  if (fallenTrack === 'dead') testCampaign.runCommand('track.set', { characterId, tracks: { dead: 1 } })
  if (fallenTrack === 'unconscious' && !testCampaign.getHealth(characterId).isDown)
    testCampaign.runCommand('esper.knockOut', { characterIds: [characterId] })
}

function createCampaign({ characters, kinds, rulings, hasEarlierEncounter, offTurnAction }) {
  const testCampaign = new TestCampaign()
  for (const [key, value] of Object.entries(rulings)) testCampaign.runCommand('ruling.set', { key, value })
  for (const [id, rules] of Object.entries(kinds))
    testCampaign.runCommand('conditionKind.save', {
      id,
      kind: { ...testCampaign.campaign.conditionKinds[id], ...rules },
    })
  // Conditions get an expiry only in an encounter. `plan.start` pauses it, and carries them over.
  if (hasEarlierEncounter) testCampaign.runCommand('encounter.start')
  const [planId] = testCampaign.runCommand('plan.create')
  const characterIds = characters.map((character, index) =>
    addCharacter(testCampaign, planId, character, index),
  )
  for (const [index, characterId] of characterIds.entries())
    if (!testCampaign.getCharacter(characterId).template)
      applyStartingState(testCampaign, characterId, characters[index])
  const actor = testCampaign.getCharacter(characterIds[0])
  if (offTurnAction && !actor.template && !testCampaign.getHealth(actor.id).isDown && actor.sheet.level > 0) {
    testCampaign.runCommand('turn.beginOffTurnAction', { characterId: actor.id })
    if (offTurnAction === 'rolled') testCampaign.runCommand('esper.rollPower', { dice: null })
  }
  return { testCampaign, planId }
}

function createDieRoller(seed) {
  const random = xoroshiro128plus(seed)
  return (sides) => uniformInt(random, 1, sides)
}

function runSimulation({ campaign }, planId, { preparedSides, reserveRound, seed }) {
  const tactics = new Map(preparedSides.map((side) => [side.toUpperCase(), 'as prepared']))
  const simulationInput = buildSimulationInput(
    campaign,
    expandPlanMembers(campaign.characters, campaign.plans[planId]),
    tactics,
    reserveRound,
  )
  const simulation = new CombatSimulation(
    simulationInput,
    simulationInput.profiles.map(({ side }) => SIDES.indexOf(side)),
    createDieRoller(seed),
  )
  const winner = SIDES[simulation.runToCompletion(MAX_ROUNDS)] ?? null
  return {
    states: simulation.combatants.map(({ hp, state }) => ({ hp, state })),
    roundCount: simulation.round,
    winner,
  }
}

test('with the same dice, the board and the forecast give the same HP, states, round count and winner', async () => {
  const roundCounts = new Set()
  await fc.assert(
    fc.property(fc.noBias(scenarioArbitrary), (input) => {
      const { testCampaign, planId } = createCampaign(input)
      const actual = runSimulation(testCampaign, planId, input)
      const expected = new BoardSimulation(testCampaign, {
        ...input,
        rollDie: createDieRoller(input.seed),
        maxRounds: MAX_ROUNDS,
      }).runToCompletion(planId)
      expect(actual).toEqual(expected)
      roundCounts.add(expected.roundCount)
    }),
    { seed: 1, numRuns: RUN_COUNT, endOnFailure: true },
  )
  expect(roundCounts.size).toBe(MAX_ROUNDS + 1)
})
