<!-- @component A proposal's ideas and attacks, and the reply. After each decision, focus moves to the next. -->
<script lang="ts">
  import type { Proposal } from '@core/games/esper/player-kit/proposal'
  import { formatReply, reviewProposal } from '@core/games/esper/player-kit/review'
  import type { Id } from '@core/model/character'
  import { compareByName } from '@core/queries/characters'
  import { tick } from 'svelte'
  import { invokeMain } from '../../../lib/ipc-client'
  import { unwrapOrToast } from '../../../stores/commands.svelte'
  import { Check, Copy } from '../../../ui/icons'
  import Select from '../../../ui/Select.svelte'
  import { esperState } from '../state.svelte'
  import AttackReviewRow from './AttackReviewRow.svelte'
  import IdeaReviewCard from './IdeaReviewCard.svelte'

  const { proposal }: { proposal: Proposal } = $props()

  let substituteId: Id | null = $state(null)
  let container: HTMLElement | undefined = $state()
  let copiedText: string | null = $state(null)
  const party = $derived(
    Object.values(esperState.campaign.characters)
      .filter(({ role }) => role === 'pc')
      .sort(compareByName),
  )
  const author = $derived(party.find(({ id }) => id === proposal.characterId))
  const esper = $derived(author ?? party.find(({ id }) => id === substituteId))

  /** Focuses the first control that awaits a decision. The reply's button is always the last. */
  async function focusNextDecision(): Promise<void> {
    await tick()
    container?.querySelector<HTMLElement>('[data-undecided]')?.focus()
  }

  async function copyReply(text: string): Promise<void> {
    if ((await unwrapOrToast(invokeMain('kit.copyReply', { text }))) !== undefined) copiedText = text
  }

  $effect(() => void focusNextDecision())
</script>

<div class="stack" bind:this={container}>
  {#if !author}
    <div class="callout warning">
      <p class="grow">
        This is from the kit of <bdi>{proposal.characterName}</bdi>, who is not a player character in this
        campaign.
      </p>
      <Select
        label="Review it for"
        isLabelHidden
        options={[[null, 'Review it for…'], ...party.map(({ id, name }) => [id, name] as const)]}
        bind:value={substituteId}
      />
    </div>
  {/if}
  {#if esper}
    {const review = $derived(reviewProposal(esperState.campaign, esper, proposal))}
    {const reply = $derived(formatReply(esperState.campaign, esper, review))}
    <p>
      <strong><bdi>{esper.name}</bdi></strong>
      <span class="muted">
        {#if author && author.name !== proposal.characterName}(<bdi>{proposal.characterName}</bdi> in the kit){/if}
        · Level {esper.sheet.level}{esper.sheet.power && ` · ${esper.sheet.power}`}
      </span>
    </p>
    {#each review.ideas as ideaReview, index (index)}
      <IdeaReviewCard {...ideaReview} characterId={esper.id} ondecided={focusNextDecision} />
    {/each}
    {#each review.attacks as attackReview, index (index)}
      <AttackReviewRow review={attackReview} {esper} ondecided={focusNextDecision} />
    {/each}
    <section class="row align-top reply" aria-label="Reply">
      <p class="grow small" dir="auto">{reply}</p>
      <button class="primary" data-undecided onclick={() => copyReply(reply)}>
        {#if copiedText === reply}<Check /> Copied{:else}<Copy /> Copy the reply{/if}
      </button>
    </section>
  {/if}
</div>

<style>
  .reply {
    padding: 10px 12px;
    border-radius: 10px;
    background: var(--hover-background);

    p {
      white-space: pre-line;
    }
  }
</style>
