import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { openStore } from '../../src-main/storage/open-store'
import { listStoredEvents, readDirectoryFiles, StorageScenario } from './storage-scenario'
import { addNarration, closeStore, createFormat1Files } from './sync-faults'

const filterByPrefix = (files, prefix) =>
  Object.fromEntries(Object.entries(files).filter(([name]) => name.startsWith(prefix)))

test.each([
  ['only its journal', 'journal/'],
  ['its journal and its log', /^(journal|log)\//],
  ['all of its files', ''],
])('a fork keeps both histories when the other computer syncs %s', async (_name, syncedPattern) => {
  using scenario = new StorageScenario(1)
  await (await scenario.createCrashedStore()).saveSnapshot()
  const remoteDirectory = join(scenario.home, 'elsewhere')
  scenario.resetFiles(readDirectoryFiles(scenario.directory), remoteDirectory)
  const [localStore, remoteStore] = [await scenario.openStore(), await scenario.openStore(remoteDirectory)]
  await scenario.applyOperationsUpTo(localStore, 95).saveSnapshot()
  addNarration(remoteStore, 'first')
  addNarration(remoteStore, 'second')
  await remoteStore.saveSnapshot()
  scenario.writeFiles(
    Object.fromEntries(
      Object.entries(readDirectoryFiles(remoteDirectory)).filter(([name]) => name.match(syncedPattern)),
    ),
  )

  const openedStore = await scenario.openStore()
  expect(openedStore.notices.map(({ text }) => text).join()).toContain('Both histories are kept')
  const forkStore = await scenario.openStore(join(scenario.home, 'Test (other history)'))
  const [localHistory, remoteHistory] =
    syncedPattern === '' ? [forkStore, openedStore] : [openedStore, forkStore]
  const getContents = (store) => [{ ...store.campaign, id: '', name: '' }, listStoredEvents(store)]
  expect(getContents(localHistory)).toEqual([
    { ...scenario.getStateAt(95), id: '', name: '' },
    scenario.getEventsAt(95),
  ])
  expect(getContents(remoteHistory)).toEqual([
    { ...remoteStore.campaign, id: '', name: '' },
    listStoredEvents(remoteStore),
  ])
  expect((await scenario.openStore()).notices.map(({ text }) => text).join()).not.toContain('Both histories')
  addNarration(openedStore, 'third')
  await openedStore.saveSnapshot()
  expect((await scenario.openStore()).notices).toEqual([])
})

test('a gap is explained, and closes when the missing file arrives', async () => {
  using scenario = new StorageScenario(1)
  const store = await scenario.createCrashedStore()
  await store.saveSnapshot()
  const earlyFiles = readDirectoryFiles(scenario.directory)
  await scenario.applyOperationsUpTo(store, 85).saveSnapshot()
  scenario.applyOperationsUpTo(store, 90)
  const lateFiles = readDirectoryFiles(scenario.directory)

  scenario.resetFiles({ ...earlyFiles, ...filterByPrefix(lateFiles, 'journal/00000086') })
  const openedStore = await scenario.openStore()
  scenario.assertStoreAt(openedStore, 80)
  expect(openedStore.notices[0].text).toMatch(/gap.*5 actions/)

  scenario.writeFiles(filterByPrefix(lateFiles, 'journal/00000081'))
  scenario.assertStoreAt(await scenario.openStore(), 90)
  expect(fs.readdirSync(scenario.home).sort()).toEqual(['backups', 'campaign'])
})

const formatNotices = (store) => store.notices.flatMap(({ text, details }) => [text, ...details]).join(' ')

/** The files of a campaign after 20 and after 40 operations. */
async function createEarlyAndFinalFiles(scenario) {
  const store = await scenario.applyOperationsUpTo(await scenario.createStore(), 20)
  await store.saveSnapshot()
  const earlyFiles = readDirectoryFiles(scenario.directory)
  await scenario.applyOperationsUpTo(store, 40).saveSnapshot()
  return [earlyFiles, readDirectoryFiles(scenario.directory)]
}

test.each([
  ['campaign.json', /log is missing or damaged. What is intact is shown. log\/id.*journal\/00000021/],
  ['campaign.spare.json', /played further than is shown.* campaign.spare.json is newer/],
  ['log/', /played further than is shown.* log\/id\w+.jsonl is newer/],
])(
  'when only %s has arrived, a notice names the files and play changes none of them',
  async (prefix, notice) => {
    using scenario = new StorageScenario(1)
    const [earlyFiles, finalFiles] = await createEarlyAndFinalFiles(scenario)
    const files = { ...earlyFiles, ...filterByPrefix(finalFiles, prefix) }
    scenario.resetFiles(files)
    for (const text of ['first', 'second']) {
      const store = await scenario.openStore()
      addNarration(store, text)
      await closeStore(store)
      expect(formatNotices(store)).toMatch(notice)
      expect(formatNotices(store)).not.toContain('whole')
      expect(readDirectoryFiles(scenario.directory)).toMatchObject(files)
    }
  },
)

test('a backup of a partial log is labelled, and does not replace the whole one', async () => {
  using scenario = new StorageScenario(1)
  const [, finalFiles] = await createEarlyAndFinalFiles(scenario)
  scenario.resetFiles(filterByPrefix(finalFiles, 'campaign.json'))
  await closeStore(await scenario.openStore())
  scenario.writeFiles(finalFiles)
  const store = await scenario.openStore()
  await closeStore(store)
  const isPartial = ({ journalPosition }) =>
    store.backups.metadata.holds[journalPosition.id].startsWith('Part of the log is missing')
  expect(store.backups.list().map(isPartial)).toEqual([false, true])
})

test('a late log file is rebuilt from its earlier version and the recent journal alone', async () => {
  using scenario = new StorageScenario(1)
  const [earlyFiles, finalFiles] = await createEarlyAndFinalFiles(scenario)
  scenario.resetFiles({
    ...filterByPrefix(earlyFiles, 'log/'),
    ...filterByPrefix(finalFiles, 'campaign'),
    ...filterByPrefix(finalFiles, 'journal/00000021'),
  })
  const store = await scenario.openStore()
  scenario.assertStoreAt(store, 40)
  expect([store.isIncomplete, formatNotices(store)]).toEqual([
    false,
    expect.stringContaining('rebuilt whole'),
  ])
})

test.each(['campaign.json', 'campaign.spare.json', 'log/'])(
  'continuing with only %s ends the notices, and keeps what it replaces',
  async (prefix) => {
    using scenario = new StorageScenario(1)
    const [earlyFiles, finalFiles] = await createEarlyAndFinalFiles(scenario)
    scenario.resetFiles({ ...earlyFiles, ...filterByPrefix(finalFiles, prefix) })
    const store = await openStore(scenario.directory, scenario.backups, { acceptMissingFiles: true })
    addNarration(store, 'later')
    await closeStore(store)
    const reopened = await scenario.openStore()
    expect([listStoredEvents(reopened), reopened.notices, reopened.stepsSinceSnapshot]).toEqual([
      listStoredEvents(store),
      [],
      0,
    ])
    const texts = Object.values(readDirectoryFiles(scenario.directory)).map(String)
    for (const bytes of Object.values(filterByPrefix(finalFiles, prefix)))
      expect(texts.some((text) => text.startsWith(`${bytes}`))).toBe(true)
  },
)

test('a format 1 campaign with a partial log is upgraded only after the GM gives up on the rest', async () => {
  using scenario = new StorageScenario(1)
  scenario.resetFiles(filterByPrefix(createFormat1Files().finalFiles, 'campaign'))
  const store = await scenario.openStore()
  expect(() => addNarration(store, 'refused')).toThrow('cannot be upgraded while part of its log is missing')
  addNarration(
    await openStore(scenario.directory, scenario.backups, { acceptMissingFiles: true }),
    'accepted',
  )
  const reopened = await scenario.openStore()
  expect([listStoredEvents(reopened).map(({ id }) => id), reopened.notices]).toEqual([['accepted'], []])
})
