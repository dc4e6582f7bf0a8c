import * as z from 'zod'
import { characterIdsSchema } from '../../../commands/combatant-commands'
import { parseOrRollDice } from '../../../dice/roll'
import { abortTurn, advanceTurn, endOffTurnAction } from '../../../encounter/turns'
import { createCommandFactory } from '../../../engine/command-context'
import { recordEvent } from '../../../engine/record-event'
import { overrideEvent } from '../../../log/shared-events'
import {
  createCharacterRef,
  getActiveEncounter,
  getDisplayName,
  requireCharacter,
} from '../../../queries/selectors'
import { throwUserError } from '../../../util/errors'
import { createIntegerSchema, idSchema, manualRollSchema } from '../../../util/field-schemas'
import { formatList } from '../../../util/text'
import { HEALTH_STATES } from '../constants'
import { getHealthState, getHp } from '../rules/health'
import { getPowerDice, resolveBacklash, validateStoredPoints } from '../rules/power'
import { createSkippedPowerRoll, rebuildTurnState } from '../turn/lifecycle'
import { resolveTurn } from '../turn/resolve'
import type { EsperTurnState, PowerRollInput } from '../turn/schema'
import { setRoll, updateTurn } from '../turn/update-turn'
import type { Esper, EsperTypes } from '../types'

const defineCommand = createCommandFactory<EsperTypes>()

export function assertCanAct(turnState: EsperTurnState): void {
  const { state, canAct } = resolveTurn(turnState)
  if (state === null) throwUserError(`${turnState.character.name} checks for collapse first.`)
  if (!canAct) throwUserError(`${turnState.character.name} cannot act in this turn.`)
}

export function assertNotFallen({ fall, character }: EsperTurnState): void {
  if (fall) throwUserError(`${character.name} has fallen, and takes no further action in this turn.`)
}

/** Keeps `storedPoints` from an earlier roll of this turn, so amending the dice does not change it. */
function createPowerRollInput(turnState: EsperTurnState, esper: Esper): PowerRollInput {
  assertCanAct(turnState)
  // Dice that were rolled before the fall can still be amended.
  if (!turnState.power) assertNotFallen(turnState)
  if (turnState.turnMode === 'off turn')
    throwUserError('Power dice are rolled once a round. Off its turn an esper pays from stored points.')
  return {
    ...createSkippedPowerRoll(esper),
    ...(turnState.power && { storedPoints: turnState.power.storedPoints }),
  }
}

export const turnCommands = {
  'esper.rollPower': defineCommand(
    'board',
    z.object({ dice: manualRollSchema, hasBacklash: z.boolean().nullable().default(null) }),
    (context, input) => {
      const actorName = updateTurn(context, (turnState, esper) => {
        const power = createPowerRollInput(turnState, esper)
        if (power.level === 0) throwUserError('Level 0 has no power dice.', 'dice')
        if (input.dice === null && turnState.power?.roll)
          throwUserError('Power dice are rolled once a round. Type new ones to amend them.', 'dice')
        const roll = parseOrRollDice(context.rollDie, input.dice, getPowerDice(power.level))
        turnState.power = { ...power, roll, hasBacklash: resolveBacklash(roll, input.hasBacklash) }
      })
      return `Roll ${actorName}’s power dice`
    },
  ),

  'esper.skipPowerRoll': defineCommand('board', z.object({}), (context) => {
    const actorName = updateTurn(
      context,
      (turnState, esper) => (turnState.power = createPowerRollInput(turnState, esper)),
    )
    return `Skip ${actorName}’s power dice`
  }),

  /** Overrides the pool. A null `pool` removes the override. */
  'esper.setPool': defineCommand(
    'board',
    z.object({ pool: createIntegerSchema('The pool', 0, 999).nullable() }),
    (context, { pool }) => {
      const actorName = updateTurn(
        context,
        (turnState, esper) =>
          (turnState.power = {
            ...createPowerRollInput(turnState, esper),
            ...turnState.power,
            poolOverride: pool,
          }),
      )
      return `Override ${actorName}’s pool`
    },
  ),

  /** Waives or restores the backlash or overflow damage of the current turn's power dice. */
  'esper.waiveDamage': defineCommand(
    'board',
    z.object({ isWaived: z.boolean() }),
    (context, { isWaived }) => {
      const actorName = updateTurn(context, (turnState) => {
        if (!turnState.power || (isWaived && !resolveTurn(turnState).powerResult?.damage))
          throwUserError('The power dice dealt no damage to waive.')
        turnState.power.isDamageWaived = isWaived
      })
      return `${isWaived ? 'Waive' : 'Restore'} the damage of ${actorName}’s power dice`
    },
  ),

  /** Sets or amends a collapse, accuracy, dodge or damage roll of the current turn. */
  'esper.roll': defineCommand(
    'board',
    z.object({
      roll: z.enum(['collapse', 'accuracy', 'dodge', 'damage']),
      characterId: idSchema,
      actionId: idSchema.nullable().default(null),
      dice: manualRollSchema,
    }),
    (context, input) => {
      updateTurn(context, (turnState) => setRoll(context, turnState, input, input.dice))
      return `Roll ${input.roll} dice`
    },
  ),

  /** Confirms a player character's death, or overrides a collapse check. */
  'esper.setCollapseResult': defineCommand(
    'board',
    z.object({ state: z.enum(HEALTH_STATES).nullable() }),
    (context, { state }) => {
      const actorName = updateTurn(
        context,
        (turnState) =>
          ((turnState.collapse ?? throwUserError('No collapse check is due.')).stateOverride = state),
      )
      return `Rule on ${actorName}’s fate`
    },
  ),

  /** Removes the collapse check of a combatant who has since been healed above 0 HP, and restores the turn. */
  'esper.dropCollapse': defineCommand('board', z.object({}), (context) => {
    const actorName = updateTurn(context, (turnState, esper) => {
      if (!turnState.collapse || getHp(esper) <= 0)
        throwUserError('Only someone who is above 0 HP is spared the check.')
      const { collapse, turnMode } = rebuildTurnState(context, esper)
      Object.assign(turnState, { collapse, turnMode })
    })
    return `Drop ${actorName}’s collapse check`
  }),

  /** Also lowers HP to 0, because `deriveTracks` wakes any character above 0 HP. */
  'esper.knockOut': defineCommand(
    'board',
    z.object({ characterIds: characterIdsSchema }),
    (context, input) => {
      const hadCurrentTurn = Boolean(getActiveEncounter(context.draft)?.turn)
      endOffTurnAction(context)
      for (const characterId of input.characterIds) {
        const esper = requireCharacter(context.draft, characterId)
        const character = createCharacterRef(context.draft, characterId)
        if (getHealthState(esper) !== 'standing')
          throwUserError(`${character.name} is ${getHealthState(esper)} already.`)
        abortTurn(context, characterId)
        const changeRequests = [
          { characterId, track: 'wounds', delta: Math.max(0, getHp(esper)) },
          { characterId, track: 'unconscious', delta: 1 },
        ]
        recordEvent(
          context,
          overrideEvent.create({ character }, { participants: [character], changeRequests }),
        )
      }
      if (hadCurrentTurn) advanceTurn(context)
      return `Knock out ${formatList(input.characterIds.map((characterId) => getDisplayName(context.draft, characterId)))}`
    },
  ),

  'esper.storePoints': defineCommand(
    'board',
    z.object({ points: createIntegerSchema('The points to store', 0, 999).nullable() }),
    (context, input) => {
      const actorName = updateTurn(context, (turnState, esper) => {
        turnState.power ??= createPowerRollInput(turnState, esper)
        turnState.store =
          input.points === null
            ? null
            : validateStoredPoints(resolveTurn(turnState).remainingPoints, input.points)
      })
      return `Choose what ${actorName} stores`
    },
  ),
}
