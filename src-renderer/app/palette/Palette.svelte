<script lang="ts">
  import { tick } from 'svelte'
  import { findShowTarget } from '../../components/show/show-target'
  import { focusDefaultControl } from '../../lib/default-control'
  import { palette } from '../../stores/palette.svelte'
  import { clearLastInput } from '../../stores/text-input'
  import Combobox from '../../ui/Combobox.svelte'
  import { createOptionLister, listFixedOptions } from './options'

  const opener = document.activeElement as HTMLElement | null
  // Focusing the field clears the selection, after which the target would be the passage's whole note.
  const showTarget = findShowTarget()
  let query = $state('')
  const fixedOptions = $derived(listFixedOptions(showTarget))
  const listOptions = $derived(createOptionLister(query, fixedOptions))

  function closePalette(): void {
    const field = document.activeElement
    // Otherwise the “Undo” option would undo the typing of its own query.
    clearLastInput()
    // `focus` forces a layout, so it runs after the command is sent and before Svelte's update.
    queueMicrotask(() => {
      if (document.activeElement !== field) return
      if (opener?.isConnected && opener !== document.body) opener.focus()
      else void tick().then(focusDefaultControl)
    })
    palette.isOpen = false
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' && event.key !== 'Tab') return
    event.preventDefault()
    closePalette()
  }
</script>

<div
  role="dialog"
  aria-label="Search or command"
  tabindex="-1"
  {onkeydown}
  onfocusout={() => queueMicrotask(() => (palette.isOpen = false))}
>
  <Combobox
    label="Search or command"
    placeholder="An action, a name, a rule, or a command such as “4 thug”"
    inline
    bind:query
    {listOptions}
    onselect={closePalette}
    attach={(field) => field.focus()}
  />
</div>

<style>
  div {
    width: 560px;
    margin: 52px auto 0;
    padding: 8px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-large);
    background: var(--card-background);
    box-shadow: var(--shadow);
    pointer-events: auto;

    :global(input) {
      padding: 8px 10px;
      font-size: 15px;
    }
  }
</style>
