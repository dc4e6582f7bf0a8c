<!-- @component Selects the drafts to propose, and shows the message to send. -->
<script lang="ts">
  import {
    createProposal,
    type Idea,
    PROPOSAL_LIMITS,
    serializeProposal,
  } from '@core/games/esper/player-kit/proposal'
  import { previewAttack } from '@core/games/esper/price-book/attack-preview'
  import { computeItemizedCost } from '@core/games/esper/price-book/builds'
  import { catchUserError, throwUserError } from '@core/util/errors'
  import { formatCount } from '@core/util/text'
  import ErrorMessage from '../ui/ErrorMessage.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import { Check, Copy, Pencil, Sparkles, Trash } from '../ui/icons'
  import IdeaForm from './IdeaForm.svelte'
  import type { KitState } from './kit-state.svelte'

  const { kit }: { kit: KitState } = $props()

  /** Discord's limit, the lowest among common chat programs. */
  const MAX_CHAT_LENGTH = 2000
  const { sheet } = $derived(kit.data)
  const attacks = $derived(kit.listEditedAttacks())
  const builds = $derived(
    attacks
      .filter(({ isIncluded }) => isIncluded)
      .map((draft) => ({ ...draft.build, name: kit.getAttackName(draft) })),
  )
  const isRequired = (idea: Idea): boolean =>
    builds.some(({ effectIds }) => effectIds.includes(kit.getIdeaId(idea)))
  const ideas = $derived(
    kit.openIdeas.flatMap(({ idea, isIncluded }) => (isIncluded || isRequired(idea) ? idea : [])),
  )
  const message = $derived(catchUserError(buildMessage))
  let messageField: HTMLTextAreaElement | undefined = $state()
  let copiedText: string | null = $state(null)
  let isFormOpen = $state(false)

  function buildMessage(): string {
    const { attackCount, ideaCount } = PROPOSAL_LIMITS
    if (builds.length > attackCount || ideas.length > ideaCount)
      throwUserError(
        `A proposal has ${attackCount} attacks and ${ideaCount} new effects at most. Untick some.`,
      )
    for (const build of builds) {
      const preview = catchUserError(() => previewAttack(build, sheet, kit.prices))
      if (!preview.ok)
        throwUserError(`${build.name}: ${preview.message} Change it in the builder, or untick it.`)
    }
    return serializeProposal(createProposal(kit.data, kit.prices, builds, ideas))
  }

  function copyMessage(): void {
    messageField?.select()
    // `navigator.clipboard` is undefined where a phone opens the file from a `content:` URL.
    if (document.execCommand('copy')) copiedText = messageField?.value ?? null
  }
</script>

<section class="card stack">
  <h2>Your proposal</h2>
  <ul>
    {#each attacks as draft (draft)}
      {const { cost } = $derived(computeItemizedCost(draft.build, sheet, kit.prices))}
      <li class="row">
        <label class="check grow">
          <input type="checkbox" bind:checked={draft.isIncluded} />
          <strong><bdi>{kit.getAttackName(draft)}</bdi></strong>
        </label>
        {#if Number.isInteger(cost)}<span class="muted small numeric">
            {formatCount(cost, 'point')} + damage
          </span>{/if}
      </li>
    {/each}
    {#each kit.openIdeas as draft (draft)}
      {const { idea } = $derived(draft)}
      <li class="row tight">
        <label class="check grow">
          <input
            type="checkbox"
            disabled={isRequired(idea)}
            bind:checked={
              () => draft.isIncluded || isRequired(idea), (isChecked) => (draft.isIncluded = isChecked)
            }
          />
          <span><strong><bdi>{idea.name}</bdi></strong> <span class="chip accent">new effect</span></span>
        </label>
        <IconButton
          label="Edit {idea.name}"
          icon={Pencil}
          onclick={() => (kit.editIdea(idea), (isFormOpen = true))}
        />
        <IconButton
          label="Delete {idea.name}"
          icon={Trash}
          onclick={() => kit.deleteIdea(kit.getIdeaId(idea))}
        />
      </li>
    {/each}
  </ul>
  {#if isFormOpen}
    <IdeaForm {kit} onsubmitted={() => (isFormOpen = false)} />
  {:else}
    <button onclick={() => (isFormOpen = true)}><Sparkles /> New effect</button>
  {/if}
</section>

{#if builds.length + ideas.length === 0}
  <p class="muted">Build an attack or describe a new effect, and its message for the GM appears here.</p>
{:else if message.ok}
  <section class="stack">
    <button class="primary" aria-live="polite" onclick={copyMessage}>
      {#if copiedText === message.value}<Check /> Copied{:else}<Copy /> Copy the proposal{/if}
    </button>
    <p class="muted small">
      Send it to your GM in any chat. Nothing in it is usable until the GM approves it.
    </p>
    {#if message.value.length > MAX_CHAT_LENGTH}
      <p class="callout warning small">
        At {message.value.length} characters, some chat programs will cut it off. Untick some, and send it in parts.
      </p>
    {/if}
    <textarea
      class="muted"
      aria-label="Proposal"
      rows="5"
      readonly
      value={message.value}
      bind:this={messageField}></textarea>
  </section>
{:else}
  <ErrorMessage message={message.message} />
{/if}

<style>
  .check {
    gap: 10px;
    padding-block: 4px;
  }

  li + li {
    border-top: 1px solid var(--border);
  }

  textarea {
    font-family: ui-monospace, monospace;
    word-break: break-all;
  }
</style>
