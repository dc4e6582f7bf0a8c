<script lang="ts">
  import EffectList from './EffectList.svelte'
  import type { KitState } from './kit-state.svelte'

  const { kit, lastRulingDate }: { kit: KitState; lastRulingDate: string | null } = $props()
</script>

<section class="card stack">
  <h2>What points buy</h2>
  {#each kit.data.pricingRules as rule (rule)}<p class="small">{rule}</p>{/each}
  {#if kit.data.sheet.harmless}
    <p class="small">Your power is harmless: an attack deals damage only if it has an effect.</p>
  {/if}
</section>
<section class="card stack">
  <div>
    <h2>Approved effects</h2>
    {#if lastRulingDate}<p class="muted small">
        The GM last set one of these prices on {lastRulingDate}.
      </p>{/if}
  </div>
  <EffectList effects={Object.values(kit.approvedPrices.effects)} rulings={kit.data.rulings} />
</section>
