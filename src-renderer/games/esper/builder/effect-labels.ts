import type { Effect } from '@core/games/esper/price-book/schema'
import type { ConditionKind, Id } from '@core/model/character'

export const KIND_DESCRIPTIONS: Record<Effect['kind'], string> = {
  benefit: 'A benefit does more than damage, such as tripping or stunning.',
  deviation: 'A deviation departs from what the power does, such as wind as a punch.',
}

export const STATUS_LABELS: Record<Effect['status'], [label: string, tone: string]> = {
  proposed: ['proposed', 'warning'],
  approved: ['approved', 'success'],
  rejected: ['rejected', 'danger'],
  once: ['allowed once', 'power'],
}

export const listConditionOptions = (conditionKinds: Record<Id, ConditionKind>): [Id | null, string][] => [
  [null, 'No condition'],
  ...Object.entries(conditionKinds).map(([kindId, { name }]): [Id, string] => [kindId, name]),
]

/** The `Effect.condition` for an option of `listConditionOptions`, with that kind's default duration. */
export function createEffectCondition(
  kindId: Id | null,
  conditionKinds: Record<Id, ConditionKind>,
): Effect['condition'] {
  const conditionKind = conditionKinds[kindId ?? '']
  return kindId && conditionKind ? { kindId, duration: conditionKind.duration } : null
}
