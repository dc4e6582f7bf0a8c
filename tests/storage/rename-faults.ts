// Fault injection for renames, which a virus scanner or a sync client makes fail on Windows.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { restoreFromZip } from '../../src-main/storage/recovery/restore-backup'
import { readDirectoryFiles, StorageScenario } from './storage-scenario'

/** Calls `beforeRename(callIndex)` ahead of each rename in `operation`. Returns the error it threw, if any. */
async function interceptRenames(beforeRename, operation) {
  const { rename } = fs.promises
  let callCount = 0
  fs.promises.rename = async (source, target) => {
    beforeRename(callCount++)
    return rename(source, target)
  }
  syncBuiltinESMExports()
  const error = await operation().then(
    () => null,
    (reason) => reason,
  )
  fs.promises.rename = rename
  syncBuiltinESMExports()
  return { error, callCount }
}

/** How many consecutive attempts fail. `renameWithRetry` makes 6, so the last mode also fails every rollback. */
const FAILURE_COUNTS = { once: 1, 'until the retries end': 6, 'from then on': Infinity }

/** Fails every `stride`th rename of a restore, a snapshot and a backup in each mode, and simulates a kill at each. */
export async function* runRenameFailureTests(seed, stride) {
  using storageScenario = new StorageScenario(seed)
  const initialStore = await storageScenario.createCrashedStore()
  const [{ path: backupPath }] = initialStore.backups.list()
  await initialStore.images.add(Buffer.from('unreferenced'), 'png')
  const [campaignFiles, backupFiles] = [
    readDirectoryFiles(storageScenario.directory),
    readDirectoryFiles(storageScenario.backups),
  ]
  const resetFiles = () => {
    storageScenario.resetFiles(campaignFiles)
    storageScenario.resetFiles(backupFiles, storageScenario.backups)
  }
  const assertOpens = async (directory, allowedSeqs) => {
    const store = await storageScenario.openStore(directory)
    const { seq } = store.undoHistory.last
    assert.ok(allowedSeqs.includes(seq), `opened at seq ${seq}, expected one of ${allowedSeqs}`)
    storageScenario.assertStoreAt(store, seq)
    assert.deepEqual(store.notices, [])
    assert.deepEqual(
      fs.readdirSync(directory).filter((name) => name.startsWith('restoring-')),
      [],
    )
  }
  const operations = {
    restore: { run: () => restoreFromZip(backupPath, storageScenario.directory), completedSeq: 30 },
    snapshot: {
      async run() {
        const store = await storageScenario.openStore()
        await store.saveSnapshot(true)
        if (store.writeError) throw new Error(store.writeError)
      },
      completedSeq: 80,
    },
    backup: { run: async () => (await storageScenario.openStore()).createBackup(), completedSeq: 80 },
  }

  for (const [name, { run, completedSeq }] of Object.entries(operations)) {
    resetFiles()
    const { callCount } = await interceptRenames(() => null, run)
    assert.ok(callCount > 0, `${name} made no intercepted rename`)
    for (let firstFailure = callCount - 1; firstFailure >= 0; firstFailure -= stride)
      for (const [mode, failureCount] of Object.entries(FAILURE_COUNTS))
        yield [
          `${name}: rename ${firstFailure} fails ${mode}`,
          async () => {
            resetFiles()
            // A copy taken before a rename is what a kill at that point would leave.
            const killedCopies = []
            const { error } = await interceptRenames((callIndex) => {
              if (callIndex >= firstFailure && callIndex < firstFailure + failureCount)
                throw Object.assign(new Error('EPERM: injected'), { code: 'EPERM', syscall: 'rename' })
              if (name !== 'restore' || callIndex < firstFailure) return
              killedCopies.push(join(storageScenario.home, `killed-${callIndex}`))
              fs.cpSync(storageScenario.directory, killedCopies.at(-1), { recursive: true })
            }, run)
            if (failureCount === 1) assert.equal(error, null)
            await assertOpens(storageScenario.directory, [error ? 80 : completedSeq])
            for (const directory of killedCopies) {
              await assertOpens(directory, [80, completedSeq])
              fs.rmSync(directory, { recursive: true })
            }
            assert.ok(fs.existsSync(backupPath))
          },
        ]
  }
}
