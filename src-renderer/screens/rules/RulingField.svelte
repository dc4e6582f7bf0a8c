<script lang="ts">
  import { formatRuling } from '@core/queries/rulings'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommand, unwrapOrToast } from '../../stores/commands.svelte'
  import { parseNumberInput } from '../../stores/text-input'
  import Field from '../../ui/Field.svelte'
  import { RotateCcw } from '../../ui/icons'
  import Select from '../../ui/Select.svelte'

  const { key }: { key: string } = $props()

  const spec = $derived(campaignState.game.rulingSpecs[key])
  const value = $derived(campaignState.campaign.rulings[key] ?? '')
  const defaultValue = $derived(campaignState.game.defaultRulings[key] ?? '')
  const setRuling = (value: unknown): ReturnType<typeof sendCommand> =>
    sendCommand('ruling.set', { key, value })
</script>

{#if spec}
  <div class="ruling row wrap">
    <span class="label">{spec.label}</span>
    {#if 'choices' in spec}
      <Select
        label={spec.label}
        isLabelHidden
        {value}
        options={Object.entries(spec.choices)}
        onchange={(choice) => unwrapOrToast(setRuling(choice))}
      />
    {:else if 'min' in spec}
      <Field
        label={spec.label}
        isLabelHidden
        kind="number"
        {value}
        commit={(text) => setRuling(parseNumberInput(text))}
      />
    {:else}
      <div class="text-ruling"><Field label={spec.label} isLabelHidden {value} commit={setRuling} /></div>
    {/if}
    {#if value !== defaultValue}
      <button
        class="ghost small"
        aria-label="Reset: {spec.label}"
        onclick={() => unwrapOrToast(setRuling(defaultValue))}
      >
        <RotateCcw /><span class="truncate">Reset to {formatRuling(spec, defaultValue)}</span>
      </button>
    {/if}
  </div>
{/if}

<style>
  .ruling {
    padding: 3px 10px;
    border-left: 2px solid var(--accent);
  }

  .text-ruling {
    width: 420px;
  }

  .label {
    width: 260px;
    color: var(--muted);
  }
</style>
