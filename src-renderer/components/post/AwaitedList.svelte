<!-- @component Lists who is awaited and for what. Each row expands to the choices that a post states. -->
<script lang="ts">
  import { getEncounterName } from '@core/log/sections'
  import { campaignState } from '../../stores/campaign.svelte'
  import { EyeOff } from '../../ui/icons'
  import { copySubjectText } from './actions'
  import { listWaitingRows } from './waiting'

  const rows = $derived(listWaitingRows())
  const formatDate = (timestamp: string): string =>
    new Date(timestamp).toLocaleDateString('en-GB', { day: 'numeric', month: 'short' })
</script>

<section aria-label="Awaited">
  <h3 class="section-label">Awaited</h3>
  {#each rows as { key, title, origin, decisions, messageSource, beginAnswer, cancelWait } (key)}
    <div class="row awaited">
      <details class="grow small">
        <summary>
          {title}
          {#if decisions.some(({ isPublic }) => !isPublic)}<EyeOff
              class="warning"
              aria-label="Not in posts"
            />{/if}
        </summary>
        <div class="stack tight muted">
          {#each decisions.flatMap(({ choices }) => choices) as choice, index (index)}<p>{choice}</p>{/each}
          <p>
            Since {formatDate(origin.startedAt)}{origin.round
              ? `, round ${origin.round}`
              : ''}{origin.encounterId !== campaignState.campaign.activeEncounterId
              ? ` (${getEncounterName(campaignState.game, campaignState.campaign, origin.encounterId)})`
              : ''}
          </p>
          <div class="row wrap">
            {#if messageSource}
              <button class="small" onclick={() => copySubjectText(messageSource)}>Copy message</button>
            {/if}
            <button class="small" onclick={cancelWait}> Stop waiting </button>
          </div>
        </div>
      </details>
      <button class="small" aria-label="Answer {title}" onclick={beginAnswer}> Answer </button>
    </div>
  {/each}
</section>

<style>
  section {
    flex: none;
    max-height: 34%;
    padding: 8px 8px 6px 12px;
    overflow-y: auto;
    border-top: 1px solid var(--border);
  }

  .awaited {
    align-items: start;
    padding: 2px 0;
  }

  summary {
    padding: 3px 0;
    overflow-wrap: anywhere;
    cursor: pointer;

    :global(svg) {
      width: 13px;
      vertical-align: middle;
    }
  }
</style>
