<!-- @component The state that persists across turns: owed checks and burned Psi. -->
<script lang="ts">
  import { getTrackValue } from '@core/queries/selectors'
  import { formatList } from '@core/util/text'
  import { runAction } from '../../../stores/actions'
  import { psiState } from '../state.svelte'

  const owedChecksText = $derived(
    formatList(
      psiState.charactersOwingChecks.map(
        (psychic) => `${psiState.getName(psychic)} (${getTrackValue(psychic, 'owed')})`,
      ),
    ),
  )
</script>

{#if owedChecksText || psiState.charactersWithBurns.length > 0}
  <section class="stack tight" aria-label="After-effects">
    {#if owedChecksText}
      <p class="callout accent">
        <span class="grow">Checks owed: {owedChecksText}</span>
        <button class="small" onclick={() => runAction('psi.afterEffects')}>Adrenalin wears off</button>
      </p>
    {/if}
    {#if psiState.charactersWithBurns.length > 0}
      <div><button class="ghost small" onclick={() => runAction('psi.rest')}>Rest everyone</button></div>
    {/if}
  </section>
{/if}
