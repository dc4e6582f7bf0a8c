<script lang="ts">
  import {
    EXPORT_FORMATS,
    type ExportDetail,
    type ExportFormat,
    isDataFormat,
  } from '@core/export/formats/format-list'
  import type { ExportPreview, ExportRequest } from '@core/ipc/log'
  import { hasEntryFilter, type LogQuery, MATCH_ALL_QUERY } from '@core/log/query'
  import { listPlayedNights } from '@core/queries/nights'
  import { formatCount } from '@core/util/text'
  import { untrack } from 'svelte'
  import MessageList from '../../components/log/MessageList.svelte'
  import { invokeMain } from '../../lib/ipc-client'
  import { campaignState } from '../../stores/campaign.svelte'
  import { FormState } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { flushPendingInput } from '../../stores/text-input'
  import { toasts } from '../../stores/toasts.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import { Copy, Download, Eye, EyeOff } from '../../ui/icons'
  import SegmentedControl from '../../ui/SegmentedControl.svelte'
  import PublicTitles from './PublicTitles.svelte'

  const { initialQuery }: { initialQuery: LogQuery } = $props()

  const form = new FormState()
  const { playedNights } = campaignState.campaign
  /** The selected night group, or else the latest night with play in the selected section. */
  const nightGroupId = untrack(
    () =>
      initialQuery.nightGroupId ??
      listPlayedNights({ playedNights }).findLast(
        ({ encounterIds }) =>
          initialQuery.sectionIds?.every((id) => id === null || encounterIds.includes(id)) ?? true,
      )?.id,
  )
  const scopes = untrack(() => [
    ...(initialQuery.sectionIds?.length === 1
      ? [
          [
            { ...MATCH_ALL_QUERY, sectionIds: initialQuery.sectionIds },
            initialQuery.sectionIds[0] ? `This ${campaignState.game.encounterLabel}` : 'This part',
          ] as const,
        ]
      : []),
    ...(hasEntryFilter(initialQuery) || (initialQuery.sectionIds?.length ?? 1) > 1
      ? [[initialQuery, 'The selection'] as const]
      : []),
    ...(nightGroupId
      ? [
          [
            { ...MATCH_ALL_QUERY, nightGroupId },
            nightGroupId in playedNights ? 'This night' : 'This date',
          ] as const,
        ]
      : []),
    [MATCH_ALL_QUERY, 'The campaign'] as const,
  ])
  const initialScope = untrack(
    () =>
      scopes.find(([scopeQuery]) => scopeQuery === initialQuery) ??
      (initialQuery.sectionIds || initialQuery.nightGroupId ? scopes[0] : undefined),
  )
  let query: LogQuery = $state.raw(initialScope?.[0] ?? MATCH_ALL_QUERY)
  let detail: ExportDetail = $state('full')
  let audience: ExportRequest['audience'] = $state('players')
  let format: ExportFormat = $state('markdown')
  let preview: ExportPreview | undefined = $state.raw()
  let isExporting = false
  const request = $derived({ query, audience, format, detail })

  $effect(() => {
    const sentRequest = request
    // Depend on the campaign, so that an edited title refreshes the preview.
    void campaignState.campaign
    // Clear the preview, so that one audience's text is never shown under the other's label.
    preview = undefined
    void form
      .captureRequestError(invokeMain('log.preview', sentRequest))
      .then((response) => sentRequest === request && (preview = response))
  })

  async function exportLog(channel: 'log.export' | 'log.copy'): Promise<void> {
    if (isExporting) return
    const dialog = dialogs.current
    flushPendingInput()
    isExporting = true
    const result = await form.captureRequestError(invokeMain(channel, request))
    isExporting = false
    if (!result) return
    toasts.show({ text: result === true ? 'Copied to the clipboard.' : `Saved ${result}` })
    // The GM may have closed this dialog during the export, and opened another.
    if (dialogs.current === dialog) dialogs.close()
  }
</script>

<Dialog title="Export the log" width={960}>
  <div class="row wrap">
    <SegmentedControl label="Scope" options={scopes} bind:value={query} />
    <SegmentedControl
      label="Edition"
      options={[
        ['players', 'Players’'],
        ['gm', 'GM’s'],
      ]}
      bind:value={audience}
    />
    <SegmentedControl
      label="Format"
      options={Object.entries(EXPORT_FORMATS).map(([id, { name }]) => [id as ExportFormat, name] as const)}
      bind:value={format}
    />
    {#if !isDataFormat(format)}
      <SegmentedControl
        label="Detail"
        options={[
          ['story', 'Story'],
          ['full', 'Full'],
        ]}
        bind:value={detail}
      />
    {/if}
  </div>
  <p class={['callout', audience === 'gm' ? 'warning' : 'success']} role="status">
    {#if audience === 'gm'}<EyeOff /><strong>The GM’s edition.</strong> It holds every secret. Keep it to yourself.
    {:else}<Eye /><strong>The players’ edition.</strong> It holds only what they may see.{/if}
  </p>
  <div class="content">
    {#if audience === 'players'}<PublicTitles {query} />{/if}
    <div class="preview">
      {#if preview && 'page' in preview.content}
        <iframe title="Preview" sandbox="" src={preview.content.page}></iframe>
      {:else if preview && 'messages' in preview.content}
        <MessageList messages={preview.content.messages} />
      {:else if preview && 'text' in preview.content}
        <textarea aria-label="Preview" readonly value={preview.content.text}></textarea>
      {/if}
    </div>
  </div>
  <ErrorMessage message={form.error} />
  <div class="row">
    <span class="muted small grow">
      {#if preview}{preview.isTruncated ? 'The preview shows the first ' : ''}{formatCount(
          preview.entryCount,
          'entry',
          'entries',
        )}{/if}
    </span>
    {#if format !== 'discord'}<button disabled={format === 'pdf'} onclick={() => exportLog('log.copy')}>
        <Copy /> Copy
      </button>{/if}
    <button class="primary" data-initial-focus onclick={() => exportLog('log.export')}>
      <Download /> Save as…
    </button>
  </div>
</Dialog>

<style>
  .content {
    display: flex;
    gap: 12px;
    height: calc(90vh - 290px);
    max-height: 620px;
  }
  .preview {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    flex: 1;
    min-width: 0;
  }
  iframe {
    width: 100%;
    height: 100%;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
  }
  textarea {
    font:
      12px / 1.5 ui-monospace,
      monospace;
    field-sizing: fixed;
  }
</style>
