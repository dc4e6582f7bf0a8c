<!-- @component Saves chosen items of the open campaign as a pack. -->
<script lang="ts">
  import { formatCount } from '@core/util/text'
  import { focusOnMount } from '../../lib/default-control'
  import { invokeMain } from '../../lib/ipc-client'
  import { showSavedPath } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import { CampaignReuseForm } from './reuse-form.svelte'
  import ReuseItemPicker from './ReuseItemPicker.svelte'

  const form = new CampaignReuseForm()
  void form.openSource({ kind: 'current' }, false)
  $effect(() => () => form.closeSource())

  async function savePack(): Promise<void> {
    const request = invokeMain('reuse.savePack', { keys: [...form.checkedKeys] })
    if (!(await form.runRequest(request))) return
    dialogs.close()
    await showSavedPath(request)
  }
</script>

<Dialog title="Save a pack" width={680}>
  <p>A pack is one zip that another GM can import. It holds no log and no code.</p>
  <p class="callout warning">It holds your secret notes and plans. Keep it from players.</p>
  {#if form.preview}<ReuseItemPicker {form} />{:else if form.isBusy}<progress aria-label="Reading"
    ></progress>{/if}
  <ErrorMessage message={form.error} />
  <div class="row">
    <span class="grow"></span>
    <button
      class="primary"
      disabled={form.isBusy || form.includedItems.length === 0}
      onclick={savePack}
      {@attach !!form.preview && focusOnMount}
    >
      Save {formatCount(form.includedItems.length, 'item')}
    </button>
  </div>
</Dialog>
