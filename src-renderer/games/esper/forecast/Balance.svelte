<!-- @component Proposes counts of the plan's templates for a chosen chance that the party wins. -->
<script lang="ts">
  import {
    type BalanceProposal,
    findPartySide,
    listAdjustableMembers,
  } from '@core/games/esper/forecast/balance'
  import type { SimulationInput } from '@core/games/esper/forecast/profiles'
  import type { Id } from '@core/model/character'
  import { formatCount, formatPercent } from '@core/util/text'
  import { sendCommandOrToast } from '../../../stores/commands.svelte'
  import ErrorMessage from '../../../ui/ErrorMessage.svelte'
  import NumberInput from '../../../ui/NumberInput.svelte'
  import type { ForecastJob, ForecastProgress } from './worker'

  const { planId, input }: { planId: Id; input: SimulationInput } = $props()

  const MAX_LISTED_DOWN_PROBABILITIES = 3
  const members = $derived(listAdjustableMembers(input))
  const inputJson = $derived(JSON.stringify(input))
  let targetPercent: number | null = $state(75)
  let errorMessage = $state('')
  let progress: number | null = $state(null)
  let proposals: BalanceProposal[] = $state.raw([])
  let worker: Worker | undefined

  function resetSearch(): void {
    worker?.terminate()
    ;[progress, proposals] = [null, []]
  }

  // A proposal holds only for the plan that it was made for.
  $effect(() => (void inputJson, resetSearch))

  function startSearch(event: Event): void {
    event.preventDefault()
    resetSearch()
    const percent = targetPercent ?? 0
    errorMessage = percent >= 1 && percent <= 99 ? '' : 'Type a chance from 1 to 99%.'
    if (errorMessage) return
    progress = 0
    worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data }: MessageEvent<ForecastProgress>) => {
      progress = data.balanceProgress ?? null
      proposals = data.proposals ?? []
    }
    worker.postMessage({ jobId: 1, input, targetProbability: percent / 100 } satisfies ForecastJob)
  }

  const formatProposal = (proposal: BalanceProposal): string =>
    proposal.members.map(({ name, count }) => `${count} × ${name}`).join(', ')

  const applyProposal = (proposal: BalanceProposal): unknown =>
    sendCommandOrToast('plan.setCounts', {
      planId,
      counts: Object.fromEntries(proposal.members.map(({ memberId, count }) => [memberId, count])),
    })
</script>

<section class="stack tight" aria-label="Balance">
  <h3>Balance</h3>
  {#if findPartySide(input) === undefined}
    <p class="muted small">Balancing needs a player character who is present.</p>
  {:else if members.length === 0}
    <p class="muted small">Add a template to the enemies, and Backlash can propose how many to use.</p>
  {:else}
    <form class="row align-bottom" onsubmit={startSearch}>
      <NumberInput label="Party wins (%)" bind:value={targetPercent} />
      {#if progress === null}
        <button>Propose counts</button>
      {:else}
        <button type="button" onclick={resetSearch}>Cancel</button>
        <progress class="grow" aria-label="Search progress" value={progress}></progress>
      {/if}
    </form>
    <ErrorMessage message={errorMessage} />
    {#each proposals as proposal, index (index)}
      {const isCurrent = $derived(
        proposal.members.every(({ count }, index) => count === members[index]?.count),
      )}
      <div class="card row" role="group" aria-label={formatProposal(proposal)}>
        <div class="grow">
          <p><strong><bdi>{formatProposal(proposal)}</bdi></strong></p>
          <p class="small">
            {formatPercent(proposal.winProbability)} to win, in about {formatCount(
              proposal.medianRounds,
              'round',
            )}
          </p>
          <p class="muted small">
            Likeliest to fall: {proposal.downProbabilities
              .slice(0, MAX_LISTED_DOWN_PROBABILITIES)
              .map(({ name, probability }) => `${name} ${formatPercent(probability)}`)
              .join(', ')}
          </p>
        </div>
        {#if isCurrent}<span class="chip">As planned</span>
        {:else}<button class={{ primary: index === 0 }} onclick={() => applyProposal(proposal)}>
            Apply
          </button>{/if}
      </div>
    {/each}
  {/if}
</section>
