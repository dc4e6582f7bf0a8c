// Plays the forecast's tactics through the real commands. It imports nothing from the forecast.
import { parseFormula } from '@core/dice/formula'
import { createEmptyBuild, priceAndValidateBuild } from '@core/games/esper/price-book/builds'
import { getMaxNegatedDamage } from '@core/games/esper/rules/attack'
import { getHealthState } from '@core/games/esper/rules/health'
import { computeMinPoints } from '@core/games/esper/rules/pricing'
import { resolveTurn } from '@core/games/esper/turn/resolve'
import { createConditionKind } from '@core/queries/durations'
import { getTrackValue } from '@core/queries/selectors'
import { listIdsWithoutInitiative } from '@core/queries/turn-order'

/** Simulates one encounter. Every character must have `rollMode: 'typed'`, so that each face comes from `rollDie`. */
export class BoardSimulation {
  /** The combatant ids in joining order. Excludes reserves if `reserveRound` is null. */
  #ids
  #bystanderId = null

  constructor(
    private testCampaign,
    private options: { rollDie; preparedSides: string[]; reserveRound: number | null; maxRounds: number },
  ) {}

  /** Starts the plan, and returns each combatant's final HP and state, the round count and the winning side. */
  runToCompletion(planId) {
    const { testCampaign } = this
    testCampaign.runCommand('plan.start', { planId })
    this.#ids = Object.values(testCampaign.encounter.combatants)
      .filter(({ reserve }) => !reserve || this.options.reserveRound !== null)
      .map(({ id }) => id)
    if (testCampaign.campaign.rulings.turnOrder === 'every round') this.#addBystander()
    let result = this.#findResult(this.#getStates(), 0)
    while (!result) {
      result = this.#advanceTurn()
      if (result || !testCampaign.turn) continue
      this.#takeTurn(testCampaign.turn.characterId)
      result = this.#findResult(this.#getStates(), testCampaign.encounter.round)
    }
    return result
  }

  /**
   * The board rolls initiative itself for anyone who is down, and waits only if a typed die is missing. A combatant
   * that skips every turn and is never a target makes it wait in each round, so that every die can be typed.
   */
  #addBystander() {
    const { testCampaign } = this
    this.#bystanderId = testCampaign.addCharacter('Bystander', {}, { rollMode: 'typed' })
    testCampaign.runCommand('combatant.join', { characterId: this.#bystanderId })
    testCampaign.runCommand('condition.add', {
      characterIds: [this.#bystanderId],
      kind: { ...createConditionKind('Idle'), skipsTurn: true },
    })
  }

  #getStates() {
    return this.#ids.map((id) => ({
      hp: this.testCampaign.getHealth(id).current,
      state: getHealthState(this.testCampaign.getCharacter(id)),
    }))
  }

  #getSide(id) {
    return this.testCampaign.encounter.combatants[id].side
  }

  /** Returns null while two or more sides are standing. */
  #findResult(states, roundCount) {
    const sides = new Set(
      this.#ids.filter((_, index) => states[index].state === 'standing').map((id) => this.#getSide(id)),
    )
    return sides.size > 1 ? null : { states, roundCount, winner: [...sides][0] ?? null }
  }

  #rollFaces(count, sides = 10) {
    return Array.from({ length: count }, () => this.options.rollDie(sides)).join(' ')
  }

  #activateReserves(firstTurn) {
    const characterIds = this.#ids.filter((id) => this.testCampaign.encounter.combatants[id].reserve)
    if (characterIds.length > 0) this.testCampaign.runCommand('combatant.arrive', { characterIds, firstTurn })
  }

  /** Types one die for each present combatant or group that matches `isDue`, in joining order. */
  #rollInitiative(isDue) {
    const { testCampaign } = this
    if (testCampaign.campaign.rulings.turnOrder === 'plain') return
    if (this.#bystanderId)
      testCampaign.runCommand('initiative.set', { characterId: this.#bystanderId, value: -99 })
    const dueCombatants = this.#ids
      .map((id) => testCampaign.encounter.combatants[id])
      .filter(({ id, reserve }) => !reserve && isDue(id))
    for (const [{ id }] of Map.groupBy(dueCombatants, ({ id, groupId }) => groupId ?? id).values())
      testCampaign.runCommand('initiative.roll', { characterId: id, dice: this.#rollFaces(1) })
  }

  /**
   * Ends the open turn. One `turn.next` can run several skipped turns, so its events are read in order to find
   * the turn in which the encounter was decided. Returns null if it continues.
   */
  #advanceTurn() {
    const { testCampaign } = this
    const { reserveRound, maxRounds } = this.options
    const { round } = testCampaign.encounter
    const rollsEveryRound = testCampaign.campaign.rulings.turnOrder === 'every round'
    const states = this.#getStates()
    if (round === 0) {
      if (reserveRound === 1) this.#activateReserves('now')
      this.#rollInitiative(() => true)
    } else if (listIdsWithoutInitiative(testCampaign.encounter).length > 0) {
      if (reserveRound === round) this.#activateReserves('now')
      this.#rollInitiative(() => true)
    }
    testCampaign.runCommand('turn.next')
    if (
      !rollsEveryRound &&
      round > 0 &&
      testCampaign.encounter.round === reserveRound &&
      round < reserveRound
    ) {
      // The reserves need their initiative before the round's first turn opens.
      testCampaign.undo()
      const reserveIds = this.#ids.filter((id) => testCampaign.encounter.combatants[id].reserve)
      this.#activateReserves('next round')
      this.#rollInitiative((id) => reserveIds.includes(id))
      testCampaign.runCommand('turn.next')
    }

    let result = null
    let previousActorId = null
    for (const event of testCampaign.steps.at(-1).addedEvents) {
      const id = event.participants[0]?.id
      if (result && (id !== previousActorId || event.round !== result.roundCount)) break
      if (event.round > maxRounds) return { states, roundCount: maxRounds, winner: null }
      for (const { character, track, delta } of event.changes) {
        const combatantState = states[this.#ids.indexOf(character.id)]
        if (track === 'wounds') combatantState.hp -= delta
        if (track === 'unconscious' && delta > 0) combatantState.state = 'unconscious'
      }
      result ??= this.#findResult(states, event.round)
      previousActorId = id
    }
    return result
  }

  /** Returns the saved attacks that the character's tactic uses, the costliest first. */
  #listPreparedAttacks(id) {
    const { sheet } = this.testCampaign.getCharacter(id)
    if (sheet.level === 0 || !this.options.preparedSides.includes(this.#getSide(id))) return []
    return sheet.attacks
      .map(({ id: _attackId, ...build }) => build)
      .toSorted((first, second) => this.#getMinPoints(sheet, second) - this.#getMinPoints(sheet, first))
  }

  #getMinPoints(sheet, build) {
    const { gameData, rulings } = this.testCampaign.campaign
    return computeMinPoints(
      priceAndValidateBuild(build, sheet, { effects: gameData.effects, rulings }),
      build.damage,
    )
  }

  #enterPendingRolls() {
    const { testCampaign } = this
    for (let pendingRoll; (pendingRoll = resolveTurn(testCampaign.turn.state).pendingRolls[0]);) {
      const dice =
        pendingRoll.roll === 'damage'
          ? parseFormula(testCampaign.turn.state.actions[0].damageDice)
              .dice.map(({ count, sides }) => this.#rollFaces(count, sides))
              .join(' ')
          : this.#rollFaces(2)
      testCampaign.runCommand('esper.roll', { ...pendingRoll, dice })
    }
  }

  #takeTurn(id) {
    const { testCampaign } = this
    this.#enterPendingRolls()
    if (!resolveTurn(testCampaign.turn.state).canAct) return
    const { sheet } = testCampaign.getCharacter(id)
    if (sheet.level === 0) {
      if (sheet.weapons.length > 0) this.#performAttack(id, 'weapon', createEmptyBuild())
      return
    }
    testCampaign.runCommand('esper.rollPower', { dice: this.#rollFaces(sheet.level) })
    if (testCampaign.getHealth(id).isDown) return
    const preparedAttacks = this.#listPreparedAttacks(id)
    const { pool } = resolveTurn(testCampaign.turn.state).powerResult
    const build = (preparedAttacks.length > 0 ? preparedAttacks : [createEmptyBuild()]).find(
      (build) => this.#getMinPoints(sheet, build) <= pool,
    )
    if (build) this.#performAttack(id, 'attack', build)
    if (preparedAttacks.length === 0) testCampaign.runCommand('esper.storePoints', { points: 0 })
  }

  #performAttack(attackerId, kind, build) {
    const { testCampaign } = this
    const enemyIds = this.#ids.filter(
      (id) =>
        this.#getSide(id) !== this.#getSide(attackerId) &&
        !testCampaign.getHealth(id).isDown &&
        !testCampaign.encounter.combatants[id].reserve,
    )
    if (enemyIds.length === 0) return
    const characterId = enemyIds[enemyIds.length > 1 ? this.options.rollDie(enemyIds.length) - 1 : 0]
    const storedPoints = getTrackValue(testCampaign.getCharacter(characterId), 'stored')
    const [actionId] = testCampaign.runCommand('esper.declareAction', {
      kind,
      build,
      targetIds: [characterId],
    })
    this.#enterPendingRolls()
    const damageToNegate = getMaxNegatedDamage(
      resolveTurn(testCampaign.turn.state).actionResults[0].hitResults[0].rawDamage,
      storedPoints,
    )
    if (damageToNegate > 0 && this.#listPreparedAttacks(characterId).length > 0)
      testCampaign.runCommand('esper.defend', { actionId, characterId, damageToNegate })
  }
}
