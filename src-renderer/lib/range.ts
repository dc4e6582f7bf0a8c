/** Returns the items from `startIndex` to `endIndex` inclusive, reversed if `endIndex` is lower. */
export function sliceRange<T>(list: readonly T[], startIndex: number, endIndex: number): T[] {
  const range = list.slice(Math.min(startIndex, endIndex), Math.max(startIndex, endIndex) + 1)
  return startIndex <= endIndex ? range : range.reverse()
}
