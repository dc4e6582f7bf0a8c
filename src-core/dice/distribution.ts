import type { DiceSpec } from './roll'

/**
 * Calls `visit` for every combination of faces, in ascending order, with the number of its permutations. 5d10 has
 * 2,002 combinations and 100,000 outcomes. The `faces` array is reused between calls.
 */
export function forEachCombination(
  { count, sides }: DiceSpec,
  visit: (faces: number[], total: number, permutationCount: number) => void,
): void {
  const faces: number[] = Array(count).fill(1)
  const enumerateFaces = (
    index: number,
    total: number,
    permutationCount: number,
    runLength: number,
  ): void => {
    if (index === count) return visit(faces, total, permutationCount)
    for (let face = faces[index - 1] ?? 1; face <= sides; face++) {
      faces[index] = face
      const nextRunLength = face === faces[index - 1] ? runLength + 1 : 1
      enumerateFaces(index + 1, total + face, (permutationCount * (index + 1)) / nextRunLength, nextRunLength)
    }
  }
  enumerateFaces(0, 0, 1, 0)
}

/** Returns the number of outcomes for each total. */
export function countOutcomesByTotal(dice: readonly DiceSpec[]): Map<number, number> {
  const sidesPerDie = dice.flatMap(({ count, sides }): number[] => Array(count).fill(sides))
  // Indexed from the minimum total. A sliding sum over `sides` totals keeps 100d1000 fast.
  let outcomeCounts = [1]
  for (const sides of sidesPerDie) {
    const nextCounts: number[] = []
    for (let offset = 0, sum = 0; offset < outcomeCounts.length + sides - 1; offset++)
      nextCounts.push(
        (sum += (outcomeCounts[offset] ?? 0) - (offset < sides ? 0 : (outcomeCounts[offset - sides] ?? 0))),
      )
    outcomeCounts = nextCounts
  }
  return new Map(outcomeCounts.map((count, offset) => [sidesPerDie.length + offset, count]))
}
