// The last migration step. The other steps read and write format 1's key names, and this one renames them all.
import type { LegacyJson } from './types'

/**
 * Maps each format 1 key to its new name, to the map of its value, or to both.
 * A map applies to each item of an array, and `'*'` matches every key of a record.
 */
interface KeyMap {
  [key: string]: string | KeyMap | [newKey: string, valueMap: KeyMap]
}

/** Returns a copy of `value` with its keys renamed by `keyMap`. Keys that it does not list are kept. */
function renameKeys<Value>(value: Value, keyMap: KeyMap): Value {
  if (Array.isArray(value)) return value.map((item) => renameKeys(item, keyMap)) as Value
  if (typeof value !== 'object' || value === null) return value
  const entries = Object.entries(value).map(([key, child]) => {
    const mapping = (Object.hasOwn(keyMap, key) ? keyMap[key] : keyMap['*']) ?? key
    if (typeof mapping === 'string') return [mapping, child]
    return Array.isArray(mapping)
      ? [mapping[0], renameKeys(child, mapping[1])]
      : [key, renameKeys(child, mapping)]
  })
  return Object.fromEntries(entries)
}

const CHARACTER_REF: KeyMap = { pc: 'isPc' }
const WITH_CHARACTER: KeyMap = { who: ['character', CHARACTER_REF] }
const ROLL: KeyMap = { typed: 'isManual' }
const WITH_ROLL: KeyMap = { roll: ROLL }
const FORMULA_ROLL: KeyMap = { rolls: ROLL }
const WITH_DURATION: KeyMap = { lasts: ['duration', { until: 'type', of: 'combatantId' }] }
const CONDITION: KeyMap = {
  giver: 'sourceId',
  ends: ['expiry', { encounter: 'encounterId', edge: 'boundary', of: 'combatantId' }],
}
const CHANGE: KeyMap = {
  ...WITH_CHARACTER,
  by: 'delta',
  now: 'value',
  requested: 'requestedDelta',
  condition: CONDITION,
}
const HEALTH_SNAPSHOT: KeyMap = {
  muster: ['healthSnapshot', { ...WITH_CHARACTER, now: 'current', down: 'isDown' }],
}
const BATTLE_MAP: KeyMap = { isOn: 'isEnabled' }

const ATTACK_BUILD: KeyMap = { effects: 'effectIds', mental: 'isMental' }
const RANGE_CHART: KeyMap = { mostPoints: 'maxPoints' }
/** The value of any sheet field. Only `attacks` and `rangeChart` have these keys, and no field itself is renamed. */
const SHEET_FIELD_VALUE: KeyMap = { ...ATTACK_BUILD, ...RANGE_CHART }
const COLLAPSE_CHECK: KeyMap = { ...WITH_ROLL, target: 'targetNumber', max: 'maxHp', ruled: 'stateOverride' }
const POWER_ROLL: KeyMap = {
  ...WITH_ROLL,
  stored: 'storedPoints',
  backlash: 'hasBacklash',
  ruled: 'poolOverride',
}
const ATTACK_TARGET: KeyMap = {
  ...WITH_ROLL,
  ...WITH_CHARACTER,
  stance: [
    'defenderSnapshot',
    {
      conditions: 'conditionModifiers',
      stored: 'storedPoints',
      controlled: 'isControlled',
      forewarned: 'isForewarned',
    },
  ],
  conditions: CONDITION,
  negate: 'damageToNegate',
  defence: 'defenceDescription',
  hit: 'hitOverride',
  damage: 'damageOverride',
}
const ESPER_ACTION: KeyMap = {
  ...WITH_ROLL,
  damageRoll: FORMULA_ROLL,
  ties: 'tieWinner',
  control: [
    'controlRulings',
    { length: 'trackLength', gain: 'hitGain', loss: 'missLoss', minute: 'unixMinute' },
  ],
}
const CHECK_ROLL: KeyMap = { ...WITH_ROLL, ...WITH_CHARACTER, target: 'targetNumber' }
const DECLARATION: KeyMap = {
  build: ATTACK_BUILD,
  weapon: 'weaponIndex',
  targets: 'targetIds',
  cost: 'costOverride',
  denied: 'dodgeDeniedIds',
  words: 'description',
  rolled: 'requiresRoll',
  plausibility: 'suggestionPlausibility',
  simple: 'isSimple',
}

const SKILL_REQUEST: KeyMap = { skill: 'skillIndex', also: 'secondSkillIndex' }
const PASSIVE_AND_EFFECT_ROLLS: KeyMap = {
  passive: WITH_ROLL,
  dieRoll: FORMULA_ROLL,
  wantsDie: 'usesEffectDie',
  deals: 'dealsDamage',
}
const PSI_ACTION: KeyMap = {
  ...PASSIVE_AND_EFFECT_ROLLS,
  ...WITH_ROLL,
  naturals: 'naturalsRule',
  control: 'controlRule',
  asked: [
    'request',
    {
      ...SKILL_REQUEST,
      against: ['opponent', { ...SKILL_REQUEST, who: 'characterId' }],
      task: 'taskId',
      power: 'powerIndex',
      words: 'description',
    },
  ],
  ruled: 'override',
  first: { ...WITH_CHARACTER, ...WITH_ROLL },
  second: { ...WITH_CHARACTER, ...WITH_ROLL },
  counter: ['opponentRolls', PASSIVE_AND_EFFECT_ROLLS],
  wanted: 'requestedLevel',
  words: 'description',
  owed: 'owedCheckCount',
  focus: { ...WITH_ROLL, burns: 'burnCount' },
  level: { ...WITH_ROLL, burns: 'burnCount' },
}
const PSI_ACTION_EVENT: KeyMap = { ...WITH_CHARACTER, ...WITH_ROLL, action: PSI_ACTION }
const PSI_D20_EVENT: KeyMap = { ...PSI_ACTION_EVENT, ruled: 'override' }
const PSI_POWER_EVENT: KeyMap = {
  ...PSI_D20_EVENT,
  words: 'description',
  target: 'targetNumber',
  rolled: 'rolledLevel',
  reached: 'reachedLevel',
  wanted: 'requestedLevel',
}
const WITH_SEQUENCE_BY_ID: KeyMap = { '*': { order: 'sequence' } }

const GAME_KEYS: Record<string, { turnState: KeyMap; gameData: KeyMap; eventData: KeyMap }> = {
  esper: {
    turnState: {
      ...WITH_CHARACTER,
      footing: 'turnMode',
      collapse: COLLAPSE_CHECK,
      power: POWER_ROLL,
      actions: { ...ESPER_ACTION, declared: ['declaration', DECLARATION], targets: ATTACK_TARGET },
      improvised: 'improvisedEffectIds',
    },
    gameData: { effects: { '*': { condition: WITH_DURATION } } },
    eventData: {
      collapse: { ...WITH_CHARACTER, ...COLLAPSE_CHECK },
      power: { ...WITH_CHARACTER, ...POWER_ROLL },
      charge: { ...WITH_CHARACTER, left: 'remainingPoints', stores: 'pointsToStore' },
      payment: WITH_CHARACTER,
      attack: {
        ...WITH_CHARACTER,
        ...ESPER_ACTION,
        words: 'description',
        plausibility: 'suggestionPlausibility',
        target: ATTACK_TARGET,
        blow: [
          'hitResult',
          {
            hit: 'isHit',
            dodged: 'hasDodgeRoll',
            force: 'rawDamage',
            negated: 'negatedDamage',
            spent: 'spentPoints',
          },
        ],
      },
      use: { ...WITH_CHARACTER, ...WITH_ROLL, words: 'description' },
      check: { first: CHECK_ROLL, second: CHECK_ROLL, ties: 'tieWinner', ruled: 'successOverride' },
    },
  },
  psi: {
    turnState: { ...WITH_CHARACTER, deeds: ['actions', PSI_ACTION] },
    gameData: { owedBurns: { '*': WITH_SEQUENCE_BY_ID } },
    eventData: {
      skill: PSI_D20_EVENT,
      attribute: { ...PSI_D20_EVENT, naturals: 'naturalsRule' },
      passive: { ...PSI_ACTION_EVENT, adds: 'effectBonus' },
      contest: { action: PSI_ACTION, sides: CHARACTER_REF, isRuled: 'isOverridden' },
      effect: { ...PSI_ACTION_EVENT, rolled: ['formulaRoll', FORMULA_ROLL] },
      blow: { action: PSI_ACTION, sides: CHARACTER_REF, gain: 'damage', correctionBeforeVoid: CHANGE },
      focus: PSI_POWER_EVENT,
      level: PSI_POWER_EVENT,
      burn: { ...PSI_ACTION_EVENT, burns: 'burnCount' },
      aftermath: { ...WITH_CHARACTER, ...WITH_ROLL, naturals: 'naturalsRule' },
      rest: WITH_CHARACTER,
    },
  },
}

const SHARED_EVENT_DATA: KeyMap = {
  end: { ...HEALTH_SNAPSHOT, rounds: 'roundCount', lost: 'lostResources' },
  round: HEALTH_SNAPSHOT,
  move: { ...WITH_CHARACTER, move: 'status' },
  initiative: { ...WITH_CHARACTER, ...WITH_ROLL, sum: 'breakdown' },
  roll: { result: FORMULA_ROLL },
  harm: { ...WITH_CHARACTER, from: 'conditionName', giver: ['source', CHARACTER_REF] },
  adjustment: WITH_CHARACTER,
  condition: WITH_CHARACTER,
  sheet: {
    ...WITH_CHARACTER,
    edits: { was: ['previous', SHEET_FIELD_VALUE], now: ['current', SHEET_FIELD_VALUE] },
  },
  ruling: { was: 'previous', now: 'current' },
  correction: {
    event: 'eventId',
    of: ['subject', WITH_CHARACTER],
    wounds: { ...WITH_CHARACTER, by: 'delta' },
  },
}

/** Only an esper sheet has the keys under `sheet`. */
const CHARACTER: KeyMap = {
  away: 'isAbsent',
  dice: 'rollMode',
  sheet: { rangeChart: RANGE_CHART, attacks: ATTACK_BUILD },
  conditions: { '*': CONDITION },
}

export const renameEventKeys = (gameId: string, event: LegacyJson): LegacyJson =>
  renameKeys(event, {
    order: 'sequence',
    at: 'timestamp',
    encounter: 'encounterId',
    isFelt: 'hasPublicEffects',
    people: ['participants', CHARACTER_REF],
    changes: CHANGE,
    data: SHARED_EVENT_DATA[event.kind] ?? GAME_KEYS[gameId]?.eventData[event.kind] ?? {},
  })

/** Renames the state's keys, except those of the events that its turns hold. */
export function renameStateKeys(state: LegacyJson): LegacyJson {
  const { turnState = {}, gameData = {} } = GAME_KEYS[state.game] ?? {}
  const turn: KeyMap = { who: 'characterId', play: ['state', turnState] }
  const encounter: KeyMap = {
    plan: 'planId',
    ordered: 'hasTurnOrder',
    order: 'turnOrder',
    combatants: { '*': { group: 'groupId', joined: 'joinIndex', delayed: ['delayedTurn', turn] } },
    copies: ['instances', { '*': CHARACTER }],
    turn,
    map: BATTLE_MAP,
  }
  const plan: KeyMap = {
    place: 'sortIndex',
    night: 'gameNightId',
    members: { '*': { place: 'sortIndex', character: 'characterId' } },
    map: BATTLE_MAP,
    prepared: 'gameData',
  }
  return renameKeys(state, {
    characters: { '*': CHARACTER },
    encounters: { '*': encounter },
    active: 'activeEncounterId',
    filed: ['completedEncounters', { '*': { plan: 'planId', rounds: 'roundCount' } }],
    aside: ['offTurnAction', turn],
    nights: ['gameNights', { '*': { place: 'sortIndex' } }],
    plans: { '*': plan },
    conditionKinds: { '*': WITH_DURATION },
    book: ['gameData', gameData],
    overlays: ['eventOverrides', { '*': { wording: 'publicText', corrected: ['correctedChanges', CHANGE] } }],
  })
}

export const renameRosterKeys = (file: LegacyJson): unknown =>
  renameKeys(file, { characters: CHARACTER, luggage: ['dependencies', { condition: WITH_DURATION }] })
