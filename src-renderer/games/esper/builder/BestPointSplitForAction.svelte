<!-- @component The best splits of the pool into range, area and damage against an action's one target, with the shortcut that applies them. -->
<script lang="ts">
  import { createSplitSearchInput } from '@core/games/esper/price-book/best-split'
  import type { DeclaredAction } from '@core/games/esper/turn/schema'
  import type { Esper } from '@core/games/esper/types'
  import type { ComponentProps } from 'svelte'
  import ShortcutLabel from '../../../ui/ShortcutLabel.svelte'
  import { esperState } from '../state.svelte'
  import { bestSplitState } from './best-split-action'
  import BestPointSplit from './BestPointSplit.svelte'

  interface Props extends Pick<ComponentProps<typeof BestPointSplit>, 'onapply'> {
    esper: Esper
    action: DeclaredAction
    pool: number
    distanceYards: number
  }
  const { esper, action, pool, distanceYards, onapply }: Props = $props()

  const searchInput = $derived(
    createSplitSearchInput(esperState.campaign, esper, action, pool, distanceYards),
  )
  let bestSplitComponent: BestPointSplit | undefined = $state()

  $effect(() => {
    bestSplitState.applyNextSplit =
      searchInput && bestSplitComponent?.hasSplitProposals() ? bestSplitComponent.applyNextSplit : null
    return () => (bestSplitState.applyNextSplit = null)
  })
</script>

{#if searchInput}
  <BestPointSplit bind:this={bestSplitComponent} {searchInput} {onapply}>
    {#snippet shortcutLabel()}<ShortcutLabel actionId="esper.bestSplit" />{/snippet}
  </BestPointSplit>
{/if}
