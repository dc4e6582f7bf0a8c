import type { Effect } from '@core/games/esper/price-book/schema'
import { normalizeForSearch } from '@core/util/text'

const MAX_RESULTS = 4
const STEM_LENGTH = 4
const STOP_WORDS = [
  'the',
  'and',
  'with',
  'into',
  'from',
  'that',
  'for',
  'his',
  'her',
  'its',
  'over',
  'him',
  'them',
  'their',
  'out',
  'off',
  'make',
  'makes',
  'target',
  'enemy',
]

const searchTextCache = new WeakMap<Effect, [name: string, details: string]>()

/** The `effects` that share word stems with `idea`. `idea` is a sentence, which a fuzzy match of names would miss. */
export function findSimilarRulings(effects: readonly Effect[], idea: string): Effect[] {
  const stems = normalizeForSearch(idea)
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => (word.length > 2 || /\P{ASCII}/u.test(word)) && !STOP_WORDS.includes(word))
    .map((word) => (/^\p{ASCII}/u.test(word) ? ' ' : '') + word.slice(0, STEM_LENGTH))
  const scoredEffects = effects.map((effect) => {
    const [name, details] = searchTextCache.getOrInsertComputed(effect, () => [
      ` ${normalizeForSearch(effect.name)}`,
      ` ${normalizeForSearch(effect.description)} ${normalizeForSearch(effect.reason)}`,
    ])
    return {
      effect,
      score: stems.reduce((sum, stem) => sum + (name.includes(stem) ? 3 : Number(details.includes(stem))), 0),
    }
  })
  // A single match in a description is ignored as noise, unless `idea` has only one stem.
  const bestScore = scoredEffects.reduce((max, { score }) => Math.max(max, score), 0)
  const minScore = Math.max(stems.length > 1 ? 2 : 1, bestScore / 2)
  return scoredEffects
    .filter(({ score }) => score >= minScore)
    .sort((first, second) => second.score - first.score)
    .slice(0, MAX_RESULTS)
    .map(({ effect }) => effect)
}
