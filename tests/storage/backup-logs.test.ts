import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { extractZip } from '../../src-main/storage/archive/zip'
import { listZipEntries, readZipEntry } from '../../src-main/storage/archive/zip-entries'
import { StorageScenario } from './storage-scenario'

/** A store whose log files are flushed and backed up at operation 60. */
async function createBackedUpStore(scenario) {
  const store = await scenario.createStore()
  await scenario.applyOperationsUpTo(store, 60).saveSnapshot()
  await store.createBackup()
  return store
}

/** Opens a copy of the newest backup, with no other backup beside it. */
async function openNewestBackup(scenario, store) {
  const directory = fs.mkdtempSync(join(scenario.home, 'alone-'))
  fs.copyFileSync(store.backups.list()[0].path, join(directory, 'backup.zip'))
  await extractZip(join(directory, 'backup.zip'), join(directory, 'campaign'))
  return scenario.openStore(join(directory, 'campaign'))
}

test.each([1, 2])('each backup has the whole log, whether or not it was flushed (seed %i)', async (seed) => {
  using scenario = new StorageScenario(seed)
  const store = await createBackedUpStore(scenario)
  for (const seq of [61, 65, 70, 75, 80]) {
    scenario.applyOperationsUpTo(store, seq)
    if (seq % 2 === 0) await store.saveSnapshot()
    await store.createBackup()
    const restored = await openNewestBackup(scenario, store)
    scenario.assertStoreAt(restored, seq)
    expect(restored.notices).toEqual([])
  }
})

test('an unchanged log file is copied from the previous backup, so damage to it is not backed up', async () => {
  using scenario = new StorageScenario(1)
  const store = await createBackedUpStore(scenario)
  for (const name of ['log', 'journal']) fs.rmSync(join(scenario.directory, name), { recursive: true })
  // A changed note causes a new backup of the same step.
  scenario.writeFiles({ 'notes/Plot.md': 'Text' })
  await store.createBackup()
  expect([store.backups.list().length, store.notices]).toEqual([2, []])
  scenario.assertStoreAt(await openNewestBackup(scenario, store), 60)
})

test('a damaged log in a backup is refused, and is not copied to the next backup', async () => {
  using scenario = new StorageScenario(1)
  const store = await createBackedUpStore(scenario)
  const [{ path }] = store.backups.list()
  const zipBytes = fs.readFileSync(path)
  for (const name of listZipEntries(path).filter((entryName) => entryName.startsWith('log/')))
    zipBytes[zipBytes.indexOf(readZipEntry(path, name)) + 20] ^= 0xff
  fs.writeFileSync(path, zipBytes)
  await expect(openNewestBackup(scenario, store)).rejects.toThrow(/backup.zip was not opened\..* is damaged/)
  await scenario.applyOperationsUpTo(store, 61).createBackup()
  scenario.assertStoreAt(await openNewestBackup(scenario, store), 61)
})

test.each([0.1, 0.2, 0.6, 1])('a backup cancelled at %f leaves only the earlier backups', async (limit) => {
  using scenario = new StorageScenario(1)
  const store = await createBackedUpStore(scenario)
  const backups = store.backups.list()
  scenario.writeFiles({ 'notes/Plot.md': 'Text' })
  const pendingBackup = scenario.applyOperationsUpTo(store, 70).createBackup((fraction) => {
    if (fraction >= limit) throw new Error('Cancelled')
  })
  await expect(pendingBackup).rejects.toThrow('Cancelled')
  expect(store.backups.list()).toEqual(backups)
  expect(fs.readdirSync(store.backups.path).join()).not.toContain('.tmp')
  await store.createBackup()
  const restored = await openNewestBackup(scenario, store)
  scenario.assertStoreAt(restored, 70)
})
