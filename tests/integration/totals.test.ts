import { getDisplayValue, getEffectiveChanges } from '@core/queries/changes'
import { findCharacter } from '@core/queries/selectors'
import { gameDefinitions } from '@core/runtime/game-registry'
import { expect, test } from 'vitest'
import { correctRandomEntry, createPicker } from '../support/random-corrections'
import { runRandomCommands } from '../support/random-play'

const AMOUNT_TRACKS = ['wounds', 'stored', 'burned', 'owed']

/** Folds the effective changes from the start of the log, and lists each stored value that differs from the fold. */
function listStaleValues({ campaign, events }, counts) {
  const game = gameDefinitions[campaign.game]
  const tracksById = {}
  const staleValues = []
  const compareValue = (label, actual, expected) => {
    counts.values++
    if (actual !== expected) staleValues.push(`${label}: ${actual}, expected ${expected}`)
  }
  const findFolded = (id) => {
    const character = findCharacter(campaign, id)
    return character && { ...character, tracks: (tracksById[id] ??= {}) }
  }
  for (const event of events) {
    const label = `${event.kind} at ${event.sequence}`
    for (const change of getEffectiveChanges(campaign, event)) {
      const character = 'track' in change && findFolded(change.character.id)
      if (!character) continue
      const { track, requestedDelta = change.delta } = change
      const { tracks } = character
      if (event.kind !== 'correction') {
        const value = tracks[track] ?? 0
        tracks[track] = value + change.delta
        if (AMOUNT_TRACKS.includes(track))
          compareValue(`${label}, ${track} delta`, change.delta + 0, Math.max(-value, requestedDelta) + 0)
        if (track === 'dead' && change.delta > 0 && event.kind === 'collapse') {
          const { current, max } = game.getHealth(character)
          compareValue(`${label}, dead at ${current} HP`, current <= -max, true)
        }
      }
      if (AMOUNT_TRACKS.includes(track))
        compareValue(`${label}, ${track}`, change.value, getDisplayValue(game, character, track))
    }
    for (const point of event.data.healthSnapshot ?? []) {
      const character = findFolded(point.character.id)
      if (!character) continue
      const { current, isDown } = game.getHealth(character)
      compareValue(
        `${label}, chart of ${point.character.name}`,
        `${point.current} ${point.isDown}`,
        `${current} ${isDown}`,
      )
    }
  }
  for (const id of Object.keys(tracksById)) {
    const character = findFolded(id)
    for (const track of Object.keys({ ...character.tracks, ...findCharacter(campaign, id).tracks }))
      compareValue(
        `sheet of ${character.name}, ${track}`,
        findCharacter(campaign, id).tracks[track] ?? 0,
        character.tracks[track] ?? 0,
      )
    for (const [track, value] of Object.entries(game.deriveTracks(character)))
      compareValue(`state of ${character.name}, ${track}`, character.tracks[track] ?? 0, value)
  }
  return staleValues
}

test.each(['esper', 'psi'])(
  'after random %s commands, corrections and undos, every total, state and chart point follows from the entries',
  (gameId) => {
    const counts = { commands: 0, corrections: 0, undos: 0, values: 0 }
    for (let seed = 1; seed <= Number(process.env.SEED_COUNT ?? 20); seed++)
      runRandomCommands(gameId, seed * 7919, 400, ({ testCampaign, name }) => {
        const pick = createPicker(testCampaign)
        const verifyLog = (step) =>
          expect(listStaleValues(testCampaign, counts), `seed ${seed}, ${step}`).toEqual([])
        counts.commands++
        verifyLog(name)
        if (pick([true, false, false, false]) && correctRandomEntry(testCampaign)) {
          counts.corrections++
          verifyLog('log.correct')
        }
        if (pick([true, ...Array(9).fill(false)])) {
          testCampaign.undo()
          counts.undos++
          verifyLog('undo')
        }
      })
    expect(counts.commands).toBeGreaterThan(2000)
    expect(counts.corrections).toBeGreaterThan(300)
    expect(counts.undos).toBeGreaterThan(200)
    expect(counts.values).toBeGreaterThan(50_000)
  },
)
