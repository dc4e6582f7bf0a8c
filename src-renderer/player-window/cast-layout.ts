export interface CastLayout {
  columnCount: number
  rowCount: number
  isCrowded: boolean
  /** The range of combatants that is displayed. */
  startIndex: number
  endIndex: number
}

const STRIP_LIMITS = { maxUncrowdedCount: 12, columnCount: 6, crowdedColumnCount: 8, maxCardCount: 32 }
const COLUMN_LIMITS = { maxUncrowdedCount: 8, columnCount: 2, crowdedColumnCount: 3, maxCardCount: 21 }

/** Lays out a grid of cards. Beyond its capacity it has the page with `currentIndex`, and a last card for the others. */
export function computeCastLayout(
  combatantCount: number,
  currentIndex: number,
  isBesideMap: boolean,
): CastLayout {
  const limits = isBesideMap ? COLUMN_LIMITS : STRIP_LIMITS
  const isCrowded = combatantCount > limits.maxUncrowdedCount
  const maxCardCount = Math.min(combatantCount, limits.maxCardCount)
  const rowCount = Math.ceil(maxCardCount / (isCrowded ? limits.crowdedColumnCount : limits.columnCount))
  const pageSize = combatantCount > maxCardCount ? maxCardCount - 1 : maxCardCount
  const pageStart = Math.floor(Math.max(0, currentIndex) / pageSize) * pageSize
  const startIndex = Math.min(pageStart, combatantCount - pageSize)
  return {
    columnCount: Math.ceil(maxCardCount / rowCount),
    rowCount,
    isCrowded,
    startIndex,
    endIndex: startIndex + pageSize,
  }
}
