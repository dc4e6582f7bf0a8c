import { normalizeForSearch } from '@core/util/text'
import fuzzysort, { type Prepared } from 'fuzzysort'

export const MIN_MATCH_SCORE = 0.3

/** Creates a fuzzy search over immutable items. Each item's text is prepared once and cached. */
export function createSearcher<Base extends object>(
  getText: (item: Base) => string,
): <T extends Base>(items: readonly T[], query: string, limit?: number) => T[] {
  const preparedTexts = new WeakMap<Base, Prepared>()
  const getPreparedText = (item: Base): Prepared =>
    preparedTexts.getOrInsertComputed(item, () => fuzzysort.prepare(normalizeForSearch(getText(item))))
  return (items, query, limit = Infinity) => {
    if (query.trim() === '') return items.slice(0, limit)
    const matches = fuzzysort.go(normalizeForSearch(query), items, {
      key: getPreparedText,
      limit: Infinity,
      threshold: MIN_MATCH_SCORE,
    })
    const scores = new Map<Base, number>(matches.map(({ obj, score }) => [obj, score]))
    const getScore = (item: Base): number => scores.get(item) ?? 0
    // fuzzysort's order is unstable, so sort again to keep equal scores in the order of `items`.
    return items
      .filter((item) => scores.has(item))
      .sort((first, second) => getScore(second) - getScore(first))
      .slice(0, limit)
  }
}

export const searchNames = createSearcher<{ name: string }>(({ name }) => name)
