import { expect, test } from 'vitest'
import { runSyncArrivalTests, SYNC_SCENARIOS } from './sync-faults'

// `npm run torture` also delivers journal files separately.
test.each(SYNC_SCENARIOS)('no order of arrival loses play: %j', async (scenario) => {
  let orderCount = 0
  for await (const [name, run] of runSyncArrivalTests(2, scenario)) {
    await expect(run(), name).resolves.toBeUndefined()
    orderCount++
  }
  expect(orderCount).toBe(24)
})
