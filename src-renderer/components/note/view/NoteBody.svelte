<!-- @component A rendered note or section, and the handlers for its links, dice, tables and tasks. -->
<script lang="ts">
  import { foldCaseAndUnicodeForm } from '@core/notes/paths'
  import { renderNote } from '@core/notes/render'
  import { listRollableTables } from '@core/notes/tables'
  import { setTaskChecked } from '@core/notes/tasks'
  import type { Attachment } from 'svelte/attachments'
  import { observeVisibility, queryOwnElements, replaceHtml, showTableRolls } from './dom'
  import TargetPreview from './TargetPreview.svelte'
  import type { NoteSource, ViewContext } from './view-context'

  const {
    source,
    subpath = '',
    context,
    ancestorKeys,
    onnavigate,
  }: {
    source: NoteSource
    subpath?: string
    context: ViewContext
    /** The sections that embed this one, outermost first. Undefined for the note itself. */
    ancestorKeys?: string[]
    onnavigate?: () => void
  } = $props()

  const CONTROL_SELECTOR = '.note-link, .note-url, .note-tag, .note-dice, .note-roll, .note-show, [data-task]'
  /** Past this many characters of HTML, blocks outside the viewport are not laid out. */
  const LONG_HTML_LENGTH = 60_000

  const host = $derived(context.host)
  const note = $derived(
    renderNote(source.text, {
      path: source.path,
      subpath,
      resolver: host.resolver,
      getImageUrl: (path) => host.getImageUrl(path),
      canToggleCheckboxes: source.onchange !== undefined,
      canShowImages: host.showImage !== undefined,
    }),
  )
  const html = $derived((ancestorKeys ? '' : note.propertiesHtml) + note.html)
  const sectionKeys = $derived([...(ancestorKeys ?? []), `${source.path}#${foldCaseAndUnicodeForm(subpath)}`])

  /** The placeholders of the embeds that have been in view. Loading no others bounds the cost of nested embeds. */
  let embedSlots = $state.raw<HTMLElement[]>([])

  const observeEmbeds = (slots: HTMLElement[]): (() => void) =>
    observeVisibility(
      slots,
      (slot) => (embedSlots = [...embedSlots.filter(({ isConnected }) => isConnected), slot]),
    )

  const attachHtml: Attachment<HTMLElement> = (body) => {
    replaceHtml(body, html)
    embedSlots = []
    const cleanups = [observeEmbeds(queryOwnElements(body, '.note-embed'))]
    // A nested effect, since the deferred rows can change while `html` does not.
    $effect(() => {
      const { renderRowGroup } = note
      const groups = queryOwnElements(body, '[data-row-group]')
      return observeVisibility(groups, (group) => {
        group.innerHTML = renderRowGroup(Number(group.dataset.rowGroup))
        cleanups.push(observeEmbeds([...group.querySelectorAll<HTMLElement>('.note-embed')]))
      })
    })
    return () => cleanups.forEach((cleanup) => cleanup())
  }

  /** Returns the control that `event` is for, unless it is in an embedded note, which has its own handlers. */
  function findControl({ target, currentTarget }: Event): HTMLElement | null {
    const control = (target as Element).closest<HTMLElement>(CONTROL_SELECTOR)
    return control?.closest('.note-body') === currentTarget ? control : null
  }

  async function rollTable(button: HTMLElement): Promise<void> {
    const table = listRollableTables(source.path, source.text).find(
      ({ line }) => line === Number(button.dataset.table),
    )
    const rolls = table && (await host.rollTable(table))
    if (rolls) showTableRolls(button, rolls)
  }

  function onclick(event: MouseEvent): void {
    const control = findControl(event)
    if (!control) return
    if (control instanceof HTMLInputElement)
      return source.onchange?.(setTaskChecked(source.text, Number(control.dataset.task), control.checked))
    // A link in a callout's title would also collapse the callout.
    event.preventDefault()
    const { formula, table, image, tag, url, link: linkIndex } = control.dataset
    const resolvedLink = note.links[Number(linkIndex)]
    if (formula) host.rollDice(formula, source.path)
    else if (table) void rollTable(control)
    else if (image) host.showImage?.(image)
    else if (tag) host.openTag?.(tag)
    else if (url) host.openUrl?.(url)
    else if (resolvedLink) {
      onnavigate?.()
      if (resolvedLink.target) host.openTarget(resolvedLink.target, resolvedLink.link.subpath)
      else host.createTarget(resolvedLink.link, source.path)
    }
  }

  function onkeydown(event: KeyboardEvent): void {
    const control = findControl(event)
    if (event.key !== 'Enter' || event.ctrlKey || event.metaKey || !control?.matches('a')) return
    event.preventDefault()
    event.stopPropagation()
    control.click()
  }

  function handleLinkEnter(event: Event): void {
    const element = findControl(event)
    const { link, target } = note.links[Number(element?.dataset.link)] ?? {}
    if (element && link && target && target.kind !== 'file') context.onlinkhover?.({ element, link, target })
  }

  function handleLinkLeave(event: Event): void {
    if (findControl(event)?.dataset.link) context.onlinkhover?.(null)
  }
</script>

<div
  class={['note-body', { 'note-long': html.length > LONG_HTML_LENGTH }]}
  role="presentation"
  {onclick}
  {onkeydown}
  onpointerover={handleLinkEnter}
  onpointerout={handleLinkLeave}
  onfocusin={handleLinkEnter}
  onfocusout={handleLinkLeave}
  {@attach attachHtml}
></div>

{#each embedSlots as slot (slot)}
  {const embeddedLink = $derived(note.links[Number(slot.dataset.embed)])}
  <!-- The outer element stays here for Svelte to remove; the inner one moves into the note's HTML. -->
  <div hidden>
    <div {@attach (embed) => slot.replaceChildren(embed)}>
      {#if embeddedLink?.target}
        <TargetPreview
          link={embeddedLink.link}
          target={embeddedLink.target}
          {source}
          {context}
          presentation="embed"
          ancestorKeys={sectionKeys}
        />
      {/if}
    </div>
  </div>
{/each}
