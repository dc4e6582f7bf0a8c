// Applies a scenario's operations until it is killed or a write fails, and prints the `seq` of each completed step.
import fs from 'node:fs'
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { openStore } from '../../src-main/storage/open-store'
import { applyOperation } from './apply-operation'

const [directory, backups, operationsFile, snapshotInterval] = process.argv.slice(2)
const writeOutput = (line) => fs.writeSync(1, `${line}\n`)
const operations = JSON.parse(fs.readFileSync(operationsFile, 'utf8'))

writeOutput('opening')
const store = await openStore(directory, backups)
for (const operation of operations.slice(store.undoHistory.last.seq)) {
  const previousJson = JSON.stringify(store.campaign)
  try {
    applyOperation(store, operation)
  } catch (error) {
    writeOutput(JSON.stringify(store.campaign) === previousJson ? `refused ${error.message}` : 'changed')
    break
  }
  const { seq } = store.undoHistory.last
  writeOutput(seq)
  if (seq % Number(snapshotInterval) === 0) {
    writeOutput('snapshot started')
    void store.saveSnapshot().then(() => writeOutput('snapshot finished'))
  }
  if (seq % 100 === 0) store.createBackup().catch(() => writeOutput('no backup'))
  await yieldToEventLoop()
}
await store.saveSnapshot()
