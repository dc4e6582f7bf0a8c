<script lang="ts">
  import type { Id } from '@core/model/character'
  import { formatList } from '@core/util/text'
  import { invokeMain } from '../../lib/ipc-client'
  import { campaignState } from '../../stores/campaign.svelte'
  import { FormState, unwrapOrToast } from '../../stores/commands.svelte'
  import { toasts } from '../../stores/toasts.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import Select from '../../ui/Select.svelte'

  const { characterIds }: { characterIds: Id[] } = $props()

  const [setFieldForm, tagForm] = [new FormState(), new FormState()]
  let [field, cell, tag] = $state(['faction', '', ''])
  let fields: [string, string][] = $state.raw([])
  void unwrapOrToast(invokeMain('roster.listFields', {})).then(
    (allFields = []) => (fields = allFields.filter(([key]) => key !== 'name' && key !== 'tags')),
  )

  async function reportResult(event: Event, pendingCommand: Promise<unknown>): Promise<void> {
    event.preventDefault()
    if (await pendingCommand) toasts.show({ text: `Done: ${campaignState.history.undo}` })
  }
</script>

<div class="stack loose">
  <p class="muted">
    {formatList(characterIds.map((characterId) => campaignState.characters[characterId]?.name ?? ''))}
  </p>
  <form
    class="card stack"
    onsubmit={(event) =>
      reportResult(event, setFieldForm.sendCommand('roster.set', { characterIds, field, cell }))}
  >
    <div class="row align-bottom">
      {#if fields.length > 0}<Select label="For all of them, set" options={fields} bind:value={field} />{/if}
      <label class="field grow"><span>To</span><input dir="auto" bind:value={cell} /></label>
      <button>Set</button>
    </div>
    <ErrorMessage message={setFieldForm.error} />
  </form>
  <form
    class="card stack"
    onsubmit={(event) =>
      reportResult(event, tagForm.sendCommand('roster.tag', { characterIds, tag, hasTag: true }))}
  >
    <div class="row align-bottom">
      <label class="field grow"><span>Tag</span><input dir="auto" bind:value={tag} /></label>
      <button>Add to all</button>
      <button
        type="button"
        onclick={(event) =>
          reportResult(event, tagForm.sendCommand('roster.tag', { characterIds, tag, hasTag: false }))}
      >
        Take from all
      </button>
    </div>
    <ErrorMessage message={tagForm.error} />
  </form>
</div>
