import * as z from 'zod'
import { createCommandFactory } from '../../../engine/command-context'
import { getCurrentTurn, getTrackValue, requireCharacter } from '../../../queries/selectors'
import { isLateTurn } from '../../../queries/waiting-turns'
import { throwUserError } from '../../../util/errors'
import { createIntegerSchema, createStringSchema, idSchema } from '../../../util/field-schemas'
import { applyDefence } from '../rules/attack'
import { assertValidTargets, buildAction } from '../turn/build-action'
import { createSkippedPowerRoll } from '../turn/lifecycle'
import { applyMapLimits } from '../turn/map-limits'
import { resolveTurn } from '../turn/resolve'
import { declarationSchema, type DeclaredAction, type EsperTurnState } from '../turn/schema'
import { requireAction, requireTarget, updateTurn } from '../turn/update-turn'
import type { EsperContext, EsperTypes } from '../types'
import { assertCanAct, assertNotFallen } from './turn-commands'

const defineCommand = createCommandFactory<EsperTypes>()

const targetRefSchema = z.object({ actionId: idSchema, characterId: idSchema })

/** When a single target is replaced, reuses its dodge roll for the new target, unless that target's dice are typed. */
function transferDodgeRoll(
  context: EsperContext,
  previousAction: DeclaredAction,
  action: DeclaredAction,
): void {
  const [previousTarget] = previousAction.targets
  const [currentTarget] = action.targets
  if (!previousTarget || !currentTarget || previousAction.targets.length > 1 || action.targets.length > 1)
    return
  if (requireCharacter(context.draft, currentTarget.character.id).rollMode === 'app')
    currentTarget.roll ??= previousTarget.roll
}

function assertAffordable(turnState: EsperTurnState, action: DeclaredAction): void {
  const allocation = resolveTurn(turnState).actionResults.find(
    (actionResult) => actionResult.action.id === action.id,
  )?.allocation
  if (allocation?.ok === false) throwUserError(allocation.message, allocation.field)
}

export const actionCommands = {
  /** Declares an action, or replaces `amendedActionId`. `allowsExtraAction` lifts the limit of one action per turn. */
  'esper.declareAction': defineCommand(
    'board',
    declarationSchema.extend({
      amendedActionId: idSchema.optional(),
      allowsExtraAction: z.boolean().default(false),
    }),
    (context, { amendedActionId, allowsExtraAction, ...declaration }) => {
      const actorName = updateTurn(context, (turnState, esper) => {
        assertCanAct(turnState)
        const previousAction =
          amendedActionId === undefined ? undefined : requireAction(turnState, amendedActionId)
        if (!previousAction || !turnState.fall?.priorActionIds.includes(previousAction.id))
          assertNotFallen(turnState)
        if (!previousAction && !allowsExtraAction && turnState.actions.length > 0)
          throwUserError('One action a turn, unless you allow another.')
        if (!turnState.power && esper.sheet.level > 0 && declaration.kind !== 'weapon')
          throwUserError('Roll or skip the power dice first.')
        if (declaration.kind !== 'weapon') turnState.power ??= createSkippedPowerRoll(esper)
        const declarationContext = {
          campaign: context.draft,
          characterId: esper.id,
          timestamp: context.timestamp,
          improvisedEffectIds: turnState.improvisedEffectIds,
          previousAction,
        }
        const action = buildAction(
          { ...declarationContext, actionId: previousAction?.id ?? context.generateId() },
          declaration,
        )
        assertValidTargets(action)
        for (const { character } of action.targets)
          if (requireCharacter(context.draft, character.id).template)
            throwUserError(`${character.name} is a template. Aim at a copy.`, 'targetIds')
        applyMapLimits(context.draft, esper.id, action)
        action.secret ||= context.secret
        if (previousAction) transferDodgeRoll(context, previousAction, action)
        turnState.actions = previousAction
          ? turnState.actions.with(turnState.actions.indexOf(previousAction), action)
          : [...turnState.actions, action]
        assertAffordable(turnState, action)
        context.createdIds.push(action.id)
      })
      return `${amendedActionId ? 'Change' : 'Declare'} ${actorName}’s ${declaration.kind === 'use' ? 'use of power' : 'attack'}`
    },
  ),

  'esper.withdraw': defineCommand('board', z.object({ actionId: idSchema }), (context, input) => {
    const actorName = updateTurn(context, (turnState) =>
      turnState.actions.splice(turnState.actions.indexOf(requireAction(turnState, input.actionId)), 1),
    )
    return `Withdraw ${actorName}’s action`
  }),

  'esper.defend': defineCommand(
    'board',
    targetRefSchema.extend({
      damageToNegate: createIntegerSchema('The damage to stop', 0, 9999),
      defenceDescription: createStringSchema('A description', 2000).default(''),
    }),
    (context, input) => {
      updateTurn(context, (turnState) => {
        const action = requireAction(turnState, input.actionId)
        const target = requireTarget(action, input.characterId)
        const targetActionResult = resolveTurn(turnState).actionResults.find(
          (actionResult) => actionResult.action === action,
        )
        const hitResult = targetActionResult?.hitResults[action.targets.indexOf(target)]
        if (!hitResult?.isHit) throwUserError(`${target.character.name} was not hit.`, 'damageToNegate')
        const defender = requireCharacter(context.draft, input.characterId)
        // A minion that this hit knocked out has lost its stored points, so its snapshot keeps the earlier value.
        // A late defence cannot spend points that were stored after the hit.
        const maxPoints = isLateTurn(getCurrentTurn(context.draft))
          ? target.defenderSnapshot.storedPoints
          : Infinity
        if (!getTrackValue(defender, 'unconscious'))
          target.defenderSnapshot.storedPoints = Math.min(
            maxPoints,
            getTrackValue(defender, 'stored') + hitResult.spentPoints,
          )
        applyDefence(hitResult.rawDamage, target.defenderSnapshot.storedPoints, input.damageToNegate)
        Object.assign(target, {
          damageToNegate: input.damageToNegate,
          defenceDescription: input.defenceDescription.trim(),
          hasChosenDefence: true,
        })
      })
      return 'Defend'
    },
  ),

  'esper.override': defineCommand(
    'board',
    targetRefSchema.extend({
      hitOverride: z.boolean().nullable().optional(),
      damageOverride: createIntegerSchema('Damage', 0, 9999).nullable().optional(),
    }),
    (context, { actionId, characterId, ...overrides }) => {
      updateTurn(context, (turnState) =>
        Object.assign(requireTarget(requireAction(turnState, actionId), characterId), overrides),
      )
      return 'Override a result'
    },
  ),
}
