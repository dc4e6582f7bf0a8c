import * as z from 'zod'
import { waitForAnswer } from '../../../commands/wait-commands'
import { assertTurnComplete, beginOffTurnAction, endOffTurnAction } from '../../../encounter/turns'
import { createCommandFactory } from '../../../engine/command-context'
import type { Id } from '../../../model/character'
import { getCurrentTurn, requireCharacter } from '../../../queries/selectors'
import { listWaitingTurns } from '../../../queries/waiting-turns'
import { cloneJson } from '../../../util/clone'
import { throwUserError } from '../../../util/errors'
import { createIntegerSchema, idSchema, manualRollSchema } from '../../../util/field-schemas'
import { actionRefSchema, requireAction, requireActionOfKind, throwActionKindError } from '../turn/actions'
import { buildAction } from '../turn/build-action'
import { setRoll, throwMissingDieError, updateTurn } from '../turn/lifecycle'
import { getPendingInput, ROLL_NAMES, type RollName } from '../turn/resolve'
import { resolvePowerAction } from '../turn/resolve-power'
import {
  type PassiveAndEffectRolls,
  type PowerAction,
  type PsiAction,
  type RollRequest,
  rollRequestSchema,
  type SkillAction,
} from '../turn/schema'
import type { PsiContext, PsiTypes } from '../types'

const defineCommand = createCommandFactory<PsiTypes>()

/** Begins an off-turn action unless `characterId` has the current turn, so that any character can roll at any time. */
function ensureOpenTurn(context: PsiContext, characterId: Id): void {
  const { offTurnAction } = context.draft
  if (offTurnAction && offTurnAction.characterId !== characterId) {
    assertTurnComplete(context, offTurnAction)
    endOffTurnAction(context)
  }
  const turn = getCurrentTurn(context.draft)
  if (turn?.characterId === characterId) assertTurnComplete(context, turn)
  else beginOffTurnAction(context, characterId)
}

const mergePassiveAndEffectRolls = (
  { effectDie }: PassiveAndEffectRolls,
  previous: PassiveAndEffectRolls,
): PassiveAndEffectRolls => ({
  effectDie,
  passive: previous.passive,
  usesEffectDie: previous.usesEffectDie,
  dealsDamage: previous.dealsDamage,
  dieRoll: effectDie === previous.effectDie ? previous.dieRoll : null,
})

/** Returns `updatedAction` with the dice and choices of `previous`. Throws if their kinds differ. */
function mergePreviousDice(updatedAction: PsiAction, previous: PsiAction): PsiAction {
  const secret = updatedAction.secret || previous.secret
  if (updatedAction.kind === 'attribute' && previous.kind === 'attribute')
    return { ...updatedAction, secret, roll: previous.roll }
  if (updatedAction.kind === 'use' && previous.kind === 'use') {
    const { psi, owedCheckCount, focus, level } = previous
    return { ...updatedAction, secret, psi, owedCheckCount, focus, level }
  }
  if (updatedAction.kind !== 'skill' || previous.kind !== 'skill')
    return throwActionKindError(previous.kind, updatedAction.kind)
  const { first, second, opponentRolls } = previous
  const isSameOpponent = updatedAction.second?.character.id === second?.character.id
  return {
    ...updatedAction,
    ...mergePassiveAndEffectRolls(updatedAction, previous),
    secret,
    attack: updatedAction.attack && {
      ...updatedAction.attack,
      damageRoll:
        updatedAction.attack.damageFormula === previous.attack?.damageFormula
          ? previous.attack.damageRoll
          : null,
    },
    first: { ...updatedAction.first, roll: first.roll, throwsIn: first.throwsIn },
    second: updatedAction.second && {
      ...updatedAction.second,
      roll: second?.roll ?? null,
      throwsIn: second?.throwsIn ?? false,
    },
    opponentRolls:
      updatedAction.opponentRolls && opponentRolls && isSameOpponent
        ? mergePassiveAndEffectRolls(updatedAction.opponentRolls, opponentRolls)
        : updatedAction.opponentRolls,
  }
}

/** Clears the burn counts that depend on the die `rollName`, because they were chosen for its previous face. */
function resetBurnChoices(action: PowerAction, rollName: RollName): void {
  if (rollName === 'level' && !resolvePowerAction(action).level) throwMissingDieError(rollName)
  for (const stage of rollName === 'level' ? [action.level] : [action.focus, action.level])
    if (stage) stage.burnCount = null
}

/** Rolls the rest of an attack for those whose dice the app rolls, so that an NPC's shot is one step. */
function autoRollAttack(context: PsiContext, action: SkillAction): void {
  for (const [rollName, side] of [
    ['second', action.second],
    ['damage', action.first],
  ] as const)
    if (
      side &&
      getPendingInput(action) === rollName &&
      requireCharacter(context.draft, side.character.id).rollMode === 'app'
    )
      setRoll(context, action, rollName, null)
}

/** Builds the action for `request`, with no dice, and opens a turn for it. */
function prepareAction(context: PsiContext, characterId: Id, request: RollRequest): PsiAction {
  const action = cloneJson(buildAction(context.draft, characterId, request, context.generateId()))
  const opponent = action.kind === 'skill' && action.second?.character
  if (opponent && requireCharacter(context.draft, opponent.id).template)
    throwUserError(`${opponent.name} is a template. Pick a copy.`)
  ensureOpenTurn(context, characterId)
  // Both uses would start from the same Psi, which could then be burned twice.
  const pendingPowerAction = listWaitingTurns(context.draft).find(
    (turn) => turn.characterId === characterId && turn.state.actions.some(({ kind }) => kind === 'use'),
  )
  if (action.kind === 'use' && pendingPowerAction)
    throwUserError(
      `${pendingPowerAction.state.character.name}’s last use of psi is awaited. Answer it, or stop waiting, first.`,
    )
  action.secret ||= context.secret
  return action
}

export const rollCommands = {
  /** Adds an action for `request` to the character's turn, which then waits for the first die. */
  'psi.awaitRoll': defineCommand(
    'board',
    z.object({ characterId: idSchema, request: rollRequestSchema }),
    (context, { characterId, request }) => {
      const action = prepareAction(context, characterId, request)
      context.createdIds.push(action.id)
      updateTurn(context, (turnState) => turnState.actions.push(action))
      return waitForAnswer(context)
    },
  ),

  /** Adds an action for `request` to the character's turn, and sets its first die. */
  'psi.requestRoll': defineCommand(
    'board',
    z.object({ characterId: idSchema, request: rollRequestSchema, dice: manualRollSchema }),
    (context, input) => {
      const action = prepareAction(context, input.characterId, input.request)
      setRoll(context, action, 'first', input.dice)
      if (action.kind === 'skill' && action.attack && input.dice === null) autoRollAttack(context, action)
      context.createdIds.push(action.id)
      return `Roll for ${updateTurn(context, (turnState) => turnState.actions.push(action))}`
    },
  ),

  'psi.changeRequest': defineCommand(
    'board',
    actionRefSchema.extend({ request: rollRequestSchema }),
    (context, input) => {
      const displayName = updateTurn(context, (turnState, psychic) => {
        const previous = requireAction(turnState, input.actionId)
        // `burned` is zeroed so that this action's own burns cannot fail the check for Psi 0.
        const restedPsychic = { ...psychic, tracks: { ...psychic.tracks, burned: 0 } }
        const updatedAction = buildAction(
          context.draft,
          psychic.id,
          input.request,
          previous.id,
          previous.kind === 'use' ? restedPsychic : psychic,
        )
        turnState.actions[turnState.actions.indexOf(previous)] = mergePreviousDice(
          cloneJson(updatedAction),
          previous,
        )
      })
      return `Change ${displayName}’s roll`
    },
  ),

  /** Sets or replaces the die `roll` of an action in the current turn. */
  'psi.roll': defineCommand(
    'board',
    actionRefSchema.extend({ roll: z.enum(ROLL_NAMES), dice: manualRollSchema }),
    (context, input) => {
      let opponentName: string | undefined
      const displayName = updateTurn(context, (turnState) => {
        const action = requireAction(turnState, input.actionId)
        if (action.kind === 'use') resetBurnChoices(action, input.roll)
        setRoll(context, action, input.roll, input.dice)
        if (action.kind === 'skill' && input.roll.startsWith('second'))
          opponentName = action.second?.character.name
      })
      return `Roll a die for ${opponentName ?? displayName}`
    },
  ),

  'psi.burn': defineCommand(
    'board',
    actionRefSchema.extend({
      roll: z.enum(['focus', 'level']),
      burnCount: createIntegerSchema('The points to burn', 0, 999),
    }),
    (context, input) => {
      const displayName = updateTurn(context, (turnState) => {
        const action = requireActionOfKind('use', turnState, input.actionId)
        ;(action[input.roll] ?? throwUserError(`Roll the ${input.roll} die first.`)).burnCount =
          input.burnCount
        if (input.roll === 'focus' && action.level) action.level.burnCount = null
      })
      return input.burnCount
        ? `Burn ${input.burnCount} of ${displayName}’s Psi`
        : `Let ${displayName}’s roll stand`
    },
  ),

  'psi.override': defineCommand(
    'board',
    actionRefSchema.extend({ succeeds: z.boolean().nullable() }),
    (context, input) => {
      updateTurn(context, (turnState) => (requireAction(turnState, input.actionId).override = input.succeeds))
      return 'Override a result'
    },
  ),

  'psi.withdraw': defineCommand('board', actionRefSchema, (context, input) => {
    const displayName = updateTurn(context, (turnState) =>
      turnState.actions.splice(turnState.actions.indexOf(requireAction(turnState, input.actionId)), 1),
    )
    return `Withdraw ${displayName}’s roll`
  }),
}
