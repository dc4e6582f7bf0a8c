<!-- @component A Show button beside the passage that the pointer has selected in `container`. -->
<script lang="ts">
  import { MonitorUp } from '../../ui/icons'
  import { findSelectedPassage, isInSecretNotes, showToPlayers } from './show-target'

  const { container }: { container: Element | undefined } = $props()

  let position: { x: number; y: number } | null = $state.raw(null)

  function updatePosition({ clientX, clientY, target }: PointerEvent): void {
    if (target instanceof Element && target.closest('.show-passage')) return
    const selection = getSelection()
    const isSelected =
      selection &&
      !selection.isCollapsed &&
      container?.contains(selection.anchorNode) &&
      !isInSecretNotes(container)
    position = isSelected
      ? { x: Math.min(clientX, innerWidth - 90), y: Math.min(clientY + 16, innerHeight - 36) }
      : null
  }

  function showPassage(): void {
    const passage = findSelectedPassage()
    position = null
    if (passage) void showToPlayers(passage)
  }
</script>

<svelte:document
  onpointerup={updatePosition}
  onselectionchange={() => position && getSelection()?.isCollapsed && (position = null)}
/>

{#if position}
  <button
    class="show-passage primary small"
    popover="manual"
    title="Show players the selected passage"
    style:inset="{position.y}px auto auto {position.x}px"
    onmousedown={(event) => event.preventDefault()}
    onclick={showPassage}
    {@attach (button) => button.showPopover()}
  >
    <MonitorUp /> Show
  </button>
{/if}

<style>
  .show-passage {
    margin: 0;
    box-shadow: var(--shadow);
  }
</style>
