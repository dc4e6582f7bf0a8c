import { setImmediate } from 'node:timers/promises'

const TIME_SLICE_MS = 8

/** Iterates `items`, and yields to the event loop each time the loop has run for `TIME_SLICE_MS`. */
export async function* iterateInSlices<T>(items: Iterable<T>): AsyncGenerator<T> {
  let sliceStart = performance.now()
  for (const item of items) {
    yield item
    if (performance.now() - sliceStart < TIME_SLICE_MS) continue
    await setImmediate()
    sliceStart = performance.now()
  }
}
