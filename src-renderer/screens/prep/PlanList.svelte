<!-- @component Game nights and their plans in playing order. Drag a row, or press Alt with an arrow key, to move it. -->
<script lang="ts">
  import { getPlayedPlanIdSet, sortByIndex } from '@core/encounter/planned-combatants'
  import type { Id } from '@core/model/character'
  import { tick } from 'svelte'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommandOrToast } from '../../stores/commands.svelte'
  import { showInPrep } from '../../stores/prep-selection.svelte'
  import { Check, MessagesSquare, Swords } from '../../ui/icons'

  const { selectedId }: { selectedId: Id | undefined } = $props()

  interface Row {
    id: Id
    name: string
    isGameNight: boolean
    /** The row's own id for a game night, and null for a plan under no night. */
    gameNightId: Id | null
  }

  const playedPlanIds = $derived(getPlayedPlanIdSet(campaignState.campaign))
  const rows: Row[] = $derived.by(() => {
    const { gameNights, plans } = campaignState.campaign
    const plansByNight = Map.groupBy(
      sortByIndex(plans),
      ({ gameNightId }) => gameNights[gameNightId ?? '']?.id ?? null,
    )
    const listPlanRows = (gameNightId: Id | null): Row[] =>
      (plansByNight.get(gameNightId) ?? []).map(({ id, name }) => ({
        id,
        name,
        isGameNight: false,
        gameNightId,
      }))
    return [
      ...listPlanRows(null),
      ...sortByIndex(gameNights).flatMap(({ id, name }) => [
        { id, name, isGameNight: true, gameNightId: id },
        ...listPlanRows(id),
      ]),
    ]
  })
  let draggedRow: Row | null = $state.raw(null)
  /** The dragged row would be inserted before `rows[dropIndex]`. */
  let dropIndex: number | null = $state(null)

  /** Inserts `row` before `rows[index]`. A game night goes before the next game night from there. */
  function moveRow(row: Row, index: number): Promise<unknown> {
    if (row.isGameNight) {
      const beforeId = rows.slice(index).find(({ isGameNight }) => isGameNight)?.id ?? null
      return sendCommandOrToast('night.reorder', { gameNightId: row.id, beforeId })
    }
    const nextRow = rows[index]
    return sendCommandOrToast('plan.reorder', {
      planId: row.id,
      gameNightId: rows[index - 1]?.gameNightId ?? null,
      beforeId: nextRow && !nextRow.isGameNight ? nextRow.id : null,
    })
  }

  async function moveRowByKeyboard(event: KeyboardEvent, row: Row): Promise<void> {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key]
    if (!event.altKey || !step) return
    event.preventDefault()
    event.stopPropagation()
    const button = event.currentTarget as HTMLElement
    const movableRows = row.isGameNight ? rows.filter(({ isGameNight }) => isGameNight) : rows
    const adjacentRow = movableRows[movableRows.indexOf(row) + step]
    if (!adjacentRow) return
    await moveRow(row, rows.indexOf(adjacentRow) + Math.max(0, step))
    // Moving an element in the DOM takes its focus away.
    await tick()
    button.focus()
  }

  function updateDropIndex(event: DragEvent, index: number): void {
    if (!draggedRow) return
    event.preventDefault()
    const { top, height } = (event.currentTarget as HTMLElement).getBoundingClientRect()
    dropIndex = index + Number(event.clientY > top + height / 2)
  }

  function dropRow(): void {
    if (draggedRow && dropIndex !== null) void moveRow(draggedRow, dropIndex)
  }
</script>

<div class="scroll list">
  {#each rows as row, index (row.id)}
    <button
      class={[
        'item',
        {
          night: row.isGameNight,
          'drop-before': dropIndex === index,
          'drop-after': dropIndex === rows.length && index === rows.length - 1,
        },
      ]}
      aria-current={row.id === selectedId}
      aria-keyshortcuts="Alt+ArrowUp Alt+ArrowDown"
      title="Drag, or press Alt+↑ or Alt+↓, to move it"
      draggable="true"
      data-repeatable
      onclick={() => showInPrep(row.id)}
      onkeydown={(event) => moveRowByKeyboard(event, row)}
      ondragstart={() => (draggedRow = row)}
      ondragover={(event) => updateDropIndex(event, index)}
      ondrop={dropRow}
      ondragend={() => (draggedRow = dropIndex = null)}
    >
      {#if playedPlanIds.has(row.id)}<Check class="success" aria-label="Played" />
      {:else if campaignState.campaign.plans[row.id]?.hasTurnOrder}<Swords class="muted" />
      {:else if !row.isGameNight}<MessagesSquare class="muted" />{/if}
      <bdi class="truncate">{row.name}</bdi>
    </button>
  {/each}
</div>

<style>
  .list {
    padding: 6px;
  }
  .night {
    margin-top: 6px;
    font-weight: 600;
  }
  .drop-before {
    box-shadow: 0 -2px var(--accent);
  }
  .drop-after {
    box-shadow: 0 2px var(--accent);
  }
</style>
