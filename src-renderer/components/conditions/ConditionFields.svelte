<script lang="ts">
  import type { ConditionKind, Id } from '@core/model/character'
  import { focusOnMount } from '../../lib/default-control'
  import { campaignState } from '../../stores/campaign.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import NumberInput from '../../ui/NumberInput.svelte'
  import DurationInput from './DurationInput.svelte'

  let { kind = $bindable(), anchorOptions }: { kind: ConditionKind; anchorOptions?: [Id, string][] } =
    $props()

  const FLAG_LABELS = { skipsTurn: 'Skips its turn', cannotDodge: 'Cannot dodge' }
</script>

<div class="row align-bottom">
  <label class="field grow">
    <span>Name</span><input dir="auto" bind:value={kind.name} {@attach focusOnMount} />
  </label>
  <NumberInput label="Modifier" bind:value={kind.modifier} />
  <NumberInput
    label="Damage per turn"
    hint="Dealt at the end of each of its turns"
    min={0}
    bind:value={() => kind.damage ?? 0, (damage) => (kind.damage = damage ?? 0)}
  />
</div>
<div class="row wrap align-bottom">
  <DurationInput
    duration={kind.duration}
    {anchorOptions}
    onchange={(duration) => (kind.duration = duration)}
  />
</div>
<div class="row wrap">
  {#each campaignState.game.conditionFlags as flag (flag)}<Checkbox
      label={FLAG_LABELS[flag]}
      bind:checked={kind[flag]}
    />{/each}
</div>
