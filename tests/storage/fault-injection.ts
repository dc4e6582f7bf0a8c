// Fault injection for the store. Each generator yields trials, and a trial throws if data was lost.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { parseJsonOrUndefined } from '../../src-main/storage/files/checksum'
import { openStore } from '../../src-main/storage/open-store'
import { listStoredEvents, readDirectoryFiles, StorageScenario } from './storage-scenario'

type FaultTrials = AsyncGenerator<[name: string, run: () => Promise<void>]>

/** Bundles the worker that applies the scenario's operations, and returns a function that runs it. */
async function buildCrashWorker(storageScenario: StorageScenario) {
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@core': join(import.meta.dirname, '../../src-core') } },
    ssr: { noExternal: true },
    build: {
      ssr: join(import.meta.dirname, 'crash-worker.ts'),
      outDir: storageScenario.home,
      emptyOutDir: false,
      rollupOptions: { output: { entryFileNames: 'crash-worker.mjs' } },
    },
  })
  const operationsFile = join(storageScenario.home, 'operations.json')
  fs.writeFileSync(operationsFile, JSON.stringify(storageScenario.operations))
  return async ({ snapshotInterval, killAfterMs = 0, blockLimit = 0 }) => {
    const command = [
      process.execPath,
      join(storageScenario.home, 'crash-worker.mjs'),
      storageScenario.directory,
      storageScenario.backups,
      operationsFile,
      `${snapshotInterval}`,
    ]
    const [program, ...args] = blockLimit
      ? ['sh', '-c', `ulimit -f ${blockLimit}; exec "$@"`, 'sh', ...command]
      : command
    const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'] })
    let output = ''
    child.stdout.on('data', (text) => (output += text))
    if (killAfterMs) child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), killAfterMs))
    const [, signal] = await once(child, 'close')
    const lines = output.split('\n')
    const countLines = (expected) => lines.filter((line) => line === expected).length
    return {
      output,
      signal,
      lastSeq: Number(lines.findLast((line) => /^\d+$/.test(line)) ?? 0),
      wasWritingSnapshot: countLines('snapshot started') > countLines('snapshot finished'),
    }
  }
}

export const stats = { killsInSnapshots: 0 }

export async function* runKillTests(seed, count): FaultTrials {
  for (let killCount = 0; killCount < count; seed++) {
    using storageScenario = new StorageScenario(seed, 5000)
    const runWorker = await buildCrashWorker(storageScenario)
    await storageScenario.createStore()
    // Stops 1,000 operations before the end, so that the worker is always running when it is killed.
    for (
      let seq = 0, remainingKills = 40;
      remainingKills > 0 && seq < storageScenario.operations.length - 1000 && killCount < count;
      remainingKills--, killCount++
    )
      yield [
        `kill ${killCount}`,
        async () => {
          const { signal, lastSeq, wasWritingSnapshot } = await runWorker({
            snapshotInterval: storageScenario.rollDie(60),
            killAfterMs: storageScenario.rollDie(90),
          })
          assert.equal(signal, 'SIGKILL')
          stats.killsInSnapshots += Number(wasWritingSnapshot)
          const store = await storageScenario.openStore()
          const acknowledgedSeq = Math.max(seq, lastSeq)
          seq = store.undoHistory.last.seq
          // One more may have reached the disk before it was acknowledged.
          assert.ok(
            seq === acknowledgedSeq || seq === acknowledgedSeq + 1,
            `acknowledged seq ${acknowledgedSeq}, but opened at ${seq}`,
          )
          storageScenario.assertStoreAt(store, seq)
          assert.deepEqual(store.notices, [])
        },
      ]
  }
}

export async function* runTruncationTests(seed, stride): FaultTrials {
  using storageScenario = new StorageScenario(seed)
  const store = await storageScenario.createStore()
  await storageScenario.applyOperationsUpTo(store, 20).saveSnapshot()
  storageScenario.applyOperationsUpTo(store, 24)
  const files = readDirectoryFiles(storageScenario.directory)
  const name = Object.keys(files).findLast((file) => file.startsWith('journal/00000021'))
  for (let length = 0; length <= files[name].length; length += stride)
    yield [
      `journal cut at byte ${length}`,
      async () => {
        storageScenario.resetFiles({ ...files, [name]: files[name].subarray(0, length) })
        // A line that lacks only its line break is complete. The first line is the header.
        const completeLineCount = Math.max(
          0,
          files[name].subarray(0, length + 1).filter((byte) => byte === 10).length - 1,
        )
        const openedStore = await storageScenario.openStore()
        storageScenario.assertStoreAt(openedStore, 20 + completeLineCount)
        assert.deepEqual(openedStore.notices, [])
        storageScenario.applyOperationsUpTo(openedStore, 22 + completeLineCount)
        storageScenario.assertStoreAt(await storageScenario.openStore(), 22 + completeLineCount)
      },
    ]
}

/** The system's limit on a file's size simulates a full disk: a write stops part-way, and then fails. */
export async function* runDiskFullTests(seed, count): FaultTrials {
  if (process.platform === 'win32') return
  using storageScenario = new StorageScenario(seed, 1500)
  const runWorker = await buildCrashWorker(storageScenario)
  await storageScenario.applyOperationsUpTo(await storageScenario.createStore(), 10).saveSnapshot()
  const files = readDirectoryFiles(storageScenario.directory)
  for (let trial = 0; trial < count; trial++) {
    const blockLimit = storageScenario.rollDie(60)
    yield [
      `disk full at ${blockLimit} blocks`,
      async () => {
        storageScenario.resetFiles(files)
        const { output, lastSeq } = await runWorker({
          blockLimit,
          snapshotInterval: 5 + storageScenario.rollDie(30),
        })
        assert.match(output, /refused That was not done.*The disk is full/)
        const seq = Math.max(10, lastSeq)
        const store = await storageScenario.openStore()
        storageScenario.assertStoreAt(store, seq)
        assert.deepEqual(store.notices, [])
        await storageScenario.applyOperationsUpTo(store, seq + 10).saveSnapshot()
        storageScenario.assertStoreAt(await storageScenario.openStore(), seq + 10)
      },
    ]
  }
}

const CORRUPTIONS = {
  deleted: () => null,
  emptied: () => Buffer.alloc(0),
  'cut off': (bytes, offset) => bytes.subarray(0, offset),
  'with a bit flipped': (bytes, offset, rollDie) =>
    Buffer.from(bytes).fill(bytes[offset] ^ (1 << (rollDie(8) - 1)), offset, offset + 1),
  'with a block zeroed': (bytes, offset) =>
    Buffer.from(bytes).fill(0, offset, Math.min(bytes.length, offset + 512)),
  'with a piece taken out': (bytes, offset, rollDie) =>
    Buffer.concat([bytes.subarray(0, offset), bytes.subarray(offset + rollDie(300))]),
  'with a piece repeated': (bytes, offset, rollDie) =>
    Buffer.concat([bytes.subarray(0, offset + rollDie(300)), bytes.subarray(offset)]),
}

export async function* runCorruptionTests(seed, count): FaultTrials {
  using storageScenario = new StorageScenario(seed)
  await storageScenario.createCrashedStore()
  const files = readDirectoryFiles(storageScenario.directory)
  const pickRandom = (list) => list[storageScenario.rollDie(list.length) - 1]
  for (let trial = 0; trial < count; trial++) {
    const [name, corruption] = [pickRandom(Object.keys(files)), pickRandom(Object.keys(CORRUPTIONS))]
    const offset = storageScenario.rollDie(files[name].length) - 1
    const corruptedBytes = CORRUPTIONS[corruption](files[name], offset, storageScenario.rollDie)
    yield [
      `${name} ${corruption} at ${offset}`,
      async () => {
        storageScenario.resetFiles(
          Object.fromEntries(
            Object.entries({ ...files, [name]: corruptedBytes }).filter(([, bytes]) => bytes),
          ),
        )
        const store = await storageScenario.openStore()
        const events = listStoredEvents(store)
        const noticeText = store.notices.map(({ text }) => text).join()
        const { seq } = store.undoHistory.last
        if (name.startsWith('journal/00000071')) {
          // The last steps were in no other file, and one that is merely shorter looks like a crash.
          storageScenario.assertStoreAt(store, seq)
          const isSilentLoss =
            80 - seq > 1 && !noticeText && !['deleted', 'emptied', 'cut off'].includes(corruption)
          assert.ok(seq >= 70 && !isSilentLoss, `${80 - seq} steps were lost`)
        } else if (noticeText.includes('changed outside'))
          assert.deepEqual(events, storageScenario.getEventsAt(80))
        else storageScenario.assertStoreAt(store, 80)
        if (store.isIncomplete)
          await openStore(storageScenario.directory, storageScenario.backups, { acceptMissingFiles: true })
        else await store.saveSnapshot(true)
        const finalFiles = Object.values(readDirectoryFiles(storageScenario.directory))
        // A field that is given twice changes no value, so nothing is damaged.
        const isEquivalent =
          name === 'campaign.json' &&
          JSON.stringify(parseJsonOrUndefined(`${corruptedBytes}`)) === `${files[name]}`
        if (corruptedBytes && !isEquivalent && name !== 'campaign.spare.json')
          assert.ok(
            finalFiles.some((bytes) => bytes.subarray(0, corruptedBytes.length).equals(corruptedBytes)),
            'the damaged file is kept',
          )
        const reopened = await storageScenario.openStore()
        assert.deepEqual(
          [reopened.campaign, listStoredEvents(reopened), reopened.notices],
          [store.campaign, events, []],
        )
      },
    ]
  }
}
