import { getEffectPrice } from '@core/games/esper/price-book/builds'
import { capitalizeWord, formatCount } from '@core/util/text'
import type { GameView } from '../../stores/game-view'
import { navigateTo } from '../../stores/preferences.svelte'
import { powersNavigation } from './powers/navigation.svelte'
import { esperState } from './state.svelte'

export const effectLinks: GameView['effectLinks'] = {
  listEffects: () => Object.values(esperState.effects),
  describeEffect(effectId) {
    const effect = esperState.effects[effectId]
    if (!effect) return undefined
    const price = formatCount(getEffectPrice(effect, esperState.rulings), 'point')
    const summary = [`${capitalizeWord(effect.size)} ${effect.kind}`, price, effect.power, effect.status]
    return { summary: summary.filter(Boolean).join(' · '), description: effect.description }
  },
  showEffect(effectId) {
    navigateTo('powers')
    Object.assign(powersNavigation, { tab: 'book', effectId })
  },
}
