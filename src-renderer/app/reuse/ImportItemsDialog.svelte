<!-- @component Imports chosen items of another campaign or a pack. Clashes are settled before anything changes. -->
<script lang="ts">
  import { formatCount } from '@core/util/text'
  import { VList } from 'virtua/svelte'
  import { focusOnMount } from '../../lib/default-control'
  import { invokeMain } from '../../lib/ipc-client'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { toasts } from '../../stores/toasts.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import SegmentedControl from '../../ui/SegmentedControl.svelte'
  import { CampaignReuseForm, setMembership } from './reuse-form.svelte'
  import ReuseItemPicker from './ReuseItemPicker.svelte'
  import ReuseSourcePicker from './ReuseSourcePicker.svelte'

  const CONFLICT_OPTIONS = [
    [false, 'Keep mine'],
    [true, 'Replace'],
  ] as const
  const CONFLICT_ROW_HEIGHT_PIXELS = 44

  const form = new CampaignReuseForm()
  $effect(() => () => form.closeSource())
  const conflictingItems = $derived(form.includedItems.filter(({ status }) => status === 'clash'))
  const writtenCount = $derived(
    form.includedItems.filter(({ key, status }) => status === 'new' || form.replacedKeys.has(key)).length,
  )

  async function importItems(): Promise<void> {
    const input = { keys: [...form.checkedKeys], replacedKeys: [...form.replacedKeys] }
    const itemCount = await form.runRequest(invokeMain('reuse.import', input))
    if (typeof itemCount !== 'number') return
    toasts.show({ text: `Imported ${formatCount(itemCount, 'item')} from ${form.preview?.name}.` })
    dialogs.close()
  }
</script>

<Dialog
  title={form.preview ? `Import from ${form.preview.name}` : 'Import from a campaign or pack'}
  width={680}
>
  {#if !form.preview}
    <p>
      Take prices, rulings, conditions, characters, plans and notes from another campaign. Its log stays
      behind.
    </p>
    <ReuseSourcePicker {form} isImport />
    <ErrorMessage message={form.error} />
  {:else if form.items.length === 0}
    <p>This campaign already has everything in it.</p>
  {:else}
    {#if form.preview.isPack}<p class="callout">
        This pack holds a GM’s secrets. Keep it from your players.
      </p>{/if}
    <ReuseItemPicker {form} />
    {#if conflictingItems.length > 0}
      <section class="stack tight" aria-label="Clashes">
        <div class="row">
          <h3 class="grow">{formatCount(conflictingItems.length, 'clash', 'clashes')}</h3>
          {#each CONFLICT_OPTIONS as [isReplaced] (isReplaced)}
            <button
              class="ghost small"
              onclick={() => setMembership(form.replacedKeys, conflictingItems, isReplaced)}
            >
              {isReplaced ? 'Replace all' : 'Keep all of mine'}
            </button>
          {/each}
        </div>
        <VList
          data={conflictingItems}
          itemSize={CONFLICT_ROW_HEIGHT_PIXELS}
          getKey={({ key }) => key}
          style="height: {Math.min(conflictingItems.length, 3.5) * CONFLICT_ROW_HEIGHT_PIXELS}px"
        >
          {#snippet children(item)}
            <div class="row" style:height="{CONFLICT_ROW_HEIGHT_PIXELS}px">
              <div class="grow">
                <p class="truncate"><bdi>{item.name}</bdi> <span class="muted">· {item.group}</span></p>
                <p class="muted small truncate" title={item.difference}>{item.difference}</p>
              </div>
              <SegmentedControl
                label={item.name}
                isLabelHidden
                options={CONFLICT_OPTIONS}
                value={form.replacedKeys.has(item.key)}
                onchange={(isReplaced) => setMembership(form.replacedKeys, [item], isReplaced)}
              />
            </div>
          {/snippet}
        </VList>
      </section>
    {/if}
    <div class="row">
      <!-- The error is in the button's row, because the dialog may be taller than the window. -->
      <div class="grow">
        {#if form.error}<ErrorMessage message={form.error} />
        {:else}<p class="muted small">Characters arrive unhurt. Undo takes back everything but notes.</p>{/if}
      </div>
      <button
        class="primary"
        disabled={form.isBusy || writtenCount === 0}
        onclick={importItems}
        {@attach focusOnMount}
      >
        Import {formatCount(writtenCount, 'item')}
      </button>
    </div>
  {/if}
</Dialog>
