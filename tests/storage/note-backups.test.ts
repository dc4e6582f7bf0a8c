import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeFileAtomic } from '../../src-main/platform/atomic-write'
import { listStoreFiles } from '../../src-main/storage/archive/store-files'
import { createZipStream, extractZip } from '../../src-main/storage/archive/zip'
import { writeCampaignDirectory } from '../../src-main/storage/files/campaign-files'
import { mergeRestoredNotes } from '../../src-main/storage/notes/archive-notes'
import { NotesDirectory } from '../../src-main/storage/notes/note-paths'
import { Trash } from '../../src-main/storage/notes/trash'
import { restoreFromZip } from '../../src-main/storage/recovery/restore-backup'
import { readTexts, writeFiles } from './notebook-fixture'
import { readDirectoryFiles, StorageScenario } from './storage-scenario'

const FILES = { 'City/Docks/A.md': '\uFEFFa\r\n', 'B.md': 'b', 'map.png': 'pixels' }

async function createStoreWithNotes(scenario) {
  const store = await scenario.createStore()
  const root = join(scenario.directory, 'notes')
  writeFiles(root, FILES)
  return { store, root, poolPath: join(store.backups.path, 'notes') }
}

test('a zip and a copy hold the notes and former names, but not the trash', async () => {
  using scenario = new StorageScenario(1, 5)
  const { store, root } = await createStoreWithNotes(scenario)
  writeFiles(root, { '.former-names.json': '[]', '.trash/C.md': 'c' })
  await writeFileAtomic(join(scenario.home, 'a.zip'), createZipStream(listStoreFiles(store)))
  await extractZip(join(scenario.home, 'a.zip'), join(scenario.home, 'unzipped'))
  await writeCampaignDirectory(join(scenario.home, 'copy'), listStoreFiles(store))
  for (const name of ['unzipped', 'copy']) {
    expect(readTexts(join(scenario.home, name, 'notes'))).toEqual(FILES)
    expect(
      Object.keys(readDirectoryFiles(join(scenario.home, name, 'notes'))).filter((path) => path[0] === '.'),
    ).toEqual(['.former-names.json'])
  }
})

test('a backup is taken if only notes changed, stores each version once, and drops expired versions', async () => {
  using scenario = new StorageScenario(1, 5)
  const { store, root, poolPath } = await createStoreWithNotes(scenario)
  await store.createBackup()
  writeFiles(root, FILES)
  await store.createBackup()
  expect(store.backups.list()).toHaveLength(1)
  for (let index = 0; index < 12; index++) {
    writeFiles(root, { 'B.md': `version ${index}` })
    await store.createBackup()
  }
  expect(store.backups.list().length).toBeGreaterThanOrEqual(10)
  expect(fs.readdirSync(poolPath)).toHaveLength(store.backups.list().length + 2)
})

test('a restore brings back the backup’s notes, and loses no current one', async () => {
  using scenario = new StorageScenario(1, 5)
  const { store, root } = await createStoreWithNotes(scenario)
  await store.createBackup()
  fs.rmSync(join(root, 'City'), { recursive: true })
  writeFiles(root, { 'B.md': 'edited', 'New.md': 'new' })
  await restoreFromZip(store.backups.list()[0].path, scenario.directory)
  expect(readTexts(root)).toEqual({ ...FILES, 'New.md': 'new' })
  const trash = new Trash(new NotesDirectory(scenario.directory))
  const entries = await trash.listEntries()
  expect(entries).toMatchObject([{ path: 'B.md' }])
  const restoredPath = await trash.restoreEntry(entries[0].id)
  expect(readTexts(root)[restoredPath]).toBe('edited')
})

test('restoring a backup without notes leaves the notes in place', async () => {
  using scenario = new StorageScenario(1, 5)
  const store = await scenario.createStore()
  await store.createBackup()
  writeFiles(join(scenario.directory, 'notes'), FILES)
  await restoreFromZip(store.backups.list()[0].path, scenario.directory)
  expect(readTexts(join(scenario.directory, 'notes'))).toEqual(FILES)
})

test('a failed restore leaves the notes as they were', async () => {
  using scenario = new StorageScenario(1, 5)
  const { root } = await createStoreWithNotes(scenario)
  writeFiles(join(scenario.home, 'staging/notes'), { 'B.md': 'older', 'Deleted.md': '' })
  const failCommit = () => Promise.reject(new Error('commit failed'))
  await expect(
    mergeRestoredNotes(join(scenario.home, 'staging'), scenario.directory, failCommit),
  ).rejects.toThrow('commit failed')
  expect(readTexts(root)).toEqual(FILES)
})

test('a copy takes the notes from the newest backup if the campaign directory is missing', async () => {
  using scenario = new StorageScenario(1, 5)
  const { store } = await createStoreWithNotes(scenario)
  await store.createBackup()
  fs.rmSync(scenario.directory, { recursive: true })
  await store.createBackup()
  await writeCampaignDirectory(join(scenario.home, 'copy'), listStoreFiles(store))
  expect(readTexts(join(scenario.home, 'copy/notes'))).toEqual(FILES)
})

test('a damaged pooled note is reported, and the next backup stores it again', async () => {
  using scenario = new StorageScenario(1, 5)
  const { store, poolPath } = await createStoreWithNotes(scenario)
  await store.createBackup()
  for (const name of fs.readdirSync(poolPath)) fs.writeFileSync(join(poolPath, name), 'damaged')
  const [{ path }] = store.backups.list()
  expect((await store.backups.notePool.verifyFiles(path)).sort()).toEqual(Object.keys(FILES).sort())
  await store.createBackup()
  expect(await store.backups.notePool.verifyFiles(path)).toEqual([])
})
