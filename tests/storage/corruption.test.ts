import fs from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { serializeWithChecksum } from '../../src-main/storage/files/checksum'
import { FORMAT_VERSION } from '../../src-main/storage/files/format'
import { openStore } from '../../src-main/storage/open-store'
import { CorruptCampaignError } from '../../src-main/storage/recovery/load-snapshot'
import { listStoredEvents, readDirectoryFiles, StorageScenario } from './storage-scenario'

const formatNotices = (store) => store.notices.flatMap(({ text, details }) => [text, ...details]).join(' ')
const findPath = (scenario, prefix) =>
  join(
    scenario.directory,
    Object.keys(readDirectoryFiles(scenario.directory)).find((name) => name.startsWith(prefix)),
  )
const rewriteFile = (path, transform) => fs.writeFileSync(path, transform(fs.readFileSync(path, 'utf8')))
const createSnapshotEdit = (transform) => (text) => {
  const snapshot = JSON.parse(text)
  transform(snapshot)
  return JSON.stringify(snapshot, null, 2)
}

describe('a snapshot', () => {
  test.each([
    ['with a BOM', (text) => `\ufeff${text}`],
    [
      'reformatted, with CRLF',
      (text) => `\ufeff${createSnapshotEdit(() => null)(text).replaceAll('\n', '\r\n')}\r\n`,
    ],
  ])('%s opens as it was, with its undo', async (_name, transform) => {
    using scenario = new StorageScenario(1)
    await scenario.createCrashedStore()
    rewriteFile(findPath(scenario, 'campaign.json'), transform)
    const store = await scenario.openStore()
    scenario.assertStoreAt(store, 80)
    expect(store.notices).toEqual([])
    expect(store.undoHistory.labels.undo).not.toBeNull()
  })

  test.each([
    ['is empty', () => ''],
    ['is cut off or garbled', (text) => text.slice(0, 500)],
    [
      'is cut off or garbled (The encoded data',
      (text) => Buffer.from(text.replace('"Test"', '"Café"'), 'latin1'),
    ],
    ['is wrong at its start', () => 'null'],
    [
      'is wrong at state.name: A campaign’s name cannot be blank',
      createSnapshotEdit(({ state }) => (state.name = '')),
    ],
    [
      'is wrong at state.activeEncounterId: No such encounter',
      createSnapshotEdit(({ state }) => (state.activeEncounterId = 'nowhere')),
    ],
  ])('that %s is named, kept, and replaced by its spare', async (expectedMessage, transform) => {
    using scenario = new StorageScenario(1)
    await scenario.createCrashedStore()
    const path = findPath(scenario, 'campaign.json')
    rewriteFile(path, transform)
    const damaged = fs.readFileSync(path)
    const store = await scenario.openStore()
    scenario.assertStoreAt(store, 80)
    expect(formatNotices(store)).toContain(`campaign.json ${expectedMessage}`)
    expect(Object.values(readDirectoryFiles(join(scenario.directory, 'kept')))).toContainEqual(damaged)
  })

  test('that was edited validly is accepted, with the actions played since', async () => {
    using scenario = new StorageScenario(1)
    await scenario.createCrashedStore()
    rewriteFile(
      findPath(scenario, 'campaign.json'),
      createSnapshotEdit(({ state }) => (state.name = 'By hand')),
    )
    expect(formatNotices(await scenario.openStore())).toContain('changed outside Backlash')
    const store = await scenario.openStore()
    expect(store.campaign).toEqual({ ...scenario.getStateAt(80), name: 'By hand' })
    expect(listStoredEvents(store)).toEqual(scenario.getEventsAt(80))
    expect([store.undoHistory.labels.undo, store.notices]).toEqual([null, []])
  })

  test('that was edited while the campaign was open is kept', async () => {
    using scenario = new StorageScenario(1)
    const store = await scenario.createCrashedStore()
    rewriteFile(
      findPath(scenario, 'campaign.json'),
      createSnapshotEdit(({ state }) => (state.name = 'By hand')),
    )
    await store.saveSnapshot()
    expect(formatNotices(store)).toContain('Something else changed')
    expect(Object.values(readDirectoryFiles(join(scenario.directory, 'kept'))).join()).toContain('By hand')
  })

  test('that is lost with its spare is rebuilt from a backup and the journal, or else a backup is offered', async () => {
    using scenario = new StorageScenario(1)
    await scenario.createCrashedStore()
    const files = {
      ...readDirectoryFiles(scenario.directory),
      'campaign.json': '',
      'campaign.spare.json': '{',
    }
    scenario.resetFiles(files)
    scenario.assertStoreAt(await scenario.openStore(), 80)

    scenario.resetFiles(files)
    fs.rmSync(join(scenario.directory, 'journal'), { recursive: true })
    const originalFiles = readDirectoryFiles(scenario.directory)
    await expect(scenario.openStore()).rejects.toSatisfy(
      (error) => error instanceof CorruptCampaignError && /is empty/.test(error.message),
    )
    expect(readDirectoryFiles(scenario.directory)).toEqual(originalFiles)
  })
})

test.each([
  ['campaign.json', createSnapshotEdit((snapshot) => (snapshot.format = FORMAT_VERSION + 1))],
  ['journal/00000071', (text) => text.replace(/.*/, serializeWithChecksum({ format: FORMAT_VERSION + 1 }))],
])('a newer format in %s is refused untouched', async (file, transform) => {
  using scenario = new StorageScenario(1)
  await scenario.createCrashedStore()
  rewriteFile(findPath(scenario, file), transform)
  const originalFiles = readDirectoryFiles(scenario.directory)
  await expect(scenario.openStore()).rejects.toThrow('A newer Backlash')
  expect(readDirectoryFiles(scenario.directory)).toEqual(originalFiles)
})

test('a corrupt journal line is reported, and play resumes before it', async () => {
  using scenario = new StorageScenario(1)
  await scenario.createCrashedStore()
  rewriteFile(findPath(scenario, 'journal/00000071'), (text) => text.replace('"seq":75', '"seq":57'))
  const store = await scenario.openStore()
  scenario.assertStoreAt(store, 74)
  expect(formatNotices(store)).toMatch(/garbled.*journal\/00000071.*5 actions beyond it/)
  await scenario.applyOperationsUpTo(store, 85).saveSnapshot()
  scenario.assertStoreAt(await scenario.openStore(), 85)
  await openStore(scenario.directory, scenario.backups, { acceptMissingFiles: true })
  const reopened = await scenario.openStore()
  scenario.assertStoreAt(reopened, 85)
  expect(reopened.notices).toEqual([])
})

test('a missing journal file is named, and only undo stops short', async () => {
  using scenario = new StorageScenario(1)
  await (await scenario.createCrashedStore()).saveSnapshot()
  fs.rmSync(findPath(scenario, 'journal/00000071'))
  const store = await scenario.openStore()
  scenario.assertStoreAt(store, 80)
  expect(formatNotices(store)).toMatch(/missing.*journal\/00000071/)
  expect(() => store.undo()).toThrow('cannot be undone')
})

test('with no journal or backup, a damaged log shows what is intact and says so', async () => {
  using scenario = new StorageScenario(1)
  await (await scenario.createCrashedStore()).saveSnapshot()
  for (const entry of [scenario.backups, join(scenario.directory, 'journal')])
    fs.rmSync(entry, { recursive: true })
  const [{ id, encounterId }] = scenario.getEventsAt(80)
  rewriteFile(findPath(scenario, `log/${encounterId}`), (text) => text.replace(`{"id":"${id}"`, '{garbled'))
  const store = await scenario.openStore()
  expect(listStoredEvents(store)).toEqual(scenario.getEventsAt(80).slice(1))
  expect(formatNotices(store)).toMatch(/What is intact is shown\. log\/id/)
})

test('a step fails while the directory is missing, and later steps succeed once it is back', async () => {
  using scenario = new StorageScenario(1)
  const store = await scenario.createCrashedStore()
  fs.renameSync(scenario.directory, `${scenario.directory}-away`)
  expect(() => scenario.applyOperationsUpTo(store, 81)).toThrow('has gone')
  await store.saveSnapshot()
  expect([store.writeError, fs.existsSync(scenario.directory)]).toEqual([
    expect.stringContaining('has gone'),
    false,
  ])
  fs.renameSync(`${scenario.directory}-away`, scenario.directory)
  scenario.applyOperationsUpTo(store, 82)
  expect(store.writeError).toBeNull()
  scenario.assertStoreAt(await scenario.openStore(), 82)
})

test('old journal files are deleted once neither undo nor the newest backup needs them', async () => {
  using scenario = new StorageScenario(1, 4000)
  const store = await scenario.createStore()
  for (const seq of [100, 200, 2200]) await scenario.applyOperationsUpTo(store, seq).saveSnapshot()
  expect(store.journal.listFileNames()).toHaveLength(3)
  await store.createBackup()
  await store.saveSnapshot(true)
  expect(store.journal.listFileNames()).toHaveLength(1)
  const reopened = await scenario.openStore()
  for (let step = 0; step < 1000; step++) reopened.undo()
  expect(() => reopened.undo()).toThrow('nothing to undo')
})

describe('an untrusted campaign', () => {
  const appendJournalLine = (scenario, store, fields) => {
    const line = {
      seq: 81,
      id: 'forged',
      parent: store.undoHistory.last.id,
      label: '',
      screen: 'board',
      at: '',
    }
    const text = serializeWithChecksum({
      ...line,
      patches: [],
      inverse: [],
      added: [],
      removed: [],
      ...fields,
    })
    fs.appendFileSync(findPath(scenario, 'journal/00000071'), `${text}\n`)
  }

  test.each([
    [['__proto__', 'polluted']],
    [['characters', 'constructor', 'prototype', 'polluted']],
    [[['__proto__'], 'polluted']],
    [['toString', 'polluted']],
    [['characters', '__proto__']],
  ])('cannot pollute a prototype through %j', async (path) => {
    using scenario = new StorageScenario(1)
    appendJournalLine(scenario, await scenario.createCrashedStore(), {
      patches: [{ op: 'add', path, value: { polluted: true } }],
    })
    const store = await scenario.openStore()
    expect([{}.polluted, {}.toString.polluted, store.campaign.characters.polluted]).toEqual([
      undefined,
      undefined,
      undefined,
    ])
    scenario.assertStoreAt(store, 80)
  })

  test('cannot name a log file outside its directory', async () => {
    using scenario = new StorageScenario(1)
    appendJournalLine(scenario, await scenario.createCrashedStore(), {
      added: [{ ...scenario.getEventsAt(80)[0], encounterId: '../../outside' }],
    })
    const store = await scenario.openStore()
    await store.saveSnapshot()
    scenario.assertStoreAt(store, 80)
    expect(fs.readdirSync(scenario.home).sort()).toEqual(['backups', 'campaign'])
  })

  test.skipIf(process.platform === 'win32').each(['campaign.json', 'log', 'journal'])(
    'cannot link %s to somewhere else',
    async (entry) => {
      using scenario = new StorageScenario(1)
      await scenario.createCrashedStore()
      fs.renameSync(join(scenario.directory, entry), join(scenario.home, entry))
      fs.symlinkSync(join(scenario.home, entry), join(scenario.directory, entry))
      await expect(scenario.openStore()).rejects.toThrow('leads outside')
    },
  )
})
