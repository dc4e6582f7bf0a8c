<!-- @component Has main parse pasted text, and reviews the proposals in it one at a time. -->
<script lang="ts">
  import type { Proposal } from '@core/games/esper/player-kit/proposal'
  import type { Result } from '@core/util/errors'
  import { untrack } from 'svelte'
  import { focusOnMount } from '../../../lib/default-control'
  import { invokeMain } from '../../../lib/ipc-client'
  import Dialog from '../../../ui/Dialog.svelte'
  import ErrorMessage from '../../../ui/ErrorMessage.svelte'
  import ProposalReview from './ProposalReview.svelte'

  const { text: pastedText }: { text: string } = $props()

  let text = $state(untrack(() => pastedText))
  let results: Result<Proposal>[] | null = $state.raw(null)
  let index = $state(0)
  const result = $derived.by(() => results?.[index])

  async function parseText(): Promise<void> {
    const response = await invokeMain('kit.parseProposals', { text })
    results = response.ok ? (response.value as Result<Proposal>[]) : [response]
    index = 0
  }

  if (untrack(() => pastedText)) void parseText()
</script>

<Dialog title="Player’s proposal" width={860}>
  {#if results && results.length > 1}
    <div class="row wrap tight" role="group" aria-label="Proposals">
      {#each results as listedResult, listedIndex (listedIndex)}
        <button aria-pressed={listedIndex === index} onclick={() => (index = listedIndex)}>
          <bdi class="truncate">{listedResult.ok ? listedResult.value.characterName : 'Unreadable'}</bdi>
        </button>
      {/each}
    </div>
  {/if}
  {#if result?.ok}
    {#key result}<ProposalReview proposal={result.value} />{/key}
  {:else if result || !pastedText}
    <ErrorMessage message={result?.message ?? null} />
    <label class="field">
      <span>
        Paste the message that the player copied from their kit. It also works anywhere else in Backlash.
      </span>
      <textarea
        aria-label="Proposal"
        data-proposal-field
        bind:value={text}
        oninput={parseText}
        {@attach focusOnMount}></textarea>
    </label>
  {/if}
</Dialog>

<style>
  textarea {
    max-height: 40vh;
    word-break: break-all;
  }
</style>
