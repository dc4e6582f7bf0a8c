<!-- @component Edits an attack build: range, area, effects and damage. -->
<script lang="ts">
  import {
    canAllowAgain,
    getEffectPrice,
    getEffectRestriction,
    type PriceList,
  } from '@core/games/esper/price-book/builds'
  import type { AttackBuild, Sheet } from '@core/games/esper/sheet'
  import type { Id } from '@core/model/character'
  import { formatCount } from '@core/util/text'
  import type { Snippet } from 'svelte'
  import Combobox from '../../../ui/Combobox.svelte'
  import type { MenuOption } from '../../../ui/option'
  import BuildFields from './BuildFields.svelte'
  import { searchEffects } from './effect-search'
  import EffectChips from './EffectChips.svelte'

  interface Props {
    build: AttackBuild
    sheet: Sheet
    prices: PriceList
    improvisedEffectIds?: readonly Id[]
    /** A use of power, which has no damage and no target. */
    isUse?: boolean
    /** The combobox option that turns the query into a new effect. `verb` prefixes its label. */
    ideaOption: { verb: string; onselect: (name: string) => unknown }
    /** If set, effects that were allowed once are listed too, and selecting one calls this. */
    onallowagain?: (effectId: Id) => unknown
    children?: Snippet
  }
  let {
    build = $bindable(),
    sheet,
    prices,
    improvisedEffectIds = [],
    isUse = false,
    ideaOption,
    onallowagain,
    children,
  }: Props = $props()

  const listedEffects = $derived(
    Object.values(prices.effects).filter(
      (effect) =>
        !getEffectRestriction(effect, sheet, improvisedEffectIds) ||
        (onallowagain && canAllowAgain(effect, sheet)),
    ),
  )

  function listOptions(query: string): MenuOption[] {
    const matches = searchEffects(
      listedEffects.filter(({ id }) => !build.effectIds.includes(id)),
      query,
      7,
    ).map((effect) => {
      const needsRuling = getEffectRestriction(effect, sheet, improvisedEffectIds) !== null
      return {
        name: effect.name,
        hint: `${needsRuling ? 'allow again' : `${effect.size} ${effect.kind}`} · ${formatCount(getEffectPrice(effect, prices.rulings), 'point')}`,
        run: () => (needsRuling ? onallowagain?.(effect.id) : build.effectIds.push(effect.id)),
      }
    })
    const name = query.trim()
    return name
      ? [...matches, { name: `${ideaOption.verb} “${name}”`, run: () => ideaOption.onselect(name) }]
      : matches
  }
</script>

<BuildFields bind:build {sheet} rulings={prices.rulings} {isUse} />
<div class="row wrap tight">
  <EffectChips bind:effectIds={build.effectIds} {sheet} {prices} {improvisedEffectIds} />
  <Combobox label="Add an effect" {listOptions} />
  {@render children?.()}
</div>
