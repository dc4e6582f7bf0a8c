import { serializeReport } from '@core/export/formats'
import { sharedEventSchemas } from '@core/log/event-schemas'
import { MATCH_ALL_QUERY } from '@core/log/query'
import { logEventSchema } from '@core/model/event'
import { createGameCampaignSchema } from '@core/runtime/create-campaign'
import { gameEngines } from '@core/runtime/engine-registry'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { runExportCommand } from '../../src-main/cli/export-command'
import { buildReport } from '../../src-main/session/log-report'
import { openStore } from '../../src-main/storage/open-store'
import { ARCHIVED_CAMPAIGNS, extractArchivedCampaign } from './format-1-archive'
import { listStoredEvents, readDirectoryFiles } from './storage-scenario'

const listEntries = (report) => report.chapters.flatMap(({ entries }) => entries)

/** Every free text in the randomly generated campaigns is a word and a number, such as `Narration 5331`. */
const findGmTexts = (entry) => [...new Set(JSON.stringify(entry).match(/\b[A-Z][a-z]+ \d{3,4}\b/g))].sort()

/** The fields of an entry that no release may change. Wording may change. */
const selectStableFields = (entry) => ({
  id: entry.id,
  kind: entry.kind,
  round: entry.round,
  actor: entry.who,
  rolls: entry.rolls.map(({ count, sides, faces, total, target }) => ({
    count,
    sides,
    faces,
    total,
    target,
  })),
  gmTexts: findGmTexts(entry),
})

/** The frozen rosters are in order of creation, and the app sorts by name. */
const parseCsv = (text) =>
  Papa.parse(text, { header: true, skipEmptyLines: true }).data.sort((a, b) => a.Name.localeCompare(b.Name))

describe.each(ARCHIVED_CAMPAIGNS)('the format 1 campaign %s', (name) => {
  const exportText = async (fixture, ...args) => (await runExportCommand([fixture.directory, ...args])).output
  const exportLog = async (fixture, audience) =>
    JSON.parse(await exportText(fixture, 'log', '--format', 'json', '--edition', audience))
  const readExpectedEntries = (fixture) => listEntries(JSON.parse(fixture.readText('log.gm.json')))

  test('exports the same entries', async () => {
    using fixture = extractArchivedCampaign(name)
    const entries = listEntries(await exportLog(fixture, 'gm'))
    expect(entries.map(selectStableFields)).toEqual(readExpectedEntries(fixture).map(selectStableFields))
    expect(entries.filter(({ text }) => /^An entry|undefined|NaN/.test(text))).toEqual([])
  })

  test('has a state and events that the current schemas parse unchanged', async () => {
    using fixture = extractArchivedCampaign(name)
    const store = await openStore(fixture.directory, fixture.backups)
    const { campaign } = store
    const { eventSchemas, turnStateSchema } = gameEngines[campaign.game]
    const dataSchemas = { ...sharedEventSchemas, ...eventSchemas }
    expect(createGameCampaignSchema(campaign.game).parse(campaign)).toEqual(campaign)
    const turns = Object.values(campaign.encounters)
      .flatMap(({ turn, combatants }) => [
        turn,
        ...Object.values(combatants).map(({ delayedTurn }) => delayedTurn),
      ])
      .concat(campaign.offTurnAction)
      .filter(Boolean)
    for (const { state } of turns) expect(turnStateSchema.parse(state)).toEqual(state)
    const embeddedEvents = turns.flatMap(({ events }) => events.map(({ event }) => event))
    for (const event of [...listStoredEvents(store), ...embeddedEvents]) {
      expect(logEventSchema.parse(event)).toEqual(event)
      expect(dataSchemas[event.kind].parse(event.data), event.kind).toEqual(event.data)
    }
  })

  test('exports the JSON log with the keys of version 1, in the same order', async () => {
    using fixture = extractArchivedCampaign(name)
    const listKeyOrders = (report) => {
      const entries = listEntries(report)
      const records = [report, ...report.chapters, ...entries, ...entries.flatMap(({ rolls }) => rolls)]
      return new Set(records.map((record) => Object.keys(record).join()))
    }
    expect(listKeyOrders(await exportLog(fixture, 'gm'))).toEqual(
      listKeyOrders(JSON.parse(fixture.readText('log.gm.json'))),
    )
  })

  test('exports an HTML health chart whose lines have a stroke', async () => {
    using fixture = extractArchivedCampaign(name)
    expect(await exportText(fixture, 'log', '--format', 'html', '--edition', 'gm')).toMatch(
      /<path class="line" d="[^"]+" stroke="#\w+" stroke-dasharray=/,
    )
  })

  test('exports the same roster cells', async () => {
    using fixture = extractArchivedCampaign(name)
    const rows = parseCsv(await exportText(fixture, 'roster', '--format', 'csv'))
    expect(rows).toMatchObject(parseCsv(fixture.readText('roster.csv')))
  })

  test('makes no secret entry public', async () => {
    using fixture = extractArchivedCampaign(name)
    const secretIds = new Set(readExpectedEntries(fixture).flatMap(({ id, open }) => (open ? [] : id)))
    const selectSecret = (report) => listEntries(report).filter(({ id }) => secretIds.has(id))
    expect(secretIds.size).toBeGreaterThan(0)
    expect(selectSecret(await exportLog(fixture, 'gm')).filter(({ open }) => open)).toEqual([])
    // Players read at most the visible effects of a secret entry, with no actor and no breakdown.
    for (const entry of selectSecret(await exportLog(fixture, 'players'))) {
      expect(entry).toMatchObject({ who: null, rolls: [], facts: [], changes: [] })
      expect(entry.text).not.toMatch(/(Note|Narration|Secret) \d+/)
    }
  })

  test('is unchanged by an export, and opens to what was exported', async () => {
    using fixture = extractArchivedCampaign(name)
    const serializeFiles = () =>
      Object.entries(readDirectoryFiles(fixture.root)).map(
        ([file, bytes]) => `${file} ${bytes.toString('latin1')}`,
      )
    const filesBefore = serializeFiles()
    const exported = await exportLog(fixture, 'gm')
    expect(serializeFiles()).toEqual(filesBefore)

    // The first opening migrates, and the others read its result from the journal and from a snapshot.
    for (const shouldWriteSnapshot of [false, true, false]) {
      const store = await openStore(fixture.directory, fixture.backups)
      const report = await buildReport(store, { audience: 'gm', query: MATCH_ALL_QUERY })
      expect(JSON.parse(serializeReport('json', report))).toEqual(exported)
      expect(createGameCampaignSchema(store.campaign.game).parse(store.campaign)).toEqual(store.campaign)
      expect([store.notices, store.undoHistory.labels.undo]).toEqual([[], null])
      if (shouldWriteSnapshot) await store.saveSnapshot(true)
    }
  })
})
