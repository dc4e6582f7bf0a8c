import { measureWorkingSet } from './launch'

const ACTION_COUNT = 12_000
const ACTIONS_PER_SAMPLE = 1000

/** Performs ACTION_COUNT actions by keyboard, and samples the memory in MB every SAMPLE_INTERVAL actions. */
export async function measureEndurance(app) {
  const { page, electron } = app
  const session = await page.context().newCDPSession(page)
  const samples = []
  for (let actionCount = 0; actionCount <= ACTION_COUNT; actionCount += 4) {
    if (actionCount % ACTIONS_PER_SAMPLE === 0) {
      await session.send('HeapProfiler.collectGarbage')
      const { usedSize } = await session.send('Runtime.getHeapUsage')
      const mainHeapBytes = await electron.evaluate(() => (globalThis.gc(), process.memoryUsage().heapUsed))
      const [workingSet, pageHeap, mainHeap] = [
        await measureWorkingSet(electron),
        usedSize / 2 ** 20,
        mainHeapBytes / 2 ** 20,
      ].map(Math.round)
      samples.push({ actions: actionCount, workingSet, pageHeap, mainHeap })
    }
    for (const keys of [['Control+Enter'], ['Enter'], ['-', '1', 'Enter'], ['+', '1', 'Enter']]) {
      for (const key of keys) await page.keyboard.press(key)
      // Main responds in order, so this waits for the action.
      await app.invoke('players.getStatus')
    }
  }
  return samples
}
