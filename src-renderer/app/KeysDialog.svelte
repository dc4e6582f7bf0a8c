<script lang="ts">
  import { preferencesStore } from '../stores/preferences.svelte'
  import { shortcuts } from '../stores/shortcuts.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import ShortcutLabel from '../ui/ShortcutLabel.svelte'
  import { listAllActions } from './actions'

  const INPUT_EXAMPLES = [
    ['↵', 'Take the next step'],
    ['1 to 9', 'Pick a numbered choice'],
    ['↑ ↓', 'Select; with Shift, several'],
    ['-7', 'Damage the selected'],
    ['+5', 'Heal the selected'],
    ['stunned 3', 'A condition, for 3 rounds'],
    ['4 thug', 'Add four copies'],
    ['2d10+3', 'Roll into the log'],
    ['note …', 'A note for you alone'],
  ]
  const actions = listAllActions().filter(({ id }) => !id.includes(':') && !id.startsWith('recent.'))

  let rebindingActionId: string | null = $state(null)
  let statusMessage = $state('')

  function handleRebindKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event
    if (!rebindingActionId || ['Control', 'Meta', 'Alt', 'AltGraph', 'Shift', 'Tab'].includes(key)) return
    event.preventDefault()
    if (key === 'Escape') return void (rebindingActionId = null)
    if (key !== 'Backspace' && !ctrlKey && !metaKey && !altKey && !/^F\d/.test(key))
      return void (statusMessage = 'Hold Ctrl, Cmd or Alt, or use a function key: plain keys type commands.')
    const binding = key === 'Backspace' ? '' : shortcuts.keymap.createBinding(event)
    const boundActionId = binding && shortcuts.keymap.findAction(event)
    const unboundActionId = boundActionId === rebindingActionId ? undefined : boundActionId
    const unboundName = actions.find(({ id }) => id === unboundActionId)?.name
    statusMessage = unboundName ? `“${unboundName}” had those keys, and now has none.` : ''
    preferencesStore.update({
      keys: {
        ...preferencesStore.keys,
        ...(unboundActionId && { [unboundActionId]: '' }),
        [rebindingActionId]: binding,
      },
    })
    rebindingActionId = null
  }
</script>

<Dialog title="Keyboard shortcuts" width={900}>
  <h3 class="section-label">On the board, just type</h3>
  <ul>
    {#each INPUT_EXAMPLES as [keys, description] (keys)}<li class="row input-example">
        <span class="grow">{description}</span><kbd>{keys}</kbd>
      </li>{/each}
  </ul>
  <div class="row">
    <h3 class="section-label">Shortcuts</h3>
    <p class="muted small grow" role="status">
      {statusMessage || 'Pick one and press its new keys. Backspace clears it.'}
    </p>
  </div>
  <ul>
    {#each actions as { id, name } (id)}
      <li>
        <button
          class="item small"
          aria-pressed={rebindingActionId === id}
          onclick={() => (rebindingActionId = id)}
          onkeydown={handleRebindKey}
          onblur={() => queueMicrotask(() => (rebindingActionId = null))}
        >
          <span class="grow truncate">{name}</span>
          {#if rebindingActionId === id}Press keys…{:else}<ShortcutLabel actionId={id} />{/if}
        </button>
      </li>
    {/each}
  </ul>
  {#if Object.keys(preferencesStore.keys).length > 0}
    <div>
      <button class="small" onclick={() => preferencesStore.update({ keys: {} })}>Reset all keys</button>
    </div>
  {/if}
</Dialog>

<style>
  ul {
    columns: 3;
    font-size: var(--font-size-small);
  }

  .input-example {
    padding: 3px 7px;
  }

  .item {
    padding-block: 2px;
  }
</style>
