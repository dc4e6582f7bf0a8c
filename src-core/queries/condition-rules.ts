// Condition rules as pure functions, which the board and the forecast both call.
import type { Condition, Id } from '../model/character'
import { normalizeForSearch } from '../util/text'
import { rebaseExpiry, type TurnPosition } from './durations'

/** Returns the conditions that deal damage at the end of their bearer's turn. Only death stops it. */
export const listDamagingConditions = (
  effectiveConditions: readonly Condition[],
  isBearerDead: boolean,
): (Condition & { damage: number })[] =>
  effectiveConditions.filter(
    (condition): condition is Condition & { damage: number } => !isBearerDead && Boolean(condition.damage),
  )

/** True if `gained` replaces `existing`. A secret condition never replaces a public one, whose loss players would see. */
export const isConditionRenewedBy = (existing: Condition, gained: Condition): boolean =>
  (existing.secret || !gained.secret) &&
  (existing.name === gained.name ||
    (gained.ruleId !== undefined && existing.ruleId === gained.ruleId) ||
    normalizeForSearch(existing.name) === normalizeForSearch(gained.name))

/** Rebases an expiry in another of `encounters` onto `targetEncounter`. Returns null if it needs no change. */
export function findCarriedExpiry(
  { expiry }: Condition,
  bearerId: Id,
  targetEncounter: TurnPosition,
  encounters: Record<Id, TurnPosition>,
): Condition['expiry'] {
  const sourceEncounter =
    expiry && expiry.encounterId !== targetEncounter.id && encounters[expiry.encounterId]
  return sourceEncounter ? rebaseExpiry(expiry, sourceEncounter, targetEncounter, bearerId) : null
}
