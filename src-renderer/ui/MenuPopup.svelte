<!-- @component The open list of a `Menu`. It is a native popover, so that no pane or dialog clips it. -->
<script lang="ts">
  import { DropdownMenu } from 'bits-ui'
  import { tick } from 'svelte'
  import type { MenuOption } from './option'
  import ShortcutLabel from './ShortcutLabel.svelte'

  interface Props {
    label: string
    anchor: HTMLElement
    options: MenuOption[]
    /** Must unmount this component. */
    onclose: () => void
  }
  const { label, anchor, options, onclose }: Props = $props()

  const MODIFIER_KEYS = ['Control', 'Meta', 'Alt', 'Shift']

  let menu: HTMLElement | null = $state(null)

  /** The menu traps the focus, so it closes before Tab or a shortcut moves it. */
  function closeOnShortcut({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    const isShortcut = (ctrlKey || metaKey || altKey || /^F\d/.test(key)) && !MODIFIER_KEYS.includes(key)
    if (key === 'Tab' || isShortcut) onclose()
  }

  /** The library does this only if it saw the key press that opened the menu, and it is mounted after that. */
  function focusFirstItem(event: Event): void {
    event.preventDefault()
    void tick().then(() => menu?.querySelector<HTMLElement>('[role=menuitem]')?.focus())
  }

  function selectOption(event: Event, option: MenuOption): void {
    event.preventDefault()
    onclose()
    option.run()
  }
</script>

<svelte:window onkeydowncapture={closeOnShortcut} />

<DropdownMenu.Root open onOpenChange={(isOpen) => isOpen || onclose()}>
  <DropdownMenu.ContentStatic
    bind:ref={menu}
    aria-label={label}
    preventScroll={false}
    onOpenAutoFocus={focusFirstItem}
    onCloseAutoFocus={(event) => event.preventDefault()}
    onInteractOutside={(event) => anchor.contains(event.target as Node) && event.preventDefault()}
  >
    {#snippet child({ props })}
      <div
        {...props}
        class="popover"
        popover="manual"
        {@attach (popover) => popover.showPopover({ source: anchor })}
      >
        {#each options as option, index (index)}
          <DropdownMenu.Item class="item" onSelect={(event) => selectOption(event, option)}>
            <span class="grow truncate">{option.name}</span>
            {#if option.actionId}<ShortcutLabel actionId={option.actionId} />{/if}
          </DropdownMenu.Item>
        {/each}
      </div>
    {/snippet}
  </DropdownMenu.ContentStatic>
</DropdownMenu.Root>

<style>
  .popover {
    min-width: 230px;
    padding: 4px;
    outline: none;
  }
</style>
