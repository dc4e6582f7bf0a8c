import type { CommandContext } from '../engine/command-context'
import { recordEvent } from '../engine/record-event'
import { conditionEvent, damageEvent } from '../log/shared-events'
import type { Condition, Id } from '../model/character'
import { findCarriedExpiry, listDamagingConditions } from '../queries/condition-rules'
import { isExpiredAtBoundary } from '../queries/durations'
import {
  createCharacterRef,
  findCharacter,
  listEffectiveConditions,
  requireCharacter,
  requireEncounter,
} from '../queries/selectors'

export function recordConditionChange(
  context: CommandContext,
  characterId: Id,
  condition: Condition,
  gained: boolean,
): void {
  const characterRef = createCharacterRef(context.draft, characterId)
  const eventOptions = {
    participants: [characterRef],
    changeRequests: [{ characterId, condition, gained }],
    secret: condition.secret,
  }
  recordEvent(
    context,
    conditionEvent.create({ character: characterRef, name: condition.name, gained }, eventOptions),
  )
}

/** Applies the per-turn damage of the bearer's conditions, at the end of a complete turn. */
export function applyConditionDamage(context: CommandContext, bearerId: Id): void {
  const bearer = requireCharacter(context.draft, bearerId)
  const isDead = context.game.isDead?.(bearer) ?? false
  const conditions = listDamagingConditions(listEffectiveConditions(bearer), isDead)
  for (const { name, damage: amount, secret, sourceId } of conditions) {
    const character = createCharacterRef(context.draft, bearerId)
    const changeRequests = [{ characterId: bearerId, track: 'wounds', delta: amount }]
    const source =
      sourceId && findCharacter(context.draft, sourceId)
        ? createCharacterRef(context.draft, sourceId)
        : undefined
    recordEvent(
      context,
      damageEvent.create(
        { character, amount, conditionName: name, source },
        { participants: [character], changeRequests, secret, hasPublicEffects: character.isPc },
      ),
    )
  }
}

interface TimedCondition {
  characterId: Id
  condition: Condition
}

/** Lists the conditions that expire in the active encounter, including those of removed combatants. */
function listTimedConditions(context: CommandContext): TimedCondition[] {
  const { id } = requireEncounter(context.draft)
  return Object.keys(context.previousState.encounters[id]?.labels ?? {})
    .filter(
      (characterId) =>
        Object.keys(findCharacter(context.previousState, characterId)?.conditions ?? {}).length > 0,
    )
    .flatMap((characterId) =>
      Object.values(findCharacter(context.draft, characterId)?.conditions ?? {}).map((condition) => ({
        characterId,
        condition,
      })),
    )
    .filter(({ condition }) => condition.expiry?.encounterId === id)
}

export function expireConditions(
  context: CommandContext,
  isExpired: (condition: Condition) => boolean,
  candidates = listTimedConditions(context),
): void {
  for (const { characterId, condition } of candidates)
    if (isExpired(condition) && findCharacter(context.draft, characterId)?.conditions[condition.id])
      recordConditionChange(context, characterId, condition, false)
}

export type BoundaryExpirer = (characterId: Id, boundary: 'start' | 'end') => void

/** Returns a function that expires conditions at a turn's boundary. They are indexed once, for a run of skipped turns. */
export function createBoundaryExpirer(context: CommandContext): BoundaryExpirer {
  const conditionsByAnchor = Map.groupBy(
    listTimedConditions(context),
    ({ condition }) => condition.expiry?.combatantId,
  )
  return (characterId, boundary) => {
    const { round } = requireEncounter(context.draft)
    expireConditions(
      context,
      (condition) => isExpiredAtBoundary(condition, characterId, boundary, round),
      conditionsByAnchor.get(characterId) ?? [],
    )
  }
}

/** Rebases expiries from a paused encounter onto the active one, where they would otherwise never expire. */
export function transferConditionTimers(context: CommandContext, characterId: Id): void {
  const encounter = requireEncounter(context.draft)
  for (const condition of Object.values(context.draft.characters[characterId]?.conditions ?? {})) {
    const expiry = findCarriedExpiry(condition, characterId, encounter, context.draft.encounters)
    const conditionDraft = expiry && requireCharacter(context.draft, characterId).conditions[condition.id]
    if (conditionDraft) conditionDraft.expiry = expiry
  }
}

/** Moves expiries from `removedId`'s turn to the start of `successorId`'s, or to the round's end if that is null. */
export function reassignExpiryAnchor(context: CommandContext, removedId: Id, successorId: Id | null): void {
  for (const { characterId, condition } of listTimedConditions(context)) {
    const { expiry } = requireCharacter(context.draft, characterId).conditions[condition.id] ?? condition
    if (expiry?.combatantId === removedId)
      Object.assign(expiry, { combatantId: successorId, boundary: successorId ? 'start' : 'end' })
  }
}
