// Delivers one computer's files to another in every order, and opens the campaign after each arrival.
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import { applyCampaignPatches } from '@core/model/patches'
import { executeCommand } from '@core/runtime/execute-command'
import { serializeWithChecksum } from '../../src-main/storage/files/checksum'
import { openStore } from '../../src-main/storage/open-store'
import { listStoredEvents, readDirectoryFiles, StorageScenario } from './storage-scenario'

export function addNarration(store, text) {
  const environment = {
    generateId: () => text,
    timestamp: '2030-01-01T00:00:00.000Z',
    findEvent: (encounterId, eventId) => store.log.findEvent(encounterId, eventId),
    listEvents: (encounterId) => store.log.listEvents(encounterId),
  }
  store.commit(executeCommand(store.campaign, { name: 'log.narrate', input: { text } }, environment))
}

/** What the app does on closing a campaign. */
export async function closeStore(store) {
  await store.saveSnapshot()
  await store.createBackup()
}

const listPermutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, index) =>
        listPermutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
      )

/** The files of a campaign before and after play on the first computer. */
async function createFormat2Files(storageScenario) {
  const store = await storageScenario.createStore()
  await storageScenario.applyOperationsUpTo(store, 20).saveSnapshot()
  const earlyFiles = readDirectoryFiles(storageScenario.directory)
  for (const seq of [30, 40]) await storageScenario.applyOperationsUpTo(store, seq).saveSnapshot()
  return { earlyFiles, finalFiles: readDirectoryFiles(storageScenario.directory) }
}

/** A frozen campaign, and its files as they were at line 15. Current code cannot write format 1 by playing. */
export function createFormat1Files(name = 'psi') {
  const finalFiles = readDirectoryFiles(join(import.meta.dirname, '../fixtures/format-1', name, 'campaign'))
  const snapshot = JSON.parse(`${finalFiles['campaign.json']}`)
  const [journalName] = Object.keys(snapshot.journal)
  const [header, ...rows] = `${finalFiles[`journal/${journalName}`]}`.trimEnd().split('\n')
  const lines = rows.map((row) => JSON.parse(row))
  const [earlyLines, lateLines] = [lines.slice(0, 15), lines.slice(15)]
  const logTexts = {}
  for (const { added, removed } of earlyLines)
    for (const event of [...removed, ...added]) {
      const record = added.includes(event) ? event : { id: event.id, removed: true }
      const section = event.encounter ?? 'between'
      logTexts[section] = `${logTexts[section] ?? ''}${JSON.stringify(record)}\n`
    }
  const logs = Object.entries(logTexts).map(([section, text]) => [section, Buffer.from(text)])
  const journal = Buffer.from(`${[header, ...rows.slice(0, 15)].join('\n')}\n`)
  const earlySnapshot = Buffer.from(
    serializeWithChecksum({
      format: 1,
      last: { seq: 15, id: earlyLines.at(-1).id },
      undo: [],
      redo: [],
      journal: { [journalName]: { size: journal.length, last: 15 } },
      logs: Object.fromEntries(
        logs.map(([section, bytes]) => [section, { size: bytes.length, sum: crc32(bytes) }]),
      ),
      state: lateLines.reduceRight(
        (state, { inverse }) => applyCampaignPatches(state, inverse),
        snapshot.state,
      ),
    }),
  )
  const earlyFiles = {
    ...Object.fromEntries(Object.entries(finalFiles).filter(([file]) => file.startsWith('assets/'))),
    ...Object.fromEntries(logs.map(([section, bytes]) => [`log/${section}.jsonl`, bytes])),
    [`journal/${journalName}`]: journal,
    'campaign.json': earlySnapshot,
    'campaign.spare.json': earlySnapshot,
  }
  return { earlyFiles, finalFiles }
}

const selectFiles = (files, predicate) =>
  Object.fromEntries(Object.entries(files).filter(([file]) => predicate(file)))

/** Only a new journal file may appear, which holds a migration. */
function assertNoFileReplaced(filesBefore, filesAfter) {
  const isNew = (file) => !filesBefore[file] && /^(kept|journal)\//.test(file)
  assert.deepEqual(
    selectFiles(filesAfter, (file) => !isNew(file)),
    filesBefore,
  )
}

interface SyncScenario {
  format: 1 | 2
  /** Whether the second computer starts with an earlier copy, or with an empty directory. */
  hasEarlyCopy: boolean
  /** Whether the second computer plays after each arrival. */
  isPlayed: boolean
  /** Whose version the sync client keeps of a file that both computers changed. */
  conflictWinner: 'first' | 'second'
}

export const SYNC_SCENARIOS: SyncScenario[] = [1, 2].flatMap((format) =>
  [false, true].flatMap((hasEarlyCopy) => [
    { format, hasEarlyCopy, isPlayed: false, conflictWinner: 'second' },
    { format, hasEarlyCopy, isPlayed: true, conflictWinner: 'first' },
    { format, hasEarlyCopy, isPlayed: true, conflictWinner: 'second' },
  ]),
)

/** With `isJournalSplit` the newest journal file arrives by itself (120 orders), and otherwise with the others (24). */
export async function* runSyncArrivalTests(seed, scenario: SyncScenario, isJournalSplit = false) {
  using storageScenario = new StorageScenario(seed)
  const { earlyFiles, finalFiles } =
    scenario.format === 1
      ? createFormat1Files(seed % 2 ? 'esper' : 'psi')
      : await createFormat2Files(storageScenario)
  storageScenario.resetFiles(finalFiles)
  const expected = await storageScenario.openStore()
  const expectedEvents = listStoredEvents(expected)
  const startFiles = scenario.hasEarlyCopy ? earlyFiles : {}
  const newestJournal = Object.keys(finalFiles)
    .sort()
    .findLast((file) => file.startsWith('journal/'))
  const getGroup = (file) =>
    isJournalSplit && file === newestJournal ? file : file.replace('assets/', 'log/').split('/')[0]
  const lateFiles = Object.keys(finalFiles).filter((file) => !startFiles[file]?.equals(finalFiles[file]))
  const computer = join(storageScenario.home, 'second')
  const directory = join(computer, 'campaigns', 'campaign')
  const openCampaign = (path = directory) => openStore(path, join(computer, 'backups'))

  /** Returns the id of the event that it played, if any. */
  async function visitCampaign(index) {
    const filesBefore = readDirectoryFiles(directory)
    const store = await openCampaign().catch((error) => {
      assert.ok(!filesBefore['campaign.json'] && !filesBefore['campaign.spare.json'], error)
      return null
    })
    if (!store) return []
    const { campaign } = store
    const eventCount = listStoredEvents(store).length
    if (!scenario.isPlayed) {
      if (campaign.eventCount === expected.campaign.eventCount)
        assert.equal(store.log.isIncomplete, eventCount < expectedEvents.length)
      if (store.isIncomplete) assert.match(store.notices.map(({ text }) => text).join(), /missing|gap/)
      await closeStore(store)
      assertNoFileReplaced(filesBefore, readDirectoryFiles(directory))
      return []
    }
    try {
      addNarration(store, `played-${index}`)
    } catch (error) {
      assert.ok(
        scenario.format === 1 && store.log.isIncomplete && /cannot be upgraded/.test(error.message),
        error,
      )
      return []
    } finally {
      await closeStore(store)
    }
    return [`played-${index}`]
  }

  async function runOrder(order) {
    fs.rmSync(computer, { recursive: true, force: true })
    fs.mkdirSync(directory, { recursive: true })
    storageScenario.writeFiles(startFiles, directory)
    const playedIds = []
    for (const [index, group] of order.entries()) {
      const localFiles = readDirectoryFiles(directory)
      const isOverwritten = (file) =>
        scenario.conflictWinner === 'second' &&
        localFiles[file] &&
        !startFiles[file]?.equals(localFiles[file])
      storageScenario.writeFiles(
        selectFiles(
          finalFiles,
          (file) => lateFiles.includes(file) && getGroup(file) === group && !isOverwritten(file),
        ),
        directory,
      )
      if (index < order.length - 1) playedIds.push(...(await visitCampaign(index)))
    }

    // The first computer receives the result, and has none of the second's backups.
    fs.rmSync(join(computer, 'backups'), { recursive: true, force: true })
    const store = await openCampaign()
    if (!scenario.isPlayed) {
      assert.deepEqual(
        [store.campaign, listStoredEvents(store), store.notices],
        [expected.campaign, expectedEvents, []],
      )
      return
    }
    assert.ok(!store.isIncomplete, `${order}: ${JSON.stringify(store.notices)}`)
    const histories = []
    for (const name of fs.readdirSync(join(directory, '..')))
      histories.push(await openCampaign(join(directory, '..', name)))
    const playedEvents = histories.flatMap(listStoredEvents).filter(({ id }) => playedIds.includes(id))
    assert.deepEqual(new Set(playedEvents.map(({ id }) => id)), new Set(playedIds))
    const serializeFirstPlay = (history) =>
      JSON.stringify([
        history.campaign.characters,
        listStoredEvents(history).filter(({ id }) => !playedIds.includes(id)),
      ])
    assert.ok(
      histories.map(serializeFirstPlay).includes(serializeFirstPlay(expected)),
      'no campaign holds the first computer’s play',
    )
  }

  for (const order of listPermutations([...new Set(lateFiles.map(getGroup))]))
    yield [`${JSON.stringify(scenario)} ${order.join(', ')}`, () => runOrder(order)]
}

export async function* runAllSyncArrivalTests(seed) {
  for (const [index, scenario] of SYNC_SCENARIOS.entries())
    yield* runSyncArrivalTests(seed + index, scenario, true)
}
