<!-- @component Lists messages that are pasted one at a time, each with its Copy button. -->
<script lang="ts">
  import { tick } from 'svelte'
  import { VList, type VListHandle } from 'virtua/svelte'
  import { invokeMain } from '../../lib/ipc-client'
  import { FormState } from '../../stores/commands.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import { Check, Copy } from '../../ui/icons'

  /** `initialCopiedCount` is the number of leading messages that the caller has copied. */
  const { messages, initialCopiedCount = 0 }: { messages: string[]; initialCopiedCount?: number } = $props()

  const form = new FormState()
  let copiedIndexes = $derived(messages.slice(0, initialCopiedCount).map((_, index) => index))
  let list: VListHandle | undefined = $state()

  async function copyMessage(index: number): Promise<void> {
    await form.captureRequestError(invokeMain('log.copyMessage', { text: messages[index] ?? '' }))
    if (form.error) return
    copiedIndexes = [...copiedIndexes, index]
    await tick()
    list?.scrollToIndex(index, { align: 'nearest' })
  }
</script>

<section class="messages" aria-label="Messages">
  <ErrorMessage message={form.error} />
  <VList bind:this={list} data={messages} getKey={(_, index) => index}>
    {#snippet children(message, index)}
      <div class="message stack tight">
        <div class="row">
          <strong class="small">Message {index + 1} of {messages.length}</strong>
          <span class="muted small grow">{message.length.toLocaleString('en')} characters</span>
          <span class="row tight small success" role="status">
            {#if copiedIndexes.includes(index)}<Check /> Copied{/if}
          </span>
          <button class="small" aria-label="Copy message {index + 1}" onclick={() => copyMessage(index)}>
            <Copy /> Copy
          </button>
        </div>
        <textarea readonly rows="9" aria-label="Message {index + 1}" value={message}></textarea>
      </div>
    {/snippet}
  </VList>
</section>

<style>
  .messages {
    display: flex;
    flex-direction: column;
    height: 100%;
    min-height: 0;
  }
  .message {
    padding: 4px 6px 10px 3px;
  }
  textarea {
    font:
      12px / 1.5 ui-monospace,
      monospace;
    field-sizing: fixed;
  }
</style>
