import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readBackupFile } from '../../src-main/storage/archive/backups'
import { extractZip } from '../../src-main/storage/archive/zip'
import { FORMAT_VERSION } from '../../src-main/storage/files/format'
import { restoreFromZip } from '../../src-main/storage/recovery/restore-backup'
import { listStoredEvents, readDirectoryFiles, StorageScenario } from './storage-scenario'
import { addNarration, closeStore, createFormat1Files } from './sync-faults'

const { finalFiles } = createFormat1Files()
const readStoreContents = (store) => [store.campaign, listStoredEvents(store), store.notices]
const readSnapshot = (scenario) =>
  JSON.parse(fs.readFileSync(join(scenario.directory, 'campaign.json'), 'utf8'))

function openFormat1Campaign(scenario) {
  scenario.resetFiles(finalFiles)
  return scenario.openStore()
}

test('the backup before a migration is in format 1 with the journal tail, and opens restored or as a zip', async () => {
  using scenario = new StorageScenario(1)
  const store = await openFormat1Campaign(scenario)
  const expected = structuredClone(readStoreContents(store))
  const [backup] = store.backups.list()
  expect(JSON.parse(`${Buffer.from(readBackupFile(backup, 'campaign.json'))}`)).toMatchObject({
    format: 1,
    last: { seq: store.undoHistory.last.seq - 1 },
  })
  addNarration(store, 'later')
  await closeStore(store)

  await restoreFromZip(backup.path, scenario.directory)
  expect(readStoreContents(await scenario.openStore())).toEqual(expected)
  await extractZip(backup.path, join(scenario.home, 'unzipped'))
  expect(readStoreContents(await scenario.openStore(join(scenario.home, 'unzipped')))).toEqual(expected)
})

test('undo stops at the migration, and the snapshot after play is in the current format', async () => {
  using scenario = new StorageScenario(1)
  const store = await openFormat1Campaign(scenario)
  const expected = structuredClone(readStoreContents(store))
  addNarration(store, 'later')
  await closeStore(store)
  expect(readSnapshot(scenario).format).toBe(FORMAT_VERSION)
  const reopened = await scenario.openStore()
  reopened.undo()
  expect(readStoreContents(reopened)).toEqual(expected)
  expect(() => reopened.undo()).toThrow('nothing to undo')
})

test('a migration that is killed at any point of its one write is repeated', async () => {
  using scenario = new StorageScenario(1)
  const expected = readStoreContents(await openFormat1Campaign(scenario))
  const newFiles = Object.entries(readDirectoryFiles(scenario.directory)).filter(
    ([file, bytes]) => !finalFiles[file]?.equals(bytes),
  )
  expect(newFiles).toHaveLength(1)
  const [[file, bytes]] = newFiles
  for (const length of [
    0,
    5,
    bytes.indexOf('\n') + 1,
    bytes.length >> 1,
    bytes.length - 2,
    bytes.length - 1,
  ]) {
    scenario.resetFiles({ ...finalFiles, [file]: bytes.subarray(0, length) })
    expect(readStoreContents(await scenario.openStore())).toEqual(expected)
    expect(readStoreContents(await scenario.openStore())).toEqual(expected)
  }
})

test.each([false, true])(
  'an edit of a format 1 snapshot is adopted (opened before: %s)',
  async (wasOpened) => {
    using scenario = new StorageScenario(1)
    scenario.resetFiles(finalFiles)
    if (wasOpened) await closeStore(await scenario.openStore())
    const snapshot = readSnapshot(scenario)
    scenario.writeFiles({
      'campaign.json': JSON.stringify({ ...snapshot, state: { ...snapshot.state, name: 'Edited' } }),
    })
    expect((await scenario.openStore()).notices[0].text).toContain('changed outside Backlash')
    const reopened = await scenario.openStore()
    expect([reopened.campaign.name, reopened.notices, readSnapshot(scenario).format]).toEqual([
      'Edited',
      [],
      FORMAT_VERSION,
    ])
  },
)
