<!-- @component An editable list on a sheet, such as skills, with a row of fields per item and add and remove buttons. -->
<script lang="ts" generics="Row extends object">
  import type { Result } from '@core/util/errors'
  import type { Snippet } from 'svelte'
  import { selectFirstField } from '../lib/default-control'
  import { unwrapOrToast } from '../stores/commands.svelte'
  import IconButton from './IconButton.svelte'
  import { Plus, X } from './icons'
  import PendingEditScope from './PendingEditScope.svelte'

  type SaveResult = Promise<Result<unknown>>
  interface Props {
    title: string
    /** The singular noun for an item. */
    itemLabel: string
    /** Describes the fields of a row. */
    fieldsDescription: string
    rows: readonly Row[]
    defaultRow: NoInfer<Row>
    save: (rows: Row[]) => SaveResult
    row: Snippet<[Row, (fields: { [Key in keyof Row]?: unknown }) => SaveResult]>
  }
  const { title, itemLabel, fieldsDescription, rows, defaultRow, save, row }: Props = $props()

  let listElement: HTMLElement | undefined = $state()

  async function addRow(): Promise<void> {
    await unwrapOrToast(save([...rows, defaultRow]))
    if (listElement?.lastElementChild) selectFirstField(listElement.lastElementChild)
  }
</script>

<section class="stack tight" aria-label={title}>
  <div class="row">
    <h3 class="numeric">{title}</h3>
    <span class="grow truncate muted small">{rows.length > 0 ? fieldsDescription : ''}</span>
    <button class="ghost small" onclick={addRow}><Plus /> Add a {itemLabel}</button>
  </div>
  <ul class="stack tight" bind:this={listElement}>
    {#each rows as item, index (index)}
      <li class="row align-top tight">
        <PendingEditScope id="{title} {index}" name={title}>
          {@render row(item, (fields) => save(rows.with(index, { ...item, ...fields })))}
        </PendingEditScope>
        <IconButton
          label="Remove this {itemLabel}"
          icon={X}
          onclick={() => unwrapOrToast(save(rows.toSpliced(index, 1)))}
        />
      </li>
    {/each}
  </ul>
</section>
