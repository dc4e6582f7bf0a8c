// Runs the storage fault-injection tests at full length: npm run torture [-- SEED]
import {
  runCorruptionTests,
  runDiskFullTests,
  runKillTests,
  runTruncationTests,
  stats,
} from '../tests/storage/fault-injection'
import { runRenameFailureTests } from '../tests/storage/rename-faults'
import { runAllSyncArrivalTests } from '../tests/storage/sync-faults'

const seed = Number(process.argv[2] ?? 1000)
const suites = {
  kills: runKillTests(seed, 500),
  'cut journals': runTruncationTests(seed, 1),
  'full disks': runDiskFullTests(seed, 50),
  'orders of sync arrival': runAllSyncArrivalTests(seed),
  'failing renames': runRenameFailureTests(seed, 1),
  'mutated psi campaigns': runCorruptionTests(seed * 2, 750),
  'mutated esper campaigns': runCorruptionTests(seed * 2 + 1, 750),
}
let [passedCount, failedCount] = [0, 0]

for (const [suiteName, trials] of Object.entries(suites)) {
  const previousCount = passedCount + failedCount
  for await (const [name, run] of trials)
    await run().then(
      () => passedCount++,
      (error) => (failedCount++, console.log(`${name}: ${error.message.slice(0, 600)}`)),
    )
  console.log(`${passedCount + failedCount - previousCount} ${suiteName}`)
}
console.log(`${stats.killsInSnapshots} of the kills fell during a snapshot`)
console.log(`${passedCount} passed, ${failedCount} failed`)
process.exitCode = failedCount ? 1 : 0
