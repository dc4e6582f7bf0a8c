<script lang="ts">
  import { campaignState } from '../../stores/campaign.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import NumberInput from '../../ui/NumberInput.svelte'
  import type { EndNightForm, EndNightRow } from './end-night-form.svelte'

  const { form, rows, label }: { form: EndNightForm; rows: EndNightRow[]; label: string } = $props()

  const { restLabel } = campaignState.game
  const inputs = $derived(form.inputs)
  const hasPoints = $derived(rows.some(({ character }) => character.role === 'pc'))
  const hasRest = $derived(rows.some(({ restorableValue }) => restorableValue))
  const hasConditions = $derived(rows.some(({ conditions }) => conditions.length > 0))
</script>

<table class="data-table text-columns" aria-label={label}>
  <thead>
    <tr>
      <th>Who</th>
      {#if hasPoints}<th>Points</th>{/if}
      {#if hasRest}<th>{restLabel}</th>{/if}
      {#if hasConditions}<th>Clear</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as { character, restorableValue, conditions } (character.id)}
      <tr>
        <th scope="row">
          <bdi>{character.name}</bdi>
          {#if character.isAbsent}<span class="chip">away</span>{/if}
          {#if form.isInPausedFight(character.id)}<span class="chip">in a fight</span>{/if}
        </th>
        {#if hasPoints}
          <td>
            <NumberInput
              label="Points for {character.name}"
              isLabelHidden
              min={0}
              emptyValue={null}
              placeholder={`${form.getDefaultPoints(character) || 0}`}
              bind:value={
                () => inputs.pointsById[character.id] ?? null,
                (points) => (inputs.pointsById[character.id] = points)
              }
            />
          </td>
        {/if}
        <td class="numeric" hidden={!hasRest}>
          {#if restorableValue}
            <Checkbox
              label={restorableValue}
              hint="{restLabel}: {character.name}"
              checked={form.isResting(character.id)}
              onchange={(isResting) => (inputs.isRestingById[character.id] = isResting)}
            />
          {/if}
        </td>
        <td hidden={!hasConditions}>
          <div class="row wrap">
            {#each conditions as { id, name, secret } (id)}
              <Checkbox
                label={secret ? `${name} (secret)` : name}
                checked={form.isCleared(character.id, id)}
                onchange={(isCleared) => form.setCleared(character.id, id, isCleared)}
              />
            {/each}
          </div>
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .data-table :is(th, td) {
    vertical-align: middle;
  }

  .data-table tbody th {
    color: inherit;
    overflow-wrap: anywhere;
  }

  .numeric {
    white-space: nowrap;
  }
</style>
