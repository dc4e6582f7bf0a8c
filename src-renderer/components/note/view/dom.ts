// Operations on the HTML from `renderNote`, which Svelte does not manage.
import type { TableRoll } from '@core/notes/table-roll'

/** Lists the matches of `selector` in `body`, without those in embedded notes. */
export const queryOwnElements = <T extends HTMLElement>(body: Element, selector: string): T[] =>
  [...body.querySelectorAll<T>(selector)].filter((element) => element.closest('.note-body') === body)

/** Replaces the HTML of `body`, keeping the state of its collapsible blocks and the focus on a task. */
export function replaceHtml(body: HTMLElement, html: string): void {
  const getKey = (details: HTMLElement): string =>
    `${details.dataset.line} ${details.firstChild?.textContent}`
  const listDetails = (): HTMLDetailsElement[] => queryOwnElements(body, 'details')
  const openStates = new Map(listDetails().map((details) => [getKey(details), details.open]))
  const focusedLine = queryOwnElements(body, 'input:focus')[0]?.dataset.task
  body.innerHTML = html
  for (const details of listDetails()) details.open = openStates.get(getKey(details)) ?? details.open
  if (focusedLine) queryOwnElements(body, `[data-task="${focusedLine}"]`)[0]?.focus({ preventScroll: true })
}

/** Calls `onvisible` once for each of `elements`, when it first enters the viewport. Returns a cleanup function. */
export function observeVisibility(
  elements: HTMLElement[],
  onvisible: (element: HTMLElement) => void,
): () => void {
  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      observer.unobserve(target)
      onvisible(target as HTMLElement)
    }
  })
  for (const element of elements) observer.observe(element)
  return () => observer.disconnect()
}

/** Returns the source line of the block in the middle of `scroller`, or 0 if it is not scrolled. */
export function findMiddleLine(scroller: Element): number {
  const body = scroller.querySelector('.note-body')
  if (!body || scroller.scrollTop === 0) return 0
  const middleY = scroller.getBoundingClientRect().top + scroller.clientHeight / 2
  const block = queryOwnElements(body, '[data-line]').find(
    (element) => element.getBoundingClientRect().top >= middleY,
  )
  return Number((block ?? queryOwnElements(body, '[data-line]').at(-1))?.dataset.line ?? 0)
}

/** Scrolls to the innermost block that contains the source line `line`, expanding whatever hides it. */
export function scrollToLine(body: Element, line: number): void {
  const block = queryOwnElements(body, '[data-line]').findLast(({ dataset }) => Number(dataset.line) <= line)
  if (!block) return
  for (let parent = block.parentElement; parent && parent !== body; parent = parent.parentElement)
    if (parent instanceof HTMLDetailsElement) parent.open = true
  block.scrollIntoView({ block: 'start' })
  // A row group is rendered only after it has been scrolled into view.
  if (block.matches('tbody:empty'))
    return new MutationObserver((_records, observer) => {
      observer.disconnect()
      scrollToLine(body, line)
    }).observe(block, { childList: true })
  block.classList.add('note-revealed')
  block.addEventListener('animationend', () => block.classList.remove('note-revealed'), { once: true })
}

/** Marks the rolled row of the table that contains `button`, and lists `rolls` below the table. */
export function showTableRolls(button: Element, rolls: TableRoll[]): void {
  const container = button.closest('.note-table')
  container?.querySelector('[aria-current]')?.removeAttribute('aria-current')
  container?.querySelector(`tr[data-line="${rolls[0]?.line}"]`)?.setAttribute('aria-current', 'true')
  const lines = rolls.map(
    ({ title, roll, text }, index) => `${index === 0 ? 'Rolled' : `${title},`} ${roll.total}: ${text}`,
  )
  container?.querySelector(':scope > output')?.replaceChildren(lines.join('\n'))
}
