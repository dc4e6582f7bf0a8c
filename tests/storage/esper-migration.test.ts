import { esperGame } from '@core/games/esper/definition'
import { eventSchemas } from '@core/games/esper/events/schemas'
import { createGameCampaignSchema } from '@core/runtime/create-campaign'
import { expect, test } from 'vitest'
import { openStore } from '../../src-main/storage/open-store'
import { ARCHIVED_CAMPAIGNS, extractArchivedCampaign } from './format-1-archive'
import { listStoredEvents } from './storage-scenario'

test('every esper event kind has a schema', () =>
  expect(Object.keys(eventSchemas).sort()).toEqual(esperGame.eventKinds.map(({ kind }) => kind).sort()))

test.each(ARCHIVED_CAMPAIGNS.filter((name) => name.startsWith('esper')))(
  'the state and esper events of %s fit their schemas exactly after the migration',
  async (name) => {
    using archived = extractArchivedCampaign(name)
    const store = await openStore(archived.directory, archived.backups)
    const { campaign } = store
    expect(createGameCampaignSchema('esper').parse(campaign)).toEqual(campaign)
    expect(campaign.rulings).toMatchObject({
      yardsPerPoint: 10,
      maxRangePoints: 10,
      squareYardsPerPoint: 10,
      penaltyFreeRangePoints: 3,
    })
    expect(campaign.gameData.effects.stun.condition.kindId).toBe('stunned')
    expect(campaign.gameData.effects['short-circuit'].powerId).toBe('electricity')
    const events = listStoredEvents(store).filter(({ kind }) => kind in eventSchemas)
    expect(events.length).toBeGreaterThan(50)
    const playersEffects = events.flatMap(({ data }) =>
      data.effects && data.character.isPc ? data.effects : [],
    )
    expect(playersEffects.length).toBeGreaterThan(0)
    for (const { id, name } of playersEffects) expect(campaign.gameData.effects[id].name).toBe(name)
    for (const { kind, data } of events) expect(eventSchemas[kind].parse(data)).toEqual(data)
  },
)
