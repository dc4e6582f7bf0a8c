<!-- @component A searchable list of effects with their prices. With `onselect`, each is a button. -->
<script lang="ts">
  import { getEffectPrice } from '@core/games/esper/price-book/builds'
  import type { Effect } from '@core/games/esper/price-book/schema'
  import type { Rulings } from '@core/games/esper/rulings'
  import type { Id } from '@core/model/character'
  import { normalizeForSearch, tokenizeQuery } from '@core/util/text'

  interface Props {
    effects: Effect[]
    rulings: Rulings
    onselect?: (effectId: Id) => void
  }
  const { effects, rulings, onselect }: Props = $props()

  const MAX_LISTED_EFFECTS = 150
  let query = $state('')
  const matchingEffects = $derived.by(() => {
    const tokens = tokenizeQuery(query)
    return effects
      .filter(({ name, description, size, kind }) => {
        const text = normalizeForSearch(`${name} ${description} ${size} ${kind}`)
        return tokens.every((token) => text.includes(token))
      })
      .sort((first, second) => getEffectPrice(first, rulings) - getEffectPrice(second, rulings))
  })
</script>

{#snippet renderEffect(effect: Effect)}
  <strong class="price numeric">{getEffectPrice(effect, rulings)}</strong>
  <span class="grow">
    <strong><bdi>{effect.name}</bdi></strong>
    <span class="muted small">{effect.size} {effect.kind}</span>
    <span class="muted small description" dir="auto">{effect.description}</span>
  </span>
{/snippet}

<input
  type="search"
  aria-label="Search the effects"
  placeholder="Search {effects.length} effects"
  bind:value={query}
/>
<ul class={{ picker: onselect }} aria-label="Effects">
  {#each matchingEffects.slice(0, MAX_LISTED_EFFECTS) as effect (effect.id)}
    <li>
      {#if onselect}
        <button class="row align-top effect" onclick={() => onselect(effect.id)}>
          {@render renderEffect(effect)}
        </button>
      {:else}
        <div class="row align-top effect">{@render renderEffect(effect)}</div>
      {/if}
    </li>
  {:else}
    <li class="muted">No effect matches.</li>
  {/each}
</ul>
{#if matchingEffects.length > MAX_LISTED_EFFECTS}
  <p class="muted small">Search to find the other {matchingEffects.length - MAX_LISTED_EFFECTS}.</p>
{/if}

<style>
  .picker {
    max-height: 45vh;
    overflow-y: auto;
  }

  li + li {
    border-top: 1px solid var(--border);
  }

  .effect {
    width: 100%;
    padding: 8px 2px;
    border: 0;
    background: none;
    font-weight: 400;
    text-align: start;
    white-space: normal;
    outline-offset: -2px;
  }

  .price {
    min-width: 30px;
    border-radius: 8px;
    background: var(--accent-subtle);
    color: var(--accent);
    font: 600 16px / 30px var(--font-display);
    text-align: center;
  }

  .description {
    display: block;
  }
</style>
