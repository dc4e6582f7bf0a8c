import type { TurnEvent } from '../../../encounter/reconcile-turn'
import type { Id } from '../../../model/character'
import type { CharacterRef } from '../../../model/event'
import type { ChangeRequest } from '../../../model/event-kind'
import { attackEvent, powerUseEvent } from '../events/action-events'
import { chargeEvent, collapseEvent, offTurnPaymentEvent, powerRollEvent } from '../events/turn-events'
import { type ActionResult, type HitResult, resolveTurn } from './resolve'
import type { AttackTarget, DeclaredAction, EsperTurnState } from './schema'

function createHitChangeRequests(
  attackerId: Id,
  action: DeclaredAction,
  { character: { id: targetId }, conditions }: AttackTarget,
  hitResult: HitResult,
): ChangeRequest[] {
  const changeRequests: ChangeRequest[] = [
    { characterId: targetId, track: 'stored', delta: -hitResult.spentPoints, throwsIfNegative: true },
    {
      characterId: targetId,
      track: 'wounds',
      delta: hitResult.damage,
      isCorrectable: hitResult.isHit && !action.declaration.build.mode,
    },
  ]
  if (hitResult.isHit)
    changeRequests.push(
      ...conditions.map((condition) => ({ characterId: targetId, condition, gained: true })),
    )
  if (action.controlRulings) {
    const { trackLength, hitGain, missLoss, unixMinute } = action.controlRulings
    changeRequests.push(
      {
        characterId: targetId,
        track: `control:${attackerId}`,
        delta: hitResult.isHit ? hitGain : -missLoss,
        limit: trackLength,
      },
      // With `limit` equal to `delta`, this sets the track to `unixMinute` from any lower value.
      { characterId: targetId, track: `attempted:${attackerId}`, delta: unixMinute, limit: unixMinute },
    )
  }
  return changeRequests
}

function deriveActionEvents(
  character: CharacterRef,
  { action, allocation, hitResults, pendingRolls }: ActionResult,
): TurnEvent[] {
  if (!allocation.ok) return []
  const { targets, declaration, secret: isSecret, ...actionFields } = action
  const actionData = { ...actionFields, character, ...allocation.value, description: declaration.description }
  const { mode } = declaration.build
  const suggestionPlausibility = mode === 'suggestion' ? declaration.suggestionPlausibility : undefined
  if (declaration.kind === 'use') {
    const useEvent = powerUseEvent.create(
      { ...actionData, roll: declaration.requiresRoll ? actionData.roll : null },
      { participants: [character], secret: isSecret },
    )
    return pendingRolls.length > 0 ? [] : [{ key: action.id, ...useEvent }]
  }
  return targets.flatMap((target, index) => {
    const hitResult = hitResults[index]
    if (!hitResult) return []
    const eventOptions = {
      participants: [character, target.character],
      changeRequests: createHitChangeRequests(character.id, action, target, hitResult),
      secret: isSecret,
    }
    return [
      {
        key: `${action.id}:${target.character.id}`,
        ...attackEvent.create(
          { ...actionData, mode, suggestionPlausibility, target, hitResult },
          eventOptions,
        ),
      },
    ]
  })
}

/** The events that `turnState` implies so far. The charge event is included only if `isEndingTurn`. */
export function deriveTurnEvents(turnState: EsperTurnState, isEndingTurn: boolean): TurnEvent[] {
  const { character, collapse, power, turnMode } = turnState
  const { state, powerResult, actionResults, remainingPoints, pointsToStore } = resolveTurn(turnState)
  const createSelfEventOptions = (
    tracks: Record<string, number>,
  ): { participants: CharacterRef[]; changeRequests: ChangeRequest[] } => ({
    participants: [character],
    changeRequests: Object.entries(tracks).map(([track, delta]) => ({
      characterId: character.id,
      track,
      delta,
    })),
  })
  const turnEvents: TurnEvent[] = []
  if (collapse && state) {
    const unconsciousDelta = Number(state !== 'standing') - Number(collapse.wasUnconscious)
    const collapseOptions = createSelfEventOptions({
      unconscious: unconsciousDelta,
      dead: Number(state === 'dead'),
    })
    turnEvents.push({
      key: 'collapse',
      ...collapseEvent.create({ ...collapse, character, state }, collapseOptions),
    })
  }
  if (!power || !powerResult)
    return [
      ...turnEvents,
      ...actionResults.flatMap((actionResult) => deriveActionEvents(character, actionResult)),
    ]
  if (turnMode !== 'off turn' && (power.roll || powerResult.pool > 0)) {
    const powerOptions = createSelfEventOptions({ stored: -power.storedPoints, wounds: powerResult.damage })
    turnEvents.push({
      key: 'power',
      ...powerRollEvent.create({ ...power, ...powerResult, character }, powerOptions),
    })
  }
  turnEvents.push(...actionResults.flatMap((actionResult) => deriveActionEvents(character, actionResult)))
  const spentPoints = powerResult.pool - remainingPoints
  const isSecret = turnState.actions.some((action) => action.secret)
  if (turnMode === 'off turn' && spentPoints > 0)
    turnEvents.push({
      key: 'paid',
      ...offTurnPaymentEvent.create(
        { character, points: spentPoints },
        { ...createSelfEventOptions({ stored: -spentPoints }), secret: isSecret },
      ),
    })
  if (turnMode !== 'off turn' && isEndingTurn && remainingPoints > 0 && !turnState.fall)
    turnEvents.push({
      key: 'store',
      ...chargeEvent.create(
        { character, remainingPoints, pointsToStore },
        { ...createSelfEventOptions({ stored: pointsToStore }), secret: isSecret },
      ),
    })
  return turnEvents
}
