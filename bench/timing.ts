import type { Page } from '@playwright/test'

const WARM_UP_COUNT = 3
const REPEAT_COUNT = 40

export const computeQuantile = (times: number[], fraction: number) =>
  times.toSorted((first, second) => first - second)[Math.ceil(times.length * fraction) - 1]
export const computeMedian = (times: number[]) => computeQuantile(times, 0.5)

export interface ExpectedResult {
  /** The DOM event that starts the clock. */
  startEvent?: string
  /** The clock stops when this element's text, or `attribute`, has changed; or with `waitsForElement`, when it exists. */
  selector: string
  /** The ancestor in which `selector` is queried, so that the query adds little to the time. */
  containerSelector?: string
  attribute?: string
  waitsForElement?: boolean
  /** The element whose shadow root replaces the container. */
  shadowHostSelector?: string
  /** The clock also waits for main's responses to the requests that the input caused. */
  waitsForMain?: boolean
}

// Runs in the page, as text: the compiler would add helpers to a function that the page does not have.
const TIMER_SCRIPT = `({ startEvent = 'keydown', selector, containerSelector = 'body', shadowHostSelector, attribute, waitsForElement, waitsForMain }) => {
  const container = shadowHostSelector ? document.querySelector(shadowHostSelector).shadowRoot : document.querySelector(containerSelector)
  const readValue = () => {
    const element = container.querySelector(selector)
    return waitsForElement ? Boolean(element) : attribute ? (element?.getAttribute(attribute) ?? element?.[attribute]) : element?.textContent
  }
  const initialValue = readValue()
  window.measuredLatency = new Promise((resolve, reject) => {
    let start
    const abortController = new AbortController()
    const checkResult = async () => {
      if (start === undefined || readValue() === initialValue) return
      observer.disconnect()
      abortController.abort()
      // Main responds in order.
      if (waitsForMain) await window.backlash.invoke('players.getStatus', '{}')
      // The note editor handles a change in its own observer, which must run first.
      if (shadowHostSelector) await null
      document.body.getBoundingClientRect()
      resolve(performance.now() - start)
    }
    const observer = new MutationObserver(checkResult)
    observer.observe(shadowHostSelector ? container : document.body, { subtree: true, childList: true, characterData: true, attributes: true })
    const { signal } = abortController
    addEventListener(startEvent, (event) => ['Control', 'Shift', 'Alt'].includes(event.key) || (start ??= performance.now()), { capture: true, signal })
    addEventListener('input', () => queueMicrotask(checkResult), { signal })
    setTimeout(() => reject(new Error('No change at selector ' + selector + ' within 60000 ms')), 60000)
  })
}`

/** Milliseconds from an input reaching the window until the page shows its result and is laid out. */
export async function measureLatency(
  page: Page,
  expectedResult: ExpectedResult,
  sendInput: () => Promise<unknown>,
): Promise<number> {
  // Two frames, so that the last action's painting is not counted against this one.
  await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))')
  await page.evaluate(`(${TIMER_SCRIPT})(${JSON.stringify(expectedResult)})`)
  await sendInput()
  return page.evaluate('window.measuredLatency')
}

export async function repeatMeasurement(
  measureOnce: (index: number) => Promise<number>,
  repeatCount = REPEAT_COUNT,
  warmUpCount = WARM_UP_COUNT,
) {
  const times = []
  for (let index = 0; index < warmUpCount + repeatCount; index++) times.push(await measureOnce(index))
  return times.slice(warmUpCount)
}
