<script lang="ts">
  import type { Id } from '@core/model/character'
  import AwaitedList from '../../components/post/AwaitedList.svelte'
  import { runWhenIdle } from '../../lib/after-paint'
  import { runAction } from '../../stores/actions'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommandOrToast } from '../../stores/commands.svelte'
  import { navigateTo } from '../../stores/preferences.svelte'
  import { selection } from '../../stores/selection.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import { Plus, Users } from '../../ui/icons'
  import Menu from '../../ui/Menu.svelte'
  import { toActionOptions } from '../../ui/option'
  import { listEncounterActions, listTurnActions } from './actions'
  import InitiativeForm from './InitiativeForm.svelte'
  import Inspector from './Inspector.svelte'
  import { createRowStates } from './row-state.svelte'
  import TurnOrderRow from './TurnOrderRow.svelte'

  const isInEncounter = $derived(campaignState.encounter !== null)
  const round = $derived(campaignState.encounter?.round ?? 0)
  const currentActorId = $derived(campaignState.encounter?.turn?.characterId)
  const getRowState = createRowStates()
  // Rows are grouped in blocks, so that a changed row lays out one block instead of up to 500 rows.
  const ROWS_PER_BLOCK = 9
  const blocks = $derived(
    Array.from({ length: Math.ceil(selection.visibleIds.length / ROWS_PER_BLOCK) }, (_, index) =>
      selection.visibleIds.slice(index * ROWS_PER_BLOCK, (index + 1) * ROWS_PER_BLOCK),
    ),
  )
  // Blocks that may be visible are rendered immediately, and the rest in idle callbacks.
  const MIN_ROW_HEIGHT_PIXELS = 44
  const maxVisibleRowCount = Math.ceil(innerHeight / MIN_ROW_HEIGHT_PIXELS)
  let renderedBlockCount = $state(0)
  // A row that is out of view is scrolled to the bottom edge, so the rows in view are those before it.
  const lastVisibleRowIndexes = $derived(
    [selection.activeId, currentActorId].map((characterId) =>
      Math.max(maxVisibleRowCount - 1, selection.visibleIds.indexOf(characterId ?? '')),
    ),
  )
  const isBlockRendered = (index: number): boolean =>
    index < renderedBlockCount ||
    lastVisibleRowIndexes.some(
      (rowIndex) =>
        index * ROWS_PER_BLOCK <= rowIndex && (index + 1) * ROWS_PER_BLOCK > rowIndex - maxVisibleRowCount,
    )
  $effect(() => {
    if (renderedBlockCount < blocks.length) return runWhenIdle(() => renderedBlockCount++)
  })

  // `$state`, not `$derived`, so that the rows do not transitively depend on the whole campaign.
  let hasTurnOrder = $state(false)
  $effect.pre(() => void (hasTurnOrder = campaignState.encounter?.hasTurnOrder ?? false))

  let draggedId: Id | undefined
  /** The id of the row that the dragged row would be inserted before, or null for the end. */
  let dropBeforeId: Id | null | undefined = $state()

  const findRowElement = ({ target }: Event): HTMLElement | null =>
    (target as Element).closest('[data-character-id]')

  function onclick(event: MouseEvent): void {
    const characterId = findRowElement(event)?.dataset.characterId
    if (characterId && event.shiftKey) selection.extendSelection(characterId)
    else if (characterId && (event.ctrlKey || event.metaKey)) selection.toggle(characterId)
    else if (characterId) selection.select(characterId)
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Delete') runAction('combatant.leave')
  }

  function ondragover(event: DragEvent): void {
    if (!draggedId) return
    event.preventDefault()
    const row = findRowElement(event)
    const { top = 0, height = 0 } = row?.getBoundingClientRect() ?? {}
    const rowIndex = selection.visibleIds.indexOf(row?.dataset.characterId ?? '')
    dropBeforeId =
      rowIndex === -1
        ? null
        : (selection.visibleIds[rowIndex + Number(event.clientY >= top + height / 2)] ?? null)
  }

  function ondrop(): void {
    if (draggedId && dropBeforeId !== undefined)
      void sendCommandOrToast('order.move', { characterId: draggedId, beforeId: dropBeforeId })
  }

  // `scrollIntoView` forces a layout, so it is deferred to the next frame.
  const scrollToRow = (characterId: Id | undefined): void =>
    void requestAnimationFrame(() =>
      document.getElementById(`row-${characterId}`)?.scrollIntoView({ block: 'nearest' }),
    )
  $effect(() => scrollToRow(selection.activeId))
  const hasWaitingRows = $derived(
    Object.keys({ ...campaignState.campaign.waitingTurns, ...campaignState.campaign.awaitedRolls }).length >
      0,
  )
  const rowCount = $derived(selection.visibleIds.length)
  // Added rows may push the current actor out of view.
  $effect(() => void (rowCount && scrollToRow(currentActorId)))
</script>

<section class="pane" aria-label="Turn order">
  <header>
    <h2 class="grow numeric">
      {!isInEncounter ? 'Party' : round ? `Round ${round}` : hasTurnOrder ? 'Line-up' : 'Cast'}
    </h2>
    {#if isInEncounter}<button class="small" onclick={() => runAction('combatant.add')}>
        <Plus /> Add
      </button>{/if}
    <Menu
      label="More for this {campaignState.game.encounterLabel}"
      listOptions={() => toActionOptions([...listTurnActions(), ...listEncounterActions()])}
    />
  </header>

  {#if selection.visibleIds.length > 0}
    <div
      id="order"
      class={['scroll', { 'drop-last': dropBeforeId === null }]}
      role="listbox"
      tabindex="0"
      aria-label="Combatants"
      aria-multiselectable="true"
      aria-activedescendant={selection.visibleIds.includes(selection.activeId ?? '')
        ? `row-${selection.activeId}`
        : undefined}
      {onclick}
      {onkeydown}
      {ondragover}
      {ondrop}
      ondblclick={() => runAction('sheet')}
      ondragstart={(event) => (draggedId = findRowElement(event)?.dataset.characterId)}
      ondragend={() => (draggedId = dropBeforeId = undefined)}
    >
      {#each blocks as block, index (index)}
        <div class="block" role="presentation" style:--rows={block.length}>
          {#each isBlockRendered(index) ? block : [] as characterId (characterId)}
            {const rowState = getRowState(characterId)}
            {#if rowState.character}<TurnOrderRow
                {rowState}
                character={rowState.character}
                {hasTurnOrder}
                isDropTarget={characterId === dropBeforeId}
              />{/if}
          {/each}
        </div>
      {/each}
    </div>
    {#if campaignState.encounter && campaignState.turn}<div class="late-initiative">
        <InitiativeForm encounter={campaignState.encounter} />
      </div>{/if}
    {#if hasWaitingRows}<AwaitedList />{/if}
    <Inspector />
  {:else if isInEncounter}
    <EmptyState icon={Users} text="Nobody is here yet." />
  {:else}
    <EmptyState
      icon={Users}
      text="Player characters stand here, and join every {campaignState.game.encounterLabel}."
    >
      <button onclick={() => navigateTo('roster')}>Go to the roster</button>
    </EmptyState>
  {/if}
  {#if hasWaitingRows && rowCount === 0}<AwaitedList />{/if}
</section>

<style>
  /* Excludes the first block, which is usually visible and would need a second layout. */
  .block + .block {
    content-visibility: auto;
    contain-intrinsic-size: auto calc(var(--rows) * 48px);
  }

  .block:empty {
    height: calc(var(--rows) * 48px);
  }

  #order {
    padding: 6px;
    contain: strict;
    user-select: none;
  }

  .late-initiative > :global(*) {
    margin: 6px;
  }

  .drop-last > :global(:last-child) {
    box-shadow: 0 2px 0 var(--accent);
  }
</style>
