import { expect, test } from 'vitest'
import { runCorruptionTests, runDiskFullTests, runKillTests, runTruncationTests } from './fault-injection'

// `npm run torture` runs these at length.
test.for([
  ['SIGKILL at any moment', () => runKillTests(1, 8)],
  ['a journal truncated at any byte', () => runTruncationTests(2, 97)],
  ['a full disk', () => runDiskFullTests(3, 4)],
  ['a mutated file', () => runCorruptionTests(4, 80)],
])('%s loses nothing that can be saved', async ([, generateTrials], { skip }) => {
  let trialCount = 0
  for await (const [name, run] of generateTrials()) {
    await expect(run(), name).resolves.toBeUndefined()
    trialCount++
  }
  if (trialCount === 0) skip()
})
