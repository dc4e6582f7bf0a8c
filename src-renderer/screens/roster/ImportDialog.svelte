<script lang="ts">
  import type { ImportOptions, ImportPreview } from '@core/ipc/roster'
  import type { FieldChange } from '@core/roster/update-changes'
  import type { Result } from '@core/util/errors'
  import { formatCount } from '@core/util/text'
  import { invokeMain } from '../../lib/ipc-client'
  import { FormState, unwrapOrToast } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { showCharacter } from '../../stores/roster-selection.svelte'
  import { toasts } from '../../stores/toasts.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import SegmentedControl from '../../ui/SegmentedControl.svelte'
  import Select from '../../ui/Select.svelte'
  import ImportOptionFields from './ImportOptionFields.svelte'
  import PagedTable from './PagedTable.svelte'

  const { initialPreview }: { initialPreview: ImportPreview } = $props()

  const form = new FormState()
  let preview = $derived(initialPreview)
  let duplicatePolicy = $state<'skip' | 'update' | 'add'>('skip')
  let shouldOverwriteNotes = $state(false)
  /** Null until an update's changes have been computed for the current options. */
  let changes: FieldChange[] | null = $state.raw(null)
  let isBusy = $state(false)
  let fields: [string, string][] = $state.raw([])
  void unwrapOrToast(invokeMain('roster.listFields', {})).then((allFields = []) => (fields = allFields))

  const {
    headingRow,
    mapping = [],
    shouldExcludeIssueRows = false,
    shouldIncludeIgnoredRows = false,
  } = $derived(preview.options)
  const isUpdate = $derived(duplicatePolicy === 'update' && preview.duplicateCount > 0)
  const ignoredRows = $derived(shouldIncludeIgnoredRows ? [] : preview.ignoredRows)
  const issueRows = $derived(preview.issues.map(({ row, column, message }) => [row, column, message]))

  $effect(() => {
    const { importId } = initialPreview
    return () => void invokeMain('roster.discard', { importId })
  })

  /** Closes the dialog if the GM cancels the task, because main then discards the file. */
  async function awaitTask<T>(request: Promise<Result<T | null>>): Promise<T | undefined> {
    const dialog = dialogs.current
    const value = await form.captureRequestError(request)
    if (value === null && dialogs.current === dialog) dialogs.close()
    return value ?? undefined
  }

  async function reparseSource(importOptions: ImportOptions): Promise<void> {
    const options = { shouldExcludeIssueRows, shouldIncludeIgnoredRows, ...importOptions }
    preview = (await awaitTask(invokeMain('roster.reread', options))) ?? preview
    await refreshChanges()
  }

  let requestCount = 0
  async function refreshChanges(): Promise<void> {
    const requestNumber = ++requestCount
    changes = null
    if (!isUpdate) return
    const result = await awaitTask(invokeMain('roster.previewUpdate', { shouldOverwriteNotes }))
    if (requestNumber === requestCount) changes = result ?? null
  }

  const mapColumn = (columnIndex: number, key: string | null): Promise<void> =>
    reparseSource({
      ...preview.options,
      mapping: mapping.map((mappedKey, index) =>
        index === columnIndex ? key : mappedKey === key ? null : mappedKey,
      ),
    })

  async function confirmImport(): Promise<void> {
    isBusy = true
    const { issueRowCount } = preview
    const response = await awaitTask(invokeMain('roster.import', { duplicatePolicy, shouldOverwriteNotes }))
    isBusy = false
    if (!response) return
    dialogs.close()
    const outcome = shouldExcludeIssueRows
      ? `${formatCount(issueRowCount, 'row was', 'rows were')} left out.`
      : `${formatCount(issueRowCount, 'row')} had a problem: see the secret notes.`
    const summary = response.notices.at(-1)?.text ?? ''
    toasts.show(issueRowCount > 0 ? { text: `${summary} ${outcome}`, tone: 'warning' } : { text: summary })
    showCharacter(response.createdIds.slice(0, 1))
  }
</script>

<Dialog title="Import: {preview.name}" width={1120}>
  {#if headingRow !== undefined}
    <ImportOptionFields
      {preview}
      guessedEncoding={initialPreview.options.encoding}
      onchange={reparseSource}
    />
  {/if}
  <div class={['panes', { tall: preview.columns.length > 0 || isUpdate || issueRows.length > 0 }]}>
    {#if preview.columns.length > 0}
      <section class="stack tight mapping" aria-label="Columns">
        <h3>
          {mapping.filter(Boolean).length} of {formatCount(preview.columns.length, 'column')} have a field
        </h3>
        <div class="columns">
          {#each fields.length > 0 ? preview.columns : [] as { heading, sample }, index (index)}
            <div class="column">
              <bdi class="truncate heading" title={heading}>{heading}</bdi>
              <Select
                label="Field for {heading}"
                isLabelHidden
                options={[[null, 'No field'], ...fields]}
                value={mapping[index] ?? null}
                onchange={(key) => mapColumn(index, key)}
              />
              <bdi class="truncate muted small">{sample || '–'}</bdi>
            </div>
          {/each}
        </div>
      </section>
    {/if}
    <div class="stack tight results">
      {#if isUpdate}
        <div class="row">
          <h3 class="grow">
            {changes ? `${formatCount(changes.length, 'change')} to the roster` : 'Changes to the roster…'}
          </h3>
          <Checkbox
            label="Overwrite notes"
            hint="Replaces each character’s notes with the file’s, including lines that you wrote."
            bind:checked={
              () => shouldOverwriteNotes, (value) => ((shouldOverwriteNotes = value), void refreshChanges())
            }
          />
        </div>
        <PagedTable
          label="Changes"
          headings={['Character', 'Field', 'Before', 'After']}
          rows={(changes ?? []).map(({ character, field, before, after }) => [
            character,
            field,
            before || '–',
            after || '–',
          ])}
        />
      {:else if preview.count > 0}
        {const [headings = [], ...rows] = $derived(preview.previewRows)}
        <h3>
          {preview.count > rows.length ? `The first ${rows.length} of ` : ''}{formatCount(
            preview.count,
            'character',
          )}
        </h3>
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <div class="preview-table" tabindex="0" role="group" aria-label="As they were read">
          <table class="data-table text-columns small">
            <thead>
              <tr>
                {#each headings as label (label)}<th>{label}</th>{/each}
              </tr>
            </thead>
            <tbody>
              {#each rows as cells, rowIndex (rowIndex)}
                <tr>
                  {#each cells as cell, index (index)}<td title={cell}>
                      <bdi class="truncate">{cell}</bdi>
                    </td>{/each}
                </tr>
              {/each}
            </tbody>
          </table>
        </div>
      {/if}
      {#if preview.issueCount > 0}
        <div class="row title">
          <h3 class="danger">{formatCount(preview.issueCount, 'problem')}</h3>
          {#if preview.issueRowCount > 0}
            <span class="muted small grow">
              {shouldExcludeIssueRows ? '' : 'What cannot be read is kept in the secret notes.'}
            </span>
            <Checkbox
              label="Leave out {formatCount(preview.issueRowCount, 'row')} with a problem"
              checked={shouldExcludeIssueRows}
              onchange={(shouldExcludeIssueRows) =>
                reparseSource({ ...preview.options, shouldExcludeIssueRows })}
            />
          {/if}
        </div>
        <PagedTable label="Problems" headings={['Row', 'Column', 'Cause']} rows={issueRows} />
      {/if}
      {#if preview.ignoredRows.length > 0}
        <div class="row title">
          <h3 class="grow">
            {formatCount(preview.ignoredRows.length, 'row does', 'rows do')} not look like a character
          </h3>
          <Checkbox
            label="Import anyway"
            checked={shouldIncludeIgnoredRows}
            onchange={(shouldIncludeIgnoredRows) =>
              reparseSource({ ...preview.options, shouldIncludeIgnoredRows })}
          />
        </div>
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <div class="ignored muted small" tabindex="0" role="group" aria-label="Ignored rows">
          {ignoredRows.map(({ row, message }) => `Row ${row}: ${message}`).join('\n')}
        </div>
      {/if}
    </div>
  </div>
  <ErrorMessage message={form.error} />
  <div class="row align-bottom">
    {#if preview.duplicateCount > 0}<SegmentedControl
        label="{formatCount(preview.duplicateCount, 'name is', 'names are')} in the roster already"
        options={['skip', 'update', 'add']}
        bind:value={() => duplicatePolicy, (value) => ((duplicatePolicy = value), void refreshChanges())}
      />{/if}
    <span class="grow"></span>
    <button
      class="primary"
      data-initial-focus={preview.count > 0 || undefined}
      disabled={preview.count === 0 || isBusy || (isUpdate && !changes)}
      onclick={confirmImport}
    >
      Import {formatCount(preview.count, 'character')}
    </button>
  </div>
</Dialog>

<style>
  /* The only child of the dialog that shrinks, so that the issues and the button stay visible. */
  div.panes {
    display: flex;
    flex: 0 1 auto;
    gap: 18px;
    min-height: 0;

    &.tall {
      height: 520px;
    }
  }
  .mapping {
    flex: 0 0 290px;
    min-width: 0;
  }
  .columns {
    position: relative;
    min-height: 0;
    overflow: auto;
  }
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 140px;
    align-items: center;
    column-gap: 8px;
    padding: 4px 6px 4px 0;
    border-bottom: 1px solid var(--border);

    > :global(label) {
      grid-row: span 2;
    }
  }
  .heading {
    font-weight: 600;
  }
  .results {
    flex: 1;
    min-width: 0;
  }
  .title:not(:first-child) {
    margin-top: 8px;
  }
  .preview-table {
    flex: 0 1 auto;
    min-height: 56px;
    max-height: 42%;
    overflow: auto;
    white-space: nowrap;
    bdi {
      display: block;
      max-width: 22em;
    }
  }
  .panes:not(.tall) .preview-table {
    max-height: none;
  }
  .ignored {
    flex: none;
    max-height: 3em;
    overflow: auto;
    white-space: pre-line;
  }
</style>
