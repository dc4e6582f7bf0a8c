<script lang="ts">
  import { computeDefaultPositions } from '@core/encounter/default-positions'
  import { expandPlanMembers, getPlannedPositions, sortByIndex } from '@core/encounter/planned-combatants'
  import type { Plan } from '@core/model/plan'
  import { capitalizeWord, formatList } from '@core/util/text'
  import { listNewNpcOptions, listRosterOptions } from '../../components/add-combatant-options'
  import MapEditor from '../../components/map/MapEditor.svelte'
  import Backlinks from '../../components/notebook/Backlinks.svelte'
  import RecordNotes from '../../components/notebook/RecordNotes.svelte'
  import { startPlan } from '../../components/start-plan'
  import { selectFirstField } from '../../lib/default-control'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommand, sendCommandOrToast } from '../../stores/commands.svelte'
  import { getGameView } from '../../stores/game-view'
  import { prepSelection, showInPrep } from '../../stores/prep-selection.svelte'
  import Combobox from '../../ui/Combobox.svelte'
  import Field from '../../ui/Field.svelte'
  import { MapIcon, Play } from '../../ui/icons'
  import Menu from '../../ui/Menu.svelte'
  import type { MenuOption } from '../../ui/option'
  import { setPendingEditScope } from '../../ui/pending-edit-scope'
  import SegmentedControl from '../../ui/SegmentedControl.svelte'
  import Select from '../../ui/Select.svelte'
  import MemberRow from './MemberRow.svelte'
  import PlannedClocks from './PlannedClocks.svelte'
  import PlannedReminders from './PlannedReminders.svelte'

  const { plan }: { plan: Plan } = $props()

  setPendingEditScope(() => plan)

  const KIND_OPTIONS = [
    [false, 'Scene'],
    [true, 'Fight'],
  ] as const
  const PlanPane = $derived(plan.hasTurnOrder ? getGameView().PlanPane : undefined)
  const planRef = $derived({ planId: plan.id })
  const plannedCombatants = $derived(expandPlanMembers(campaignState.characters, plan))
  const partyNames = $derived(
    plannedCombatants.filter(({ member }) => !plan.members[member.id]).map(({ name }) => name),
  )
  const copyMemberIds = $derived(
    new Set(plannedCombatants.filter(({ isCopy }) => isCopy).map(({ member }) => member.id)),
  )
  const positions = $derived(getPlannedPositions(plan, plannedCombatants))
  let addField: HTMLElement | undefined
  let selectedTokenId = $state<string>()
  const tokens = $derived(
    plannedCombatants.map(({ id, name, isPc, isHidden, member }) => ({
      x: 0,
      y: 0,
      ...positions[id],
      id,
      name,
      portrait: campaignState.characters[member.characterId]?.portrait,
      isPc,
      isHidden,
      isSelected: id === selectedTokenId,
    })),
  )

  const addMember = (characterId: string, count: number): unknown =>
    sendCommandOrToast('plan.add', { ...planRef, characterId, count })
  const listOptions = (): MenuOption[] => [
    {
      name: 'Duplicate',
      run: async () => showInPrep((await sendCommandOrToast('plan.duplicate', planRef))?.createdIds[0], true),
    },
    { name: 'Delete', run: () => sendCommandOrToast('plan.delete', planRef) },
  ]
</script>

<div class={['screen', { 'with-plan-pane': PlanPane }]}>
  <div class={['screen', { 'with-map': plan.map.isEnabled }]}>
    <section class="pane" aria-label="Plan">
      <header {@attach prepSelection.isNew && selectFirstField}>
        <Field
          class="grow"
          label="Name of the plan"
          isLabelHidden
          value={plan.name}
          commit={(name) => sendCommand('plan.edit', { ...planRef, name })}
          onenter={() => addField?.focus()}
        />
        <Menu label="More for this plan" {listOptions} />
        <button class="primary" onclick={() => startPlan(plan.id)}><Play /> Start</button>
      </header>
      <div class="scroll stack padded form">
        <h2 class="visually-hidden">Plan</h2>
        <div class="row">
          <h3 class="grow">{plan.hasTurnOrder ? 'Line-up' : 'Cast'}</h3>
          <SegmentedControl
            label="Kind of plan"
            isLabelHidden
            options={KIND_OPTIONS}
            value={plan.hasTurnOrder}
            onchange={(hasTurnOrder) => sendCommandOrToast('plan.edit', { ...planRef, hasTurnOrder })}
          />
        </div>
        <p class="muted">
          {partyNames.length > 0
            ? `With the party: ${formatList(partyNames)}.`
            : 'No player character is present.'}
        </p>
        {#each sortByIndex(plan.members) as member (member.id)}<MemberRow
            planId={plan.id}
            {member}
            hasTurnOrder={plan.hasTurnOrder}
            isCopy={copyMemberIds.has(member.id)}
          />{/each}
        <div class="row">
          <Combobox
            label="Add to the plan"
            placeholder="Add a name, or “4 thug”"
            attach={(input) => void (addField = input)}
            listOptions={(query) => [
              ...listRosterOptions(query, 1, 7, () => true, addMember),
              ...listNewNpcOptions(query, 1, addMember),
            ]}
          />
          {#if !plan.map.isEnabled}<button
              onclick={() => sendCommandOrToast('plan.setMap', { ...planRef, isEnabled: true })}
            >
              <MapIcon /> Map
            </button>{/if}
        </div>
        <Field
          label="Title for players"
          placeholder="A neutral one, such as “{capitalizeWord(
            plan.hasTurnOrder ? campaignState.game.encounterLabel : 'scene',
          )} 3”"
          value={plan.publicTitle ?? ''}
          commit={(publicTitle) => sendCommand('plan.edit', { ...planRef, publicTitle })}
        />
        <RecordNotes
          label="Secret notes"
          value={plan.notes}
          commit={(notes) => sendCommand('plan.edit', { ...planRef, notes })}
        />
        <PlannedClocks {plan} {plannedCombatants} />
        <PlannedReminders {plan} />
        {#if Object.keys(campaignState.campaign.gameNights).length > 0}
          <Select
            label="Game night"
            value={plan.gameNightId}
            options={[
              [null, 'None'],
              ...sortByIndex(campaignState.campaign.gameNights).map(({ id, name }) => [id, name] as const),
            ]}
            onchange={(gameNightId) => sendCommandOrToast('plan.edit', { ...planRef, gameNightId })}
          />
        {/if}
        <Backlinks target={{ kind: 'plan', id: plan.id }} />
      </div>
    </section>
    {#if plan.map.isEnabled}
      <!-- A move saves every position, so that no default position shifts into the vacated one. -->
      <MapEditor
        map={plan.map}
        {tokens}
        onpick={(_position, token) => (selectedTokenId = token?.id)}
        onchange={(changes) => sendCommand('plan.setMap', { ...planRef, ...changes })}
        onmove={(movedPositions) =>
          sendCommandOrToast('plan.move', {
            ...planRef,
            positions: {
              ...computeDefaultPositions(plan.map.positions, plannedCombatants),
              ...movedPositions,
            },
          })}
      />
    {/if}
  </div>
  {#if PlanPane}
    <PlanPane
      planId={plan.id}
      {plannedCombatants}
      planData={plan.gameData}
      save={(gameData) => sendCommand('plan.setGameData', { ...planRef, gameData })}
    />
  {/if}
</div>

<style>
  .with-plan-pane {
    grid-template-columns: 1fr clamp(280px, 36%, 480px);
  }
  .with-map {
    grid-template-rows: 1fr 1fr;
  }
</style>
