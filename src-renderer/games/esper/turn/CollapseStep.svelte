<script lang="ts">
  import { sumBreakdown } from '@core/dice/breakdown'
  import { formatRoll } from '@core/dice/roll'
  import { HEALTH_STATES, type HealthState } from '@core/games/esper/constants'
  import { getHp } from '@core/games/esper/rules/health'
  import { computeCheckProbability } from '@core/games/esper/rules/odds'
  import { getRolledCollapseState } from '@core/games/esper/turn/resolve'
  import type { CollapseCheck } from '@core/games/esper/turn/schema'
  import type { Esper } from '@core/games/esper/types'
  import { formatNumber, formatPercent } from '@core/util/text'
  import { sendCommand, sendCommandOrToast } from '../../../stores/commands.svelte'
  import BreakdownPopover from '../../../ui/BreakdownPopover.svelte'
  import Dice from '../../../ui/Dice.svelte'
  import DiceEntry from '../../../ui/DiceEntry.svelte'
  import InlineEdit from '../../../ui/InlineEdit.svelte'
  import SegmentedControl from '../../../ui/SegmentedControl.svelte'

  const { esper, collapse, state }: { esper: Esper; collapse: CollapseCheck; state: HealthState | null } =
    $props()

  const label = $derived(`${esper.name}’s collapse check`)
  const rollCollapseCheck = (dice: string | null): ReturnType<typeof sendCommand> =>
    sendCommand('esper.roll', { roll: 'collapse', characterId: esper.id, dice })
</script>

<section class="card stack" aria-label="Collapse check">
  <div class="row wrap">
    <h3>Collapse check</h3>
    <span class="grow muted">
      At {formatNumber(collapse.hp)} HP, against <BreakdownPopover
        label="Physical"
        breakdown={collapse.targetNumber}
      />
      · {formatPercent(computeCheckProbability(sumBreakdown(collapse.targetNumber)))} to pass
    </span>
  </div>
  <div class="row wrap align-top">
    <div class="row grow">
      {#if collapse.roll}
        <InlineEdit {label} text={formatRoll(collapse.roll)} onedit={rollCollapseCheck}>
          <Dice roll={collapse.roll} />
        </InlineEdit>
      {:else}
        <DiceEntry
          {label}
          formula="2d10"
          rollMode={esper.rollMode}
          isDefaultControl={state === null}
          onroll={rollCollapseCheck}
        />
      {/if}
    </div>
    <SegmentedControl
      label="Fate"
      isLabelHidden
      value={state}
      options={HEALTH_STATES}
      onchange={(state) => sendCommandOrToast('esper.setCollapseResult', { state })}
    />
  </div>
  {#if getHp(esper) > 0 && state !== 'standing'}
    <p class="callout success">
      <span class="grow">{esper.name} is at {getHp(esper)} HP now.</span>
      <button onclick={() => sendCommandOrToast('esper.dropCollapse', {})}>
        Drop the check, and take the turn
      </button>
    </p>
  {:else if getRolledCollapseState(collapse) === 'dead' && state !== 'dead' && !collapse.stateOverride}
    <p class="callout danger">
      <span class="grow">By the dice {esper.name} dies, once you confirm it.</span>
      <button onclick={() => sendCommandOrToast('esper.setCollapseResult', { state: 'dead' })}>
        Confirm the death
      </button>
    </p>
  {/if}
</section>
