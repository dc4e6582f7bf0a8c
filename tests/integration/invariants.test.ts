import { sumBreakdown } from '@core/dice/breakdown'
import { buildReportSection } from '@core/export/report'
import { resolveTurn } from '@core/games/esper/turn/resolve'
import { listCorrectableChanges } from '@core/log/correction'
import { listEntryLines } from '@core/log/projection'
import { createEventFilter, MATCH_ALL_QUERY } from '@core/log/query'
import { buildSectionIndex, mayMatch } from '@core/log/section-index'
import { listLogSections } from '@core/log/sections'
import { MutableCampaign } from '@core/model/patches'
import { buildPlayerView } from '@core/player-view/player-view'
import { createGameCampaignSchema } from '@core/runtime/create-campaign'
import { gameDefinitions } from '@core/runtime/game-registry'
import { catchUserError } from '@core/util/errors'
import { normalizeForSearch } from '@core/util/text'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { runRandomCommands } from '../support/random-play'

const seeds = fc.noShrink(fc.noBias(fc.integer({ min: 1, max: 2 ** 30 })))
const assertForSeeds = (numRuns, check) => fc.assert(fc.property(seeds, check), { seed: 2027, numRuns })
const listDuplicates = (list) => list.filter((item, index) => list.indexOf(item) !== index)

test.each(['esper', 'psi'])(
  'thousands of random %s commands keep one turn and unique labels, and undo exactly',
  async (game) => {
    const schema = createGameCampaignSchema(game)
    let acceptedCount = 0
    await assertForSeeds(30, (seed) => {
      const begunTurnKeys = []
      const { testCampaign, startingState: start } = runRandomCommands(
        game,
        seed,
        500,
        ({ testCampaign, previousState }) => {
          acceptedCount++
          const { encounter } = testCampaign
          if (!encounter) return
          expect(listDuplicates(Object.values(encounter.labels).map(normalizeForSearch))).toEqual([])
          if (!encounter.turn) return
          const { characterId } = encounter.turn
          expect(encounter.combatants[characterId]).toMatchObject({ delayedTurn: null, reserve: false })
          const previous = previousState.encounters[encounter.id]
          const isSameTurn =
            previous?.round === encounter.round &&
            (previous.turn?.characterId === characterId || previous.combatants[characterId]?.delayedTurn)
          if (!isSameTurn) begunTurnKeys.push(`${encounter.id} ${encounter.round} ${characterId}`)
        },
      )
      expect(listDuplicates(begunTurnKeys)).toEqual([])
      expect(schema.safeParse(testCampaign.campaign).error).toBeUndefined()
      while (testCampaign.steps.length > start.steps) testCampaign.undo()
      expect(testCampaign.campaign).toEqual(start.campaign)
      expect(testCampaign.events).toEqual(start.events)
    })
    expect(acceptedCount).toBeGreaterThan(3000)
  },
)

test.each(['esper', 'psi'])(
  'the window’s copy of a %s campaign follows every step and its undo',
  async (id) => {
    let inPlacePatchCount = 0
    await assertForSeeds(5, (seed) => {
      const { testCampaign, startingState: start } = runRandomCommands(id, seed, 300, () => null)
      const steps = testCampaign.steps.slice(start.steps)
      const state = new MutableCampaign(structuredClone(start.campaign))
      for (const { patches, campaign } of steps) {
        const previous = { ...state.current.characters }
        const { characters } = state.current
        state.applyPatches(patches)
        expect(state.current).toEqual(campaign)
        if (state.current.characters === characters)
          inPlacePatchCount += Object.keys(previous).filter(
            (characterId) => previous[characterId] !== characters[characterId],
          ).length
      }
      for (const { inverse } of steps.toReversed()) state.applyPatches(inverse)
      expect(state.current).toEqual(start.campaign)
    })
    expect(inPlacePatchCount).toBeGreaterThan(50)
  },
)

test('power dice are rolled once a round, and the log accounts for every wound and stored point', async () => {
  let rolls = 0
  await assertForSeeds(30, (seed) => {
    const outOfEncounterEventIds = new Set()
    const { testCampaign } = runRandomCommands(
      'esper',
      seed,
      500,
      ({ testCampaign: { turn } }) => {
        if (turn?.state.turnMode === 'no fight')
          for (const { event } of turn.events) outOfEncounterEventIds.add(event.id)
        // Healing a hit that is then withdrawn leaves more healed than hurt.
      },
      ['damage.heal'],
    )
    const inTurnEvents = testCampaign.events.filter(
      ({ id, kind, data }) => kind === 'power' && data.roll && !outOfEncounterEventIds.has(id),
    )
    rolls += inTurnEvents.length
    expect(
      listDuplicates(
        inTurnEvents.map(
          ({ encounterId, round, participants }) => `${encounterId} ${round} ${participants[0].id}`,
        ),
      ),
    ).toEqual([])
    const changes = testCampaign.events.flatMap((event) => event.changes)
    for (const { id, tracks } of Object.values(testCampaign.campaign.characters))
      for (const track of ['wounds', 'stored']) {
        const trackChanges = changes.filter((change) => change.character.id === id && change.track === track)
        expect(
          trackChanges.reduce((sum, { delta }) => sum + delta, 0),
          `${track} of ${id}`,
        ).toBe(tracks[track] ?? 0)
      }
  })
  expect(rolls).toBeGreaterThan(100)
})

test('the log accounts for every point of Psi burned and every check owed', async () => {
  let burns = 0
  await assertForSeeds(65, (seed) => {
    // A rest or a roll of the checks, and then a burn withdrawn, pays back more than was owed.
    const { testCampaign } = runRandomCommands('psi', seed, 500, () => null, [
      'psi.rest',
      'psi.rollAfterEffects',
      'psi.awaitAfterEffects',
    ])
    for (const { id, tracks, sheet } of Object.values(testCampaign.campaign.characters)) {
      const burnEvents = testCampaign.events.filter(
        ({ kind, data }) => kind === 'burn' && !data.isVoid && data.character.id === id,
      )
      const burnedCount = burnEvents.reduce((sum, { data }) => sum + data.burnCount, 0)
      expect([tracks.burned ?? 0, tracks.owed ?? 0]).toEqual([burnedCount, burnedCount])
      expect(burnedCount).toBeLessThanOrEqual(sheet.psi)
      burns += burnedCount
    }
  })
  expect(burns).toBeGreaterThan(50)
})

test.each(['esper', 'psi'])('a search never passes over a %s entry that it would match', async (id) => {
  await assertForSeeds(3, (seed) => {
    const { testCampaign } = runRandomCommands(id, seed, 200, () => null)
    const { campaign, events } = testCampaign
    const index = buildSectionIndex(gameDefinitions[id], events, campaign.eventOverrides)
    const isCandidate = (fields) => {
      const query = { ...MATCH_ALL_QUERY, ...fields }
      return mayMatch(query, index, createEventFilter(gameDefinitions[id], query, campaign))
    }
    for (const entry of testCampaign.listEntries()) {
      const text = [entry.text, ...listEntryLines(entry)].join(' ').toUpperCase().slice(1)
      expect(text).not.toMatch(/N ENTRY THAT CANNOT|UNDEFINED|NULL|NAN\b/)
      const { actorName, kind, round } = entry
      expect(isCandidate({ text, characterName: actorName ?? '', kinds: [kind], round })).toBe(true)
    }
    for (const fields of [{ text: 'ada zebra' }, { kinds: ['unknown'] }, { round: 999 }])
      expect(isCandidate(fields)).toBe(false)
  })
})

test('points are conserved over any turn, and no unapproved effect is ever spent', async () => {
  let effectCount = 0
  await assertForSeeds(40, (seed) => {
    runRandomCommands('esper', seed, 500, ({ testCampaign, name, input, previousState }) => {
      const turnState = testCampaign.turn?.state
      if (name === 'esper.declareAction')
        for (const id of input.build.effectIds) {
          effectCount++
          const { status, power } = previousState.gameData.effects[id]
          expect(
            (status === 'approved' && power === null) ||
              (status === 'once' && turnState.improvisedEffectIds.includes(id)),
          ).toBe(true)
        }
      const {
        powerResult,
        actionResults = [],
        remainingPoints,
        pointsToStore,
      } = turnState ? resolveTurn(turnState) : {}
      if (!powerResult) return
      const allocations = actionResults
        .filter(({ allocation }) => allocation.ok)
        .map(({ action, allocation }) => ({ action, ...allocation.value }))
      for (const { action, points, damage } of allocations)
        if (action.declaration.kind === 'attack') expect(sumBreakdown(action.cost) + damage).toBe(points)
      const spentPoints = allocations.reduce((sum, { points }) => sum + points, 0)
      if (!turnState.power.isDamageWaived)
        expect(powerResult.damage + spentPoints + remainingPoints).toBe(
          (turnState.power.roll?.total ?? 0) + turnState.power.storedPoints,
        )
      expect(remainingPoints).toBeGreaterThanOrEqual(
        turnState.turnMode === 'off turn' ? pointsToStore : pointsToStore * 2,
      )
    })
  })
  expect(effectCount).toBeGreaterThan(100)
})

test.each(['esper', 'psi'])(
  'whatever is played or corrected in the %s game, players never read a hidden name',
  async (id) => {
    const visibilityCommands = ['hide', 'join', 'leave'].map((name) => `combatant.${name}`)
    const excludedCommands = [
      ...visibilityCommands,
      'character.edit',
      'encounter.start',
      'encounter.end',
      'encounter.resume',
      'night.end',
    ]
    let mentionCount = 0
    await assertForSeeds(20, (seed) => {
      const expectUnnamed = ({ campaign, events }) =>
        expect(JSON.stringify(buildPlayerView(gameDefinitions[id], campaign, events))).not.toContain('Lurker')
      const { testCampaign } = runRandomCommands(
        id,
        seed,
        300,
        ({ testCampaign }) => {
          if (!Object.values(testCampaign.encounter.labels).includes('Lurker')) {
            const { sheet } = Object.values(testCampaign.campaign.characters)[0]
            testCampaign.runCommand('combatant.join', {
              characterId: testCampaign.addCharacter('Lurker', sheet),
              hidden: true,
            })
          }
          expectUnnamed(testCampaign)
        },
        excludedCommands,
      )
      testCampaign.runCommand('encounter.resume', { id: null })
      for (const event of testCampaign.events) {
        const correctedAmounts = listCorrectableChanges(
          gameDefinitions[id],
          testCampaign.campaign,
          event,
        ).map(({ character }) => ({
          characterId: character.id,
          amount: 2,
        }))
        catchUserError(() =>
          testCampaign.runCommand('log.correct', {
            encounterId: event.encounterId,
            eventId: event.id,
            correctedAmounts,
          }),
        )
      }
      const [section] = listLogSections(gameDefinitions[id], testCampaign.campaign)
      const report = buildReportSection(
        gameDefinitions[id],
        testCampaign.campaign,
        { audience: 'players', query: MATCH_ALL_QUERY },
        section,
        testCampaign.events,
      )
      expect(JSON.stringify(report)).not.toContain('Lurker')
      mentionCount += testCampaign.listEntries().filter(({ text }) => text.includes('Lurker')).length
    })
    expect(mentionCount).toBeGreaterThan(200)
  },
)
