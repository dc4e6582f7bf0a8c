// Open-overlay checks. They run on most key presses, and a document-wide query is slow with many combatants.

export const isDialogOpen = (): boolean =>
  [...document.body.children].some((child) => child.matches('dialog[open]'))

let lastOpenedPopover: Element | undefined

addEventListener(
  'beforetoggle',
  ({ target, newState }) => {
    if (newState === 'open' && (target as Element).matches('.popover')) lastOpenedPopover = target as Element
  },
  { capture: true },
)

export const isPopoverOpen = (): boolean => lastOpenedPopover?.matches(':popover-open') ?? false
