import fs from 'node:fs'
import { join } from 'node:path'
import { MATCH_ALL_QUERY } from '@core/log/query'
import { expect, test, vi } from 'vitest'
import { indexLogFiles } from '../../src-main/session/index-log-file'
import { LogIndex } from '../../src-main/session/log-index'
import { LogSearch } from '../../src-main/session/log-search'
import { createSessionFixture } from './session-fixture'

/** A campaign with a narration between encounters, and an ended encounter that has another. */
async function createSearchFixture() {
  const { session, directory, runCommand } = await createSessionFixture('psi')
  const { store } = session
  runCommand('log.narrate', { text: 'Gulls circle.' })
  runCommand('clock.save', { kind: 'task', name: 'Vault', goal: 10, isPublic: true })
  runCommand('encounter.start', { name: 'Harbour', hasTurnOrder: false })
  const encounterId = store.campaign.activeEncounterId
  runCommand('log.narrate', { text: 'A bell rings.' })
  const eventId = store.log.listEvents(encounterId).at(-1).id
  await store.saveSnapshot()
  const cachePath = join(directory, '../index.json')

  function openSearch(options = {}) {
    const indexFiles = vi.fn(indexLogFiles)
    const index = new LogIndex(store, { cachePath, appVersion: '1', minByteCount: 1, indexFiles, ...options })
    const search = new LogSearch(store, index)
    const countMatches = async (text) =>
      (await search.getPage({ ...MATCH_ALL_QUERY, text }, 0, 10)).events.length
    return { index, indexFiles, countMatches }
  }
  const search = openSearch()
  await search.index.updateIndexes()
  return { store, runCommand, encounterId, eventId, cachePath, openSearch, ...search }
}

test('a cached index is reused, and only the sections that may match are read', async () => {
  const { store, encounterId, openSearch } = await createSearchFixture()
  const { countMatches, index, indexFiles } = openSearch()
  const listEvents = vi.spyOn(store.log, 'listEvents')
  expect([await countMatches('zebra'), await countMatches('bell')]).toEqual([0, 1])
  expect(listEvents.mock.calls).toEqual([[encounterId]])
  await index.updateIndexes()
  expect(indexFiles).not.toHaveBeenCalled()
})

test('a search follows a renamed encounter and a renamed task', async () => {
  const { store, runCommand, countMatches, index, encounterId } = await createSearchFixture()
  expect([await countMatches('harbour'), await countMatches('vault')]).toEqual([1, 1])
  runCommand('encounter.rename', { name: 'Rooftop' })
  expect(index.findIndex(encounterId)).toBeDefined()
  expect([await countMatches('rooftop'), await countMatches('harbour')]).toEqual([1, 0])
  const [id] = Object.keys(store.campaign.clocks)
  runCommand('clock.save', { kind: 'task', id, name: 'Bomb', goal: 10, isPublic: true })
  const { events } = await new LogSearch(store).getPage({ ...MATCH_ALL_QUERY, text: 'bomb' }, 0, 10)
  expect(events.map((event) => event.encounterId)).toContain(null)
  expect(await countMatches('bomb')).toBe(events.length)
})

test('a new entry is found before and after its file is flushed', async () => {
  const { store, runCommand, countMatches } = await createSearchFixture()
  runCommand('log.narrate', { text: 'Thunder.' })
  expect(await countMatches('thunder')).toBe(1)
  await store.saveSnapshot()
  expect(await countMatches('thunder')).toBe(1)
})

test.each(['after indexing', 'after a relaunch', 'during indexing'])(
  'an entry that is reworded is found by its new words %s',
  async (moment) => {
    const fixture = await createSearchFixture()
    const { runCommand, encounterId, eventId, openSearch } = fixture
    const rewordEntry = () => runCommand('log.reword', { encounterId, eventId, publicText: 'A gong.' })
    function* indexFiles(request) {
      rewordEntry()
      yield* indexLogFiles(request)
    }
    let search = fixture
    if (moment === 'during indexing')
      await (search = openSearch({ appVersion: '2', indexFiles })).index.updateIndexes()
    else rewordEntry()
    if (moment === 'after a relaunch') await (search = openSearch()).index.pendingCacheRead
    expect(search.index.findIndex('between')).toBeDefined()
    expect(await search.countMatches('gong')).toBe(1)
    await search.index.updateIndexes()
  },
)

test.each(['truncated', 'from another release'])('a cache that is %s is rebuilt', async (cause) => {
  const { cachePath, openSearch } = await createSearchFixture()
  if (cause === 'truncated') fs.truncateSync(cachePath, 50)
  const { index, indexFiles, countMatches } = openSearch(cause === 'truncated' ? {} : { appVersion: '2' })
  await index.updateIndexes()
  expect([indexFiles.mock.calls[0][0].files.length, await countMatches('gulls')]).toEqual([2, 1])
})

test('a damaged file gets no index, so a search reads and recovers it', async () => {
  const { store, openSearch } = await createSearchFixture()
  fs.writeFileSync(store.directory.resolvePath('log/between.jsonl'), '{}\n')
  const { index, countMatches } = openSearch({ appVersion: '2' })
  await index.updateIndexes()
  expect([index.findIndex('between'), store.notices]).toEqual([undefined, []])
  expect(await countMatches('gulls')).toBe(1)
})
