import type { DieRoller } from './roll'

/** Returns a uniformly random item. */
export const pickRandomItem = <T>(rollDie: DieRoller, items: readonly T[]): T | undefined =>
  items.length > 0 ? items[rollDie(items.length) - 1] : undefined

/** Returns up to `count` distinct random items. */
export function pickDistinctItems<T>(rollDie: DieRoller, items: readonly T[], count: number): T[] {
  const remaining = [...items]
  const pickedItems: T[] = []
  while (pickedItems.length < count && remaining.length > 0)
    pickedItems.push(...remaining.splice(rollDie(remaining.length) - 1, 1))
  return pickedItems
}
