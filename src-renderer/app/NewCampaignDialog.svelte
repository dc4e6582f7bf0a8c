<script lang="ts">
  import type { GameId } from '@core/model/campaign'
  import { gameDefinitions } from '@core/runtime/game-registry'
  import { invokeMain } from '../lib/ipc-client'
  import Checkbox from '../ui/Checkbox.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import ErrorMessage from '../ui/ErrorMessage.svelte'
  import { CampaignReuseForm } from './reuse/reuse-form.svelte'
  import ReuseItemPicker from './reuse/ReuseItemPicker.svelte'
  import ReuseSourcePicker from './reuse/ReuseSourcePicker.svelte'

  const form = new CampaignReuseForm()
  const input = $state({ name: '', game: 'esper' as GameId, shouldChooseDirectory: false })
  $effect(() => () => form.closeSource())

  function onsubmit(event: Event): void {
    event.preventDefault()
    if (form.isBusy) return
    void form.runRequest(
      form.preview
        ? invokeMain('reuse.createCampaign', { ...input, keys: [...form.checkedKeys] })
        : invokeMain('campaign.create', input),
    )
  }
</script>

<Dialog title="New campaign" width={form.preview ? 680 : 480}>
  <form class="stack" {onsubmit}>
    <label class="field">
      <span>Name</span><input dir="auto" bind:value={input.name} aria-invalid={!!form.error} />
    </label>
    <ErrorMessage message={form.error} />
    {#if form.preview}
      <div class="row">
        <h3 class="truncate">Start from <bdi>{form.preview.name}</bdi></h3>
        <span class="grow muted">{gameDefinitions[form.preview.game].name}</span>
        <button type="button" class="ghost small" onclick={() => form.closeSource()}>Start empty</button>
      </div>
      <ReuseItemPicker {form} />
    {:else}
      <fieldset class="stack tight" aria-label="Game">
        {#each Object.values(gameDefinitions) as { id, name, description } (id)}
          <label class="card row">
            <input type="radio" name="game" value={id} bind:group={input.game} />
            <span><strong>{name}</strong><br /><span class="muted small">{description}</span></span>
          </label>
        {/each}
      </fieldset>
      <h3>Or start from</h3>
      <ReuseSourcePicker {form} isImport={false} />
    {/if}
    <div class="row">
      <Checkbox label="Choose a folder" bind:checked={input.shouldChooseDirectory} />
      <span class="grow"></span>
      <button class="primary">Create</button>
    </div>
  </form>
</Dialog>
