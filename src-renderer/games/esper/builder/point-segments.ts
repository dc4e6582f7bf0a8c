import { sumBreakdown } from '@core/dice/breakdown'
import type { AttackPreview } from '@core/games/esper/price-book/attack-preview'
import type { PointAllocation } from '@core/games/esper/rules/pricing'

interface PointSegment {
  label: string
  value: number
  /** The CSS class that sets the segment's colour. */
  tone: string
}

/** Range and area, where bought, are the first terms of `action.cost`, unless the GM overrode the cost. */
function listCostSegments({ cost, declaration: { build, costOverride } }: AttackPreview): PointSegment[] {
  const leadingTones =
    costOverride === null ? [...(build.range ? ['power'] : []), ...(build.area ? ['warning'] : [])] : []
  return cost.map(({ label, value }, index) => ({ label, value, tone: leadingTones[index] ?? 'accent' }))
}

/** Splits `pool` by what `action` spends it on. A free effect is listed; other empty segments are omitted. */
export function listPointSegments(
  action: AttackPreview | null,
  { points, damage }: PointAllocation,
  pool: number,
): PointSegment[] {
  const costSegments = action ? listCostSegments(action) : []
  return [
    { label: 'damage', value: damage, tone: 'danger' },
    ...costSegments,
    { label: 'more', value: points - damage - sumBreakdown(costSegments), tone: 'success' },
    { label: 'left', value: pool - points, tone: 'unspent' },
  ].filter(({ value, tone }) => value > 0 || (value === 0 && tone === 'accent'))
}
