<!-- @component Edits the clocks and tasks that start with a plan. -->
<script lang="ts">
  import type { PlannedCombatant } from '@core/encounter/planned-combatants'
  import type { PlannedClock } from '@core/model/clock'
  import type { Plan } from '@core/model/plan'
  import { capitalizeWord } from '@core/util/text'
  import {
    DEFAULT_GOALS,
    formatLabelPlaceholder,
    GOAL_LABELS,
    SCOPE_OPTIONS,
  } from '../../components/clocks/clock-labels'
  import { selectFirstField } from '../../lib/default-control'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommand, unwrapOrToast } from '../../stores/commands.svelte'
  import { getGameView } from '../../stores/game-view'
  import { parseNumberInput } from '../../stores/text-input'
  import Checkbox from '../../ui/Checkbox.svelte'
  import ClockFace from '../../ui/ClockFace.svelte'
  import Field from '../../ui/Field.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { Plus, X } from '../../ui/icons'
  import PendingEditScope from '../../ui/PendingEditScope.svelte'
  import SegmentedControl from '../../ui/SegmentedControl.svelte'

  const { plan, plannedCombatants }: { plan: Plan; plannedCombatants: PlannedCombatant[] } = $props()

  const { TaskOdds } = getGameView()
  const kinds: PlannedClock['kind'][] = campaignState.game.hasTasks ? ['clock', 'task'] : ['clock']
  let listElement: HTMLElement | undefined = $state()

  const saveClocks = (clocks: PlannedClock[]): ReturnType<typeof sendCommand> =>
    sendCommand('plan.setClocks', { planId: plan.id, clocks })
  const editClock = (clockId: string, fields: Partial<PlannedClock>): ReturnType<typeof sendCommand> =>
    saveClocks(plan.clocks.map((clock) => (clock.id === clockId ? { ...clock, ...fields } : clock)))

  async function addClock(kind: PlannedClock['kind']): Promise<void> {
    const clock: PlannedClock = {
      ...{ id: crypto.randomUUID(), kind, name: `New ${kind}`, goal: DEFAULT_GOALS[kind] },
      ...{ isPublic: false, scope: kind === 'task' ? 'campaign' : 'scene' },
    }
    if ((await unwrapOrToast(saveClocks([...plan.clocks, clock]))) && listElement?.lastElementChild)
      selectFirstField(listElement.lastElementChild)
  }
</script>

<section class="stack tight" aria-label="Planned clocks">
  <div class="row wrap">
    <h3 class="grow">Clocks</h3>
    {#each kinds as kind (kind)}
      <button class="ghost small" onclick={() => addClock(kind)}><Plus /> Add a {kind}</button>
    {/each}
  </div>
  <div class="stack tight" bind:this={listElement}>
    {#each plan.clocks as clock (clock.id)}
      <div class="card stack tight" role="group" aria-label={clock.name}>
        <PendingEditScope id={clock.id} name="Clocks">
          <div class="row align-top">
            <ClockFace value={0} max={clock.goal} />
            <Field
              class="grow"
              label="{capitalizeWord(clock.kind)} name"
              isLabelHidden
              value={clock.name}
              commit={(name) => editClock(clock.id, { name })}
            />
            <Field
              label={GOAL_LABELS[clock.kind]}
              isLabelHidden
              kind="number"
              value={clock.goal}
              commit={(text) => editClock(clock.id, { goal: parseNumberInput(text) ?? 0 })}
            />
            <span class="unit muted small">{GOAL_LABELS[clock.kind].toLowerCase()}</span>
            <IconButton
              label="Remove this {clock.kind}"
              icon={X}
              onclick={() => unwrapOrToast(saveClocks(plan.clocks.filter(({ id }) => id !== clock.id)))}
            />
          </div>
          <div class="row wrap">
            <SegmentedControl
              label="Lasts for"
              isLabelHidden
              options={SCOPE_OPTIONS}
              value={clock.scope}
              onchange={(scope) => unwrapOrToast(editClock(clock.id, { scope }))}
            />
            <Checkbox
              label="Shown to players"
              checked={clock.isPublic}
              onchange={(isPublic) => unwrapOrToast(editClock(clock.id, { isPublic }))}
            />
          </div>
          <Field
            label="Label for players"
            placeholder={formatLabelPlaceholder(clock)}
            value={clock.publicLabel ?? ''}
            commit={(publicLabel) => editClock(clock.id, { publicLabel })}
          />
          {#if TaskOdds && clock.kind === 'task'}
            <TaskOdds
              {plannedCombatants}
              task={clock}
              onselect={(skill) => unwrapOrToast(editClock(clock.id, { skill }))}
            />
          {/if}
        </PendingEditScope>
      </div>
    {/each}
  </div>
</section>

<style>
  .unit {
    line-height: var(--control-height);
  }
</style>
