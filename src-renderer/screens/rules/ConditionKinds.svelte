<script lang="ts">
  import { formatConditionEffects, formatDuration } from '@core/queries/durations'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommandOrToast } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { Pencil, Plus, Trash } from '../../ui/icons'
  import ConditionKindDialog from './ConditionKindDialog.svelte'
</script>

<section class="stack tight">
  <div class="row">
    <h3 class="grow">Condition presets</h3>
    <IconButton label="New condition" icon={Plus} onclick={() => dialogs.open(ConditionKindDialog, {})} />
  </div>
  {#each Object.entries(campaignState.campaign.conditionKinds) as [id, kind] (id)}
    <div class="card row tight">
      <p class="grow">
        <strong><bdi>{kind.name}</bdi></strong><br /><span class="muted small">
          {formatConditionEffects(kind)}, {formatDuration(kind.duration)}
        </span>
      </p>
      <IconButton
        label="Edit {kind.name}"
        icon={Pencil}
        onclick={() => dialogs.open(ConditionKindDialog, { id })}
      />
      <IconButton
        label="Delete {kind.name}"
        icon={Trash}
        onclick={() => sendCommandOrToast('conditionKind.delete', { id })}
      />
    </div>
  {/each}
</section>
