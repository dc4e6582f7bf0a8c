import fs from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { undoOrRedoStep } from '../../src-main/handlers/history'
import { RosterImport } from '../../src-main/importers/roster-import'
import { createEnvironment } from '../../src-main/session/handle-command'
import { LongTaskRunner } from '../../src-main/session/long-task-runner'
import { openStore } from '../../src-main/storage/open-store'
import { createSessionFixture } from './session-fixture'
import { readDirectoryFiles } from './storage-scenario'

const ROW_COUNT = 2200

afterEach(() => vi.restoreAllMocks())

/** A session with one character, and the step of an import that spans three chunks. */
async function createImportFixture() {
  const fixture = await createSessionFixture('esper')
  const { session } = fixture
  fixture.runCommand('character.create', { profile: { name: 'Rin' } })
  const rosterImport = new RosterImport(() => createEnvironment(session.store))
  const rows = Array.from({ length: ROW_COUNT }, (_, index) => `Béa ${ROW_COUNT - index},2,“龍”`)
  rosterImport.setCampaign(structuredClone(session.store.campaign))
  await rosterImport.load('cast.csv', Buffer.from(['Name,Level,Notes', 'Rin,3,', ...rows].join('\n')))
  rosterImport.buildPreview()
  const step = rosterImport.buildStep({ duplicatePolicy: 'update', shouldOverwriteNotes: false }, new Map())
  const writeImport = (onProgress = () => undefined) =>
    session.runExclusive(() => {
      session.blockSteps('Importing.')
      return session.writeSerializedStep(step, onProgress)
    })
  return { ...fixture, writeImport, initialState: structuredClone(session.store.campaign) }
}

test('a serialized step is one undo step, and is replayed after a crash', async () => {
  const { session, directory, backups, runCommand, writeImport, initialState } = await createImportFixture()
  const stagedPatches = []
  const updates = []
  session.on('patchesStaged', (_chunkIndex, json) => stagedPatches.push(JSON.parse(json)))
  session.on('update', (update) => updates.push(update))
  await writeImport(() => expect(() => runCommand('encounter.start')).toThrow('Importing. Try again'))
  expect(stagedPatches).toHaveLength(3)
  expect(updates).toMatchObject([{ isStaged: true, patches: stagedPatches.flat() }])
  expect(Object.keys(session.store.campaign.characters)).toHaveLength(ROW_COUNT + 1)
  runCommand('encounter.start')

  const reopened = await openStore(directory, backups)
  expect([reopened.campaign, reopened.notices]).toEqual([session.store.campaign, []])
  reopened.undo()
  expect(reopened.undo().label).toBe(`Import ${ROW_COUNT + 1} characters`)
  expect(reopened.campaign).toEqual(initialState)
})

test.each([0, 0.5, 1])('a serialized step that is cancelled at %f changes nothing', async (limit) => {
  const { session, directory, writeImport, initialState } = await createImportFixture()
  const files = readDirectoryFiles(join(directory, 'journal'))
  const pendingWrite = writeImport((fraction) => {
    if (fraction >= limit) throw new Error('Cancelled')
  })
  await expect(pendingWrite).rejects.toThrow('Cancelled')
  expect([session.store.campaign, session.store.writeError]).toEqual([initialState, null])
  expect(readDirectoryFiles(join(directory, 'journal'))).toEqual(files)
})

test('a large step is undone and redone as a task, which can be cancelled', async () => {
  const { session, directory, backups, runCommand, writeImport, initialState } = await createImportFixture()
  const services = { session, longTaskRunner: new LongTaskRunner(() => null) }
  await writeImport()
  const importedState = structuredClone(session.store.campaign)
  services.longTaskRunner.once('change', () => services.longTaskRunner.cancelTask())
  expect(await undoOrRedoStep(services, 'undo')).toBeNull()
  expect(session.store.campaign).toEqual(importedState)

  runCommand('encounter.start')
  await undoOrRedoStep(services, 'undo')
  const readJournalFile = vi.spyOn(session.store.journal, 'read')
  const updates = []
  session.on('update', (update) => updates.push(update))
  const [firstUndo, secondUndo] = await Promise.allSettled([
    undoOrRedoStep(services, 'undo'),
    undoOrRedoStep(services, 'undo'),
  ])
  expect([firstUndo.value.label, secondUndo.status]).toEqual([
    `Import ${ROW_COUNT + 1} characters`,
    'rejected',
  ])
  expect(session.store.campaign).toEqual(initialState)
  expect((await openStore(directory, backups)).campaign).toEqual(initialState)

  await undoOrRedoStep(services, 'redo')
  expect(updates).toMatchObject([{ isStaged: true }, { isStaged: true }])
  expect(readJournalFile).not.toHaveBeenCalled()
  expect(session.store.campaign).toEqual(importedState)
  expect((await openStore(directory, backups)).campaign).toEqual(importedState)
})

// Windows flushes no directory.
test.skipIf(process.platform === 'win32')(
  'a serialized step whose directory flush fails leaves no file, and can be repeated',
  async () => {
    const { session, directory, backups, writeImport, initialState } = await createImportFixture()
    const files = readDirectoryFiles(join(directory, 'journal'))
    vi.spyOn(fs, 'fsyncSync').mockImplementationOnce(() => {
      throw Object.assign(new Error('ENOSPC: injected'), { code: 'ENOSPC' })
    })
    await expect(writeImport()).rejects.toThrow('could not be saved. The disk is full.')
    expect(session.store.campaign).toEqual(initialState)
    expect(readDirectoryFiles(join(directory, 'journal'))).toEqual(files)
    await writeImport()
    expect((await openStore(directory, backups)).campaign).toEqual(session.store.campaign)
  },
)
