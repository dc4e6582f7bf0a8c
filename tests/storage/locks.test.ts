import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { hostname, uptime } from 'node:os'
import { afterEach, expect, test, vi } from 'vitest'
import { markCampaignOpen } from '../../src-main/storage/files/instance-marker'
import { readDirectoryFiles, StorageScenario } from './storage-scenario'

afterEach(() => vi.restoreAllMocks())

/** Fails `fs[method]` with `code` for each path that `isLocked` accepts. */
function lockFiles(method, code, isLocked) {
  const original = fs[method]
  vi.spyOn(fs, method).mockImplementation((path, ...rest) => {
    if (isLocked(`${path}`)) throw Object.assign(new Error(code), { code })
    return original(path, ...rest)
  })
}

test.each(['EBUSY', 'EPERM', 'EACCES'])(
  'play goes on while the journal file stays locked with %s',
  async (code) => {
    using scenario = new StorageScenario(1)
    const store = scenario.applyOperationsUpTo(await scenario.createStore(), 5)
    lockFiles('openSync', code, (path) => path.includes('00000001-'))
    scenario.applyOperationsUpTo(store, 10)
    expect(store.writeError).toBeNull()
    vi.restoreAllMocks()
    const reopened = await scenario.openStore()
    scenario.assertStoreAt(reopened, 10)
    expect(reopened.notices).toEqual([])
  },
)

test.each([
  ['openSync', 'journal'],
  ['openSync', 'log'],
  ['readFileSync', 'journal'],
])('%s is retried while a file in %s is briefly locked', async (method, directory) => {
  using scenario = new StorageScenario(1)
  const store = await scenario.createStore()
  let remainingFailures = 3
  lockFiles(
    method,
    'EBUSY',
    (path) => path.startsWith(store.directory.resolvePath(directory)) && remainingFailures-- > 0,
  )
  scenario.applyOperationsUpTo(store, 20)
  scenario.assertStoreAt(await scenario.openStore(), 20)
  await store.saveSnapshot()
  expect([store.writeError, remainingFailures < 0]).toEqual([null, true])
})

test('a step is refused with the cause when no journal file can be written', async () => {
  using scenario = new StorageScenario(1)
  const store = scenario.applyOperationsUpTo(await scenario.createStore(), 5)
  lockFiles('openSync', 'EBUSY', (path) => path.endsWith('.jsonl'))
  expect(() => scenario.applyOperationsUpTo(store, 6)).toThrow('open in another program')
  vi.restoreAllMocks()
  scenario.assertStoreAt(await scenario.openStore(), 5)
})

const DAY_MS = 24 * 60 * 60_000

test.each([
  ['a running process', () => ({}), /already open in another Backlash on this computer/],
  ['another computer', () => ({ host: 'other-laptop' }), /open on the computer “other-laptop”/],
  ['a process that has ended', () => ({ pid: spawnSync(process.execPath, ['-v']).pid }), null],
  ['a process before the last boot', () => ({ openedAt: Date.now() - uptime() * 1000 - DAY_MS }), null],
  [
    'another computer two days ago',
    () => ({ host: 'other-laptop', openedAt: Date.now() - 2 * DAY_MS }),
    null,
  ],
  ['the directory that this one was copied from', () => ({ directory: import.meta.dirname }), null],
])('the marker of %s', async (_name, getOverrides, warning) => {
  using scenario = new StorageScenario(1)
  const store = await scenario.createStore()
  const marker = {
    host: hostname(),
    pid: process.ppid,
    directory: scenario.directory,
    openedAt: Date.now(),
    ...getOverrides(),
  }
  scenario.writeFiles({ 'open-other.json': JSON.stringify(marker) })
  await markCampaignOpen(store)()
  expect(store.notices.map(({ text }) => text)).toEqual(warning ? [expect.stringMatching(warning)] : [])
  expect(
    Object.keys(readDirectoryFiles(scenario.directory)).filter((file) => file.startsWith('open-')),
  ).toEqual(warning ? ['open-other.json'] : [])
})
