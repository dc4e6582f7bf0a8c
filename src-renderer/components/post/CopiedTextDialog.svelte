<!-- @component Shows a post, private message or stat block that was just copied. -->
<script lang="ts">
  import type { PostFormat } from '@core/export/post/formats'
  import type { CopiedText, CopySubject } from '@core/ipc/post'
  import { invokeMain } from '../../lib/ipc-client'
  import { FormState } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { toasts } from '../../stores/toasts.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import SegmentedControl from '../../ui/SegmentedControl.svelte'
  import MessageList from '../log/MessageList.svelte'

  const { initialSource, initialText }: { initialSource: CopySubject; initialText: CopiedText } = $props()

  const FORMAT_OPTIONS = [
    ['bbcode', 'BBCode'],
    ['markdown', 'Markdown'],
    ['discord', 'Discord'],
  ] as const
  const EDITION_OPTIONS = [
    ['players', 'Players'],
    ['gm', 'GM, with secrets'],
  ] as const

  const form = new FormState()
  let source = $derived(initialSource)
  let copiedText = $derived(initialText)
  const { title, format, messages, notice, revocablePostNumber } = $derived(copiedText)

  async function copyAgain(newSource: CopySubject, newFormat?: PostFormat): Promise<void> {
    const newText = await form.captureRequestError(
      invokeMain('post.copy', { source: newSource, format: newFormat }),
    )
    if (newText) [source, copiedText] = [newSource, newText]
  }

  async function revokePost(postNumber: number): Promise<void> {
    await form.captureRequestError(invokeMain('post.revoke', { postNumber }))
    if (form.error) return
    dialogs.close()
    const hint = postNumber > 1 ? ` “Show the last post” now opens post ${postNumber - 1}.` : ''
    toasts.show({ text: `Post ${postNumber} is taken back. The next post holds its entries.${hint}` })
  }
</script>

<Dialog {title} width={680}>
  <div class="row wrap align-bottom">
    <SegmentedControl
      label="Format"
      options={FORMAT_OPTIONS}
      value={format}
      onchange={(newFormat) => copyAgain(source, newFormat)}
    />
    {#if source.kind === 'statBlock'}
      {const statBlock = $derived(source)}
      <SegmentedControl
        label="Edition"
        options={EDITION_OPTIONS}
        value={source.audience}
        onchange={(audience) => copyAgain({ ...statBlock, audience })}
      />
    {/if}
    <span class="grow"></span>
    {#if revocablePostNumber !== null}<button onclick={() => revokePost(revocablePostNumber)}>
        Take back
      </button>{/if}
    <button class="primary" data-initial-focus onclick={dialogs.close}>Done</button>
  </div>
  <p role="status" class="success">
    {notice ?? ''}
    {messages.length > 1 ? `Message 1 of ${messages.length} is on the clipboard.` : 'It is on the clipboard.'}
  </p>
  <ErrorMessage message={form.error} />
  {#if messages.length > 1}
    <div class="message-list"><MessageList {messages} initialCopiedCount={1} /></div>
  {:else}
    <textarea readonly rows="18" aria-label="Copied text" value={messages[0]}></textarea>
  {/if}
</Dialog>

<style>
  .message-list {
    height: min(55vh, 420px);
  }
</style>
