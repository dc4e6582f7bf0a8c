import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { projectEvent } from '@core/log/projection'
import { EVENT_VERSION } from '@core/model/event'
import { createGameCampaignSchema } from '@core/runtime/create-campaign'
import { gameDefinitions } from '@core/runtime/game-registry'
import { expect, onTestFinished, test } from 'vitest'
import { openStore } from '../../src-main/storage/open-store'
import { listStoredEvents } from './storage-scenario'

const FIXTURES_DIRECTORY = join(import.meta.dirname, '../fixtures')

// These fixtures never change. If this fails, the migration is incomplete.
test.each(fs.globSync('format-1/*', { cwd: FIXTURES_DIRECTORY }))(
  'the frozen campaign %s is migrated without loss',
  async (name) => {
    const temporaryDirectory = fs.mkdtempSync(join(tmpdir(), 'backlash-'))
    onTestFinished(() => fs.rmSync(temporaryDirectory, { recursive: true }))
    fs.cpSync(join(FIXTURES_DIRECTORY, name), temporaryDirectory, { recursive: true })
    const expected = JSON.parse(fs.readFileSync(join(temporaryDirectory, 'expected.json'), 'utf8'))
    const store = await openStore(join(temporaryDirectory, 'campaign'), join(temporaryDirectory, 'backups'))
    const { campaign } = store
    const events = listStoredEvents(store)

    expect([store.undoHistory.labels, store.notices]).toEqual([{ undo: null, redo: null }, []])
    expect(createGameCampaignSchema(campaign.game).parse(campaign)).toEqual(campaign)
    const listNames = ({ characters }) => Object.values(characters).map(({ id, name }) => [id, name])
    expect(listNames(campaign)).toEqual(listNames(expected.state))
    expect(events.map(({ id, kind, version }) => [id, kind, version])).toEqual(
      expected.events.map(({ id, kind }) => [id, kind, EVENT_VERSION]),
    )
    for (const event of events)
      expect(projectEvent(gameDefinitions[campaign.game], 'gm', event, campaign).text).not.toMatch(
        /^An entry|undefined|NaN/,
      )
    const { portrait } = Object.values(campaign.characters).find((character) => character.portrait)
    expect(fs.existsSync(store.images.getPath(portrait))).toBe(true)

    const reopened = await openStore(
      join(temporaryDirectory, 'campaign'),
      join(temporaryDirectory, 'backups'),
    )
    expect([reopened.campaign, listStoredEvents(reopened), reopened.notices]).toEqual([campaign, events, []])
  },
)
