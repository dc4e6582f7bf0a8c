import type { ConditionKind, Id } from '../../../model/character'
import { createConditionKind } from '../../../queries/durations'
import { normalizeForSearch } from '../../../util/text'
import type { Effect } from './schema'

type EffectCondition = NonNullable<Effect['condition']>

/** The condition that a hit with an effect applies, with the effect's own duration. */
export function resolveEffectCondition(
  condition: EffectCondition,
  conditionKinds: Record<Id, ConditionKind>,
): ConditionKind {
  const kind = 'name' in condition ? createConditionKind(condition.name) : conditionKinds[condition.kindId]
  return { ...(kind ?? createConditionKind('Unknown condition')), duration: condition.duration }
}

/** Replaces a label with the id of the condition kind that has that name, if there is one. */
export function linkConditionToKind(
  condition: EffectCondition,
  conditionKinds: Record<Id, ConditionKind>,
): EffectCondition {
  if ('kindId' in condition) return condition
  const match = Object.entries(conditionKinds).find(
    ([, { name }]) => normalizeForSearch(name) === normalizeForSearch(condition.name),
  )
  return match ? { kindId: match[0], duration: condition.duration } : condition
}
