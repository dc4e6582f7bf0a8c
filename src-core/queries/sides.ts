export const DEFAULT_SIDES = ['Party', 'Foes']

/** Equal for side names that differ only in case, whitespace or Unicode form. Accents are significant. */
const getSideKey = (side: string): string =>
  side.normalize('NFKD').replace(/\s/g, '').toLowerCase().toUpperCase()

export const isSameSide = (first: string, second: string): boolean =>
  first === second || getSideKey(first) === getSideKey(second)

/** Returns each distinct side once, in its first spelling. Format 1 data may spell one side in several ways. */
export function listDistinctSides(sides: readonly string[]): string[] {
  const spellingsByKey = Map.groupBy(new Set(sides), getSideKey)
  return [...spellingsByKey.values()].flatMap((spellings) => spellings.slice(0, 1))
}

/** Returns the spelling that `side` has among the default sides or `otherMembers`, or `side` if it is new. */
export function normalizeSide(side: string, otherMembers: readonly { side: string }[]): string {
  const knownSides = new Set([...DEFAULT_SIDES, ...otherMembers.map((member) => member.side)])
  return [...knownSides].find((knownSide) => isSameSide(knownSide, side)) ?? side
}
