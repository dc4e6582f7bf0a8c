<!-- @component A search input with a list of options. Arrow keys move the highlight, and Enter selects. -->
<script lang="ts">
  import { Command } from 'bits-ui'
  import type { Attachment } from 'svelte/attachments'
  import type { MenuOption } from './option'
  import ShortcutLabel from './ShortcutLabel.svelte'

  interface Props {
    label: string
    placeholder?: string
    query?: string
    listOptions: (query: string) => MenuOption[]
    /** If true, the list is always shown below the input. Otherwise it is a dropdown while focused. */
    inline?: boolean
    /** Called before the selected option runs. */
    onselect?: () => void
    attach?: Attachment<HTMLElement>
  }
  let {
    label,
    placeholder = label,
    query = $bindable(''),
    listOptions,
    inline = false,
    onselect,
    attach,
  }: Props = $props()

  const id = $props.id()
  let isExpanded = $state(false)
  /** The index of the highlighted option, as the string that `Command` identifies it by. */
  let highlightedValue = $state('0')
  const options = $derived(inline || isExpanded ? listOptions(query) : [])

  function selectOption(option: MenuOption): void {
    onselect?.()
    query = ''
    isExpanded = false
    option.run()
  }

  /** Passes only list navigation to `Command`, which would also take Home and End from the text field. */
  function handleKeydown(event: KeyboardEvent, navigateList: unknown): void {
    if (event.isComposing) return
    const isArrow = event.key === 'ArrowDown' || event.key === 'ArrowUp'
    if (isArrow && !inline && !isExpanded) isExpanded = true
    else if (event.key === 'Escape' && isExpanded && !inline) isExpanded = false
    else if (isArrow || (event.key === 'Enter' && (options.length > 0 || query !== '')))
      (navigateList as (event: KeyboardEvent) => void)(event)
    else return
    event.preventDefault()
  }
</script>

<!-- An anchor name disables the pane's containment, so it is set only while the dropdown is open. -->
<div class="combobox" style:anchor-name={isExpanded && !inline ? `--${id}` : null}>
  <Command.Root
    bind:value={highlightedValue}
    shouldFilter={false}
    vimBindings={false}
    loop
    disablePointerSelection
    disableInitialScroll
  >
    {#snippet child({ props: { onkeydown: navigateList, role: _role, tabindex: _tabindex, ...rootProps } })}
      <div {...rootProps} class="command">
        <Command.Input value={query}>
          {#snippet child({ props })}
            <input
              {...props}
              aria-label={label}
              aria-labelledby={undefined}
              aria-controls={id}
              aria-expanded={options.length > 0}
              dir="auto"
              {placeholder}
              bind:value={query}
              oninput={() => ((highlightedValue = '0'), (isExpanded = true))}
              onclick={() => (isExpanded = true)}
              onblur={() => queueMicrotask(() => (isExpanded = false))}
              onkeydown={(event) => handleKeydown(event, navigateList)}
              {@attach attach}
            />
          {/snippet}
        </Command.Input>
        <Command.List {id} aria-label={label}>
          {#snippet child({ props })}
            <div
              {...props}
              class={['list', { dropdown: !inline }]}
              style:position-anchor="--{id}"
              hidden={options.length === 0}
              onmousedown={(event) => event.preventDefault()}
            >
              {#each options as option, index (index)}
                <Command.Item class="item" value={String(index)} onSelect={() => selectOption(option)}>
                  <bdi class="truncate name">{option.name}</bdi>
                  {#if option.hint}<span class="muted small truncate hint">{option.hint}</span>{/if}
                  {#if option.actionId}<ShortcutLabel actionId={option.actionId} />{/if}
                </Command.Item>
              {/each}
            </div>
          {/snippet}
        </Command.List>
      </div>
    {/snippet}
  </Command.Root>
  {#if (inline || isExpanded) && options.length === 0 && /\p{L}/u.test(query)}
    <p class={['muted padded', { dropdown: !inline }]} style:position-anchor="--{id}">Nothing matches.</p>
  {/if}
</div>

<style>
  .combobox {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 130px;
  }

  .command {
    display: contents;
  }

  /* `Command` always renders a label. It is empty, because the field has `aria-label`. */
  .combobox > :global(label) {
    display: none;
  }

  .list {
    margin: 6px 0 0;
  }

  .name {
    flex: 1 1 auto;
    text-align: left;
  }

  .hint {
    flex: 0 3 auto;
  }

  p.dropdown {
    padding: 9px 14px;
  }

  .dropdown {
    position: fixed;
    z-index: 5;
    width: max(anchor-size(width), 320px);
    margin: 4px 0;
    padding: 4px;
    border: 1px solid var(--border-strong);
    border-radius: 10px;
    background: var(--card-background);
    box-shadow: var(--shadow);
    position-area: bottom span-right;
    position-try-fallbacks:
      flip-inline,
      flip-block,
      flip-block flip-inline;
  }
</style>
