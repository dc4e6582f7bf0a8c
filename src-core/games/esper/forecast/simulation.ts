import { applyArmour } from '../../../dice/damage'
import { rollFormula } from '../../../dice/formula'
import { type DieRoller, rollDice, rollTotal } from '../../../dice/roll'
import type { Condition, ConditionKind } from '../../../model/character'
import { isConditionRenewedBy, listDamagingConditions } from '../../../queries/condition-rules'
import { createCondition, isExpiredAfterRound, isExpiredAtBoundary } from '../../../queries/durations'
import { filterEffectiveConditions } from '../../../queries/selectors'
import { compareRanks } from '../../../queries/turn-order'
import type { HealthState } from '../constants'
import { applyDefence, canDodge, getMaxNegatedDamage, isOpposedRollWon } from '../rules/attack'
import { CHECK_DICE, computeMargin } from '../rules/check'
import { getUnconfirmedState, isCollapseCheckDue, isDown, resolveCollapseCheck } from '../rules/health'
import { getMaxStorablePoints, getPowerDice, isBacklash, resolvePowerRoll } from '../rules/power'
import { computePointAllocation } from '../rules/pricing'
import type { AttackProfile, CombatantProfile, SimulationInput } from './profiles'
import { INITIAL_TURN_POSITION } from './starting-state'

export const MAX_ROUNDS = 100

/** A combatant's state during one simulation. Its condition arrays are replaced, never mutated. */
export interface SimulatedCombatant {
  id: string
  profile: CombatantProfile
  sideIndex: number
  hp: number
  storedPoints: number
  state: HealthState
  conditions: Condition[]
  effectiveConditions: Condition[]
  initiative: number
  lastTurnRound: number
  selfInflictedDamage: number
}

function sumConditionModifiers({ effectiveConditions }: SimulatedCombatant): number {
  let sum = 0
  for (const { modifier } of effectiveConditions) sum += modifier
  return sum
}

function setConditions(combatant: SimulatedCombatant, conditions: Condition[]): void {
  combatant.conditions = conditions
  combatant.effectiveConditions = conditions.length > 1 ? filterEffectiveConditions(conditions) : conditions
}

const isStanding = ({ state }: SimulatedCombatant): boolean => state === 'standing'

/** Simulates one encounter with the same rule functions as the commands, without events or undo. */
export class CombatSimulation {
  readonly combatants: SimulatedCombatant[]
  round = 0
  #turnOrder: SimulatedCombatant[]
  #hasConditions = false
  #isOver = false
  /** Caches each side's valid targets. Cleared when a combatant falls or arrives. */
  #enemiesBySide: (SimulatedCombatant[] | undefined)[] = []

  /** `sideIndexes` holds the side of each of `input.profiles`. */
  constructor(
    private input: SimulationInput,
    sideIndexes: readonly number[],
    private rollDie: DieRoller,
  ) {
    this.combatants = input.profiles.map((profile, index) => {
      const { id, hp, storedPoints, state, conditions } = profile.startingState
      const combatant: SimulatedCombatant = {
        id,
        profile,
        sideIndex: sideIndexes[index] ?? 0,
        hp,
        storedPoints,
        state,
        conditions,
        effectiveConditions: conditions,
        initiative: 0,
        lastTurnRound: 0,
        selfInflictedDamage: 0,
      }
      setConditions(combatant, conditions)
      this.#hasConditions ||= conditions.length > 0
      return combatant
    })
    this.#turnOrder = this.combatants
    this.#updateIsOver()
  }

  /** Returns the winning side's index, or null for a draw. `round` stays 0 if at most one side starts standing. */
  runToCompletion(maxRounds = MAX_ROUNDS): number | null {
    while (!this.#isOver && this.round < maxRounds) this.#simulateRound()
    return this.#isOver ? (this.combatants.find(isStanding)?.sideIndex ?? null) : null
  }

  #simulateRound(): void {
    if (this.#hasConditions) this.#expireConditions((condition) => isExpiredAfterRound(condition, this.round))
    this.round++
    this.#rollInitiative()
    for (const combatant of this.#turnOrder) {
      if (combatant.profile.firstRound > this.round) continue
      combatant.lastTurnRound = this.round
      this.#expireAtTurnBoundary(combatant, 'start')
      this.#takeTurn(combatant)
      if (!this.#isOver) this.#applyConditionDamage(combatant)
      if (this.#isOver) return
      this.#expireAtTurnBoundary(combatant, 'end')
    }
  }

  /** A reserve that has not arrived yet counts as standing for its side. */
  #updateIsOver(): void {
    const firstStanding = this.combatants.find(isStanding)
    this.#isOver = this.combatants.every(
      (combatant) => !isStanding(combatant) || combatant.sideIndex === firstStanding?.sideIndex,
    )
  }

  #setState(combatant: SimulatedCombatant, state: HealthState): void {
    if (combatant.state === state) return
    combatant.state = state
    this.#enemiesBySide = []
    this.#updateIsOver()
  }

  #applyConditionDamage(combatant: SimulatedCombatant): void {
    if (combatant.conditions.length === 0) return
    for (const { damage } of listDamagingConditions(
      combatant.effectiveConditions,
      combatant.state === 'dead',
    ))
      this.#applyDamage(combatant, damage)
  }

  /** Rolls for the combatants that arrive in this round, or for all present if `rollsEveryRound`. */
  #rollInitiative(): void {
    let hasRolled = false
    let previousInitiative = 0
    for (const combatant of this.combatants) {
      const { firstRound, initiative, sharesInitiative } = combatant.profile
      if (this.input.rollsEveryRound ? firstRound > this.round : firstRound !== this.round) continue
      if (!sharesInitiative)
        previousInitiative =
          initiative.stat + (initiative.dice ? rollTotal(this.rollDie, initiative.dice) : 0)
      combatant.initiative = previousInitiative
      hasRolled = true
    }
    if (!hasRolled) return
    this.#enemiesBySide = []
    this.#turnOrder = this.combatants.toSorted(
      (first, second) =>
        second.initiative - first.initiative ||
        compareRanks(first.profile.initiative.tieBreaks, second.profile.initiative.tieBreaks),
    )
  }

  #expireConditions(isExpired: (condition: Condition) => boolean): void {
    for (const combatant of this.combatants)
      if (combatant.conditions.length > 0 && combatant.conditions.some(isExpired))
        setConditions(
          combatant,
          combatant.conditions.filter((condition) => !isExpired(condition)),
        )
  }

  #expireAtTurnBoundary({ id }: SimulatedCombatant, boundary: 'start' | 'end'): void {
    if (this.#hasConditions)
      this.#expireConditions((condition) => isExpiredAtBoundary(condition, id, boundary, this.round))
  }

  #rollMargin(combatant: SimulatedCombatant, target: number): number | null {
    return computeMargin(target + sumConditionModifiers(combatant), rollTotal(this.rollDie, CHECK_DICE))
  }

  #applyDamage(combatant: SimulatedCombatant, damage: number): void {
    combatant.hp -= damage
    if (isStanding(combatant) && isDown(combatant.hp, combatant.state, combatant.profile.isMinion))
      this.#setState(combatant, 'unconscious')
  }

  #takeTurn(combatant: SimulatedCombatant): void {
    const { level, weapon, attacks, storesPoints, maxHp, physical, isMinion, isPc } = combatant.profile
    if (isCollapseCheckDue(combatant.hp, maxHp, combatant.state, isMinion)) {
      const rolledState = resolveCollapseCheck(
        combatant.hp,
        maxHp,
        combatant.state,
        this.#rollMargin(combatant, physical) !== null,
      )
      this.#setState(combatant, getUnconfirmedState(rolledState, isPc))
    }
    if (!isStanding(combatant) || combatant.conditions.some(({ skipsTurn }) => skipsTurn)) return
    if (level === 0) {
      const target = weapon && this.#chooseTarget(combatant)
      if (target && this.#rollHit(combatant, target, weapon))
        this.#applyHit(combatant, target, weapon, rollFormula(this.rollDie, null, weapon.damage).total)
      return
    }

    const { faces, total } = rollDice(this.rollDie, getPowerDice(level))
    const { pool, damage } = resolvePowerRoll(level, combatant.storedPoints, total, isBacklash(faces))
    combatant.selfInflictedDamage += damage
    this.#applyDamage(combatant, damage)
    if (!isStanding(combatant)) return
    const attack = attacks.find(({ minPoints }) => minPoints <= pool)
    const target = attack && this.#chooseTarget(combatant)
    const allocation = target && computePointAllocation(attack.attackCost, attack.damage, pool)
    combatant.storedPoints = storesPoints ? getMaxStorablePoints(pool - (allocation?.points ?? 0)) : 0
    if (allocation && this.#rollHit(combatant, target, attack))
      this.#applyHit(combatant, target, attack, allocation.damage)
  }

  #chooseTarget({ sideIndex }: SimulatedCombatant): SimulatedCombatant | undefined {
    const enemies = (this.#enemiesBySide[sideIndex] ??= this.combatants.filter(
      (combatant) =>
        combatant.sideIndex !== sideIndex &&
        isStanding(combatant) &&
        combatant.profile.firstRound <= this.round,
    ))
    return enemies[enemies.length > 1 ? this.rollDie(enemies.length) - 1 : 0]
  }

  #rollHit(
    attacker: SimulatedCombatant,
    target: SimulatedCombatant,
    { accuracy, defenceType }: AttackProfile,
  ): boolean {
    const margin = this.#rollMargin(attacker, accuracy)
    if (margin === null) return false
    const cannotDodge = target.conditions.some((condition) => condition.cannotDodge)
    const dodgeMargin = canDodge({ isDown: !isStanding(target), cannotDodge }, defenceType === 'mind')
      ? this.#rollMargin(target, target.profile.defences[defenceType].dodge)
      : null
    return isOpposedRollWon(margin, dodgeMargin, this.input.tieWinner)
  }

  #applyHit(
    attacker: SimulatedCombatant,
    target: SimulatedCombatant,
    { defenceType, hitConditions }: AttackProfile,
    rawDamage: number,
  ): void {
    let damage = Math.max(0, rawDamage)
    if (target.profile.storesPoints)
      ({ damage, storedPoints: target.storedPoints } = applyDefence(
        damage,
        target.storedPoints,
        getMaxNegatedDamage(damage, target.storedPoints),
      ))
    this.#applyDamage(target, applyArmour(damage, target.profile.defences[defenceType].armour))
    for (const kind of hitConditions) this.#addCondition(attacker, target, kind)
  }

  #addCondition(attacker: SimulatedCombatant, target: SimulatedCombatant, kind: ConditionKind): void {
    const anchorId = ('combatantId' in kind.duration && kind.duration.combatantId) || target.id
    const lastTurnRound = {
      [anchorId]: this.combatants.find(({ id }) => id === anchorId)?.lastTurnRound ?? 0,
    }
    const turnPosition = {
      id: INITIAL_TURN_POSITION.id,
      round: this.round,
      lastTurnRound,
      turn: { characterId: attacker.id },
    }
    const newCondition = createCondition(kind, {
      id: '',
      encounter: turnPosition,
      bearerId: target.id,
      secret: false,
    })
    setConditions(target, [
      ...target.conditions.filter(
        (existingCondition) => !isConditionRenewedBy(existingCondition, newCondition),
      ),
      newCondition,
    ])
    this.#hasConditions = true
  }
}
