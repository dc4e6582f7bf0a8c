import type { Effect } from '@core/games/esper/price-book/schema'
import { createSearcher } from '../../../lib/fuzzy-search'

export const searchEffects = createSearcher<Effect>(
  ({ name, power, category }) => `${name} ${power ?? ''} ${category ?? ''}`,
)
