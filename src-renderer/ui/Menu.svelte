<!-- @component A button that opens a menu of less frequent actions. -->
<script lang="ts" module>
  import { runWhenIdle } from '../lib/after-paint'

  // The library's menu stays out of the launch bundle, and is loaded before its first use.
  const loadPopup = (): Promise<typeof import('./MenuPopup.svelte')> => import('./MenuPopup.svelte')
  runWhenIdle(loadPopup)
</script>

<script lang="ts">
  import { flushSync } from 'svelte'
  import IconButton from './IconButton.svelte'
  import { Ellipsis } from './icons'
  import type { MenuOption } from './option'

  const { label, listOptions }: { label: string; listOptions: () => MenuOption[] } = $props()

  let isOpen = $state(false)
  let trigger: HTMLElement | null = $state(null)
  let previousFocus: Element | null = null

  function openMenu(event: Event): void {
    event.preventDefault()
    previousFocus = document.activeElement
    trigger = event.currentTarget as HTMLElement
    isOpen = true
  }

  /** Synchronous, so that an action that follows can move the focus without the menu taking it back. */
  function closeMenu(): void {
    flushSync(() => (isOpen = false))
    if (previousFocus instanceof HTMLElement) previousFocus.focus({ preventScroll: true })
  }
</script>

<IconButton
  {label}
  icon={Ellipsis}
  aria-haspopup="menu"
  aria-expanded={isOpen}
  onclick={(event) => (isOpen ? closeMenu() : openMenu(event))}
  onkeydown={(event) => event.key === 'ArrowDown' && !event.altKey && openMenu(event)}
/>
{#if isOpen}
  {#await loadPopup() then { default: MenuPopup }}
    {#if trigger}<MenuPopup {label} anchor={trigger} options={listOptions()} onclose={closeMenu} />{/if}
  {/await}
{/if}
