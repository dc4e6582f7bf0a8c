import type { Id } from '../model/character'
import type { BattleMap, Position } from '../model/map'

const [SPACING_YARDS, MIN_COLUMN_LENGTH] = [4, 6]

export const createEmptyMap = (): BattleMap => ({ isEnabled: false, background: null, positions: {} })

/** Computes positions for combatants without one, in columns: player characters left, all others right. */
export function computeDefaultPositions(
  existingPositions: Record<Id, Position>,
  tokens: readonly { id: Id; isPc: boolean; isHidden: boolean }[],
): Record<Id, Position> {
  const occupiedKeys = new Set(Object.values(existingPositions).map(({ x, y }) => `${x} ${y}`))
  const nextIndexByGroup = new Map<string, number>()
  // Large groups form a square.
  const columnLength = Math.max(MIN_COLUMN_LENGTH, Math.ceil(Math.sqrt(tokens.length)))
  const findFreePosition = (isPc: boolean, isHidden: boolean): Position => {
    const slotIndex = nextIndexByGroup.get(`${isPc} ${isHidden}`) ?? 0
    nextIndexByGroup.set(`${isPc} ${isHidden}`, slotIndex + 1)
    const [columnOffset, rowOffset] = [
      Math.floor(slotIndex / columnLength) * SPACING_YARDS,
      (slotIndex % columnLength) * SPACING_YARDS,
    ]
    // Hidden combatants are placed apart, so that players see no gap in a column.
    const [xOffset, y] = isHidden ? [rowOffset, 0 - columnOffset] : [columnOffset, SPACING_YARDS + rowOffset]
    const position = { x: isPc ? 10 - xOffset : 25 + xOffset, y }
    return occupiedKeys.has(`${position.x} ${position.y}`) ? findFreePosition(isPc, isHidden) : position
  }
  const unpositionedTokens = tokens.filter(({ id }) => !existingPositions[id])
  return Object.fromEntries(
    unpositionedTokens.map(({ id, isPc, isHidden }) => [id, findFreePosition(isPc, isHidden)]),
  )
}
