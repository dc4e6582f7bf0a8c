import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { listAwaitedRollKinds } from '@core/commands/awaited-roll-commands'
import { sharedEventSchemas } from '@core/log/event-schemas'
import { projectEvent } from '@core/log/projection'
import { logEventSchema } from '@core/model/event'
import { createGameCampaignSchema } from '@core/runtime/create-campaign'
import { gameEngines } from '@core/runtime/engine-registry'
import { expect, onTestFinished, test } from 'vitest'
import { FORMAT_VERSION } from '../../src-main/storage/files/format'
import { postsFileSchema } from '../../src-main/storage/files/posts-file'
import { openStore } from '../../src-main/storage/open-store'
import { listUncoveredFields } from '../support/schema-coverage'
import { readStoreContents } from './store-contents'

const FORMAT_DIRECTORY = join(import.meta.dirname, `../fixtures/format-${FORMAT_VERSION}`)

const readExpectedContents = (name) =>
  JSON.parse(fs.readFileSync(join(FORMAT_DIRECTORY, name, 'expected.json'), 'utf8'))
const getEventSchemas = (game) => ({ ...sharedEventSchemas, ...gameEngines[game].eventSchemas })

test.each(fs.readdirSync(FORMAT_DIRECTORY))('the frozen campaign %s opens whole', async (name) => {
  const temporaryDirectory = fs.mkdtempSync(join(tmpdir(), 'backlash-'))
  onTestFinished(() => fs.rmSync(temporaryDirectory, { recursive: true }))
  fs.cpSync(join(FORMAT_DIRECTORY, name), temporaryDirectory, { recursive: true })
  const store = await openStore(join(temporaryDirectory, 'campaign'), join(temporaryDirectory, 'backups'))
  const contents = await readStoreContents(store)
  const { state, events } = contents

  expect(contents).toEqual(readExpectedContents(name))
  expect(store.notices).toEqual([])
  expect(store.stepsSinceSnapshot).toBeGreaterThan(0)
  // Parsing drops unknown keys, so this also fails if a stored key is renamed without a migration.
  expect(createGameCampaignSchema(state.game).parse(state)).toEqual(state)
  for (const event of events) {
    expect(logEventSchema.extend({ data: getEventSchemas(state.game)[event.kind] }).parse(event)).toEqual(
      event,
    )
    for (const audience of ['gm', 'players'])
      expect(JSON.stringify(projectEvent(gameEngines[state.game].game, audience, event, state))).not.toMatch(
        /"An entry|undefined|NaN/,
      )
  }
  for (const { image } of state.shownImages) expect(fs.existsSync(store.images.getPath(image))).toBe(true)

  let undoCount = 0
  for (; store.undoHistory.labels.undo; undoCount++) store.undo()
  expect(store.campaign).not.toEqual(readExpectedContents(name).state)
  for (; undoCount > 0; undoCount--) store.redo()
  expect(await readStoreContents(store)).toEqual(readExpectedContents(name))
})

/** A preset belongs to no encounter, so this is always null. */
const PRESET_COMBATANT_FIELD = 'state.conditionKinds.duration.combatantId'

/** The event kinds and fields of the shared schemas that a game never stores. The other game stores the rest of them. */
const UNUSED_BY_GAME = {
  esper: [
    'task',
    'event.changes.condition.ruleId',
    'groupCheck.attempts.naturalsRule',
    'awaited groupCheck.naturalsRule',
    'state.plans.clocks.skill',
    PRESET_COMBATANT_FIELD,
  ],
  psi: [
    'event.changes.limit',
    'event.changes.isDerived',
    'event.changes.minSeverity',
    'event.changes.condition.sourceId',
    'harm.source',
    'state.awaitedRolls.rollers.roll',
    'state.plans.gameData',
    PRESET_COMBATANT_FIELD,
  ],
}

// If this fails, add a command to scripts/format-fixtures/, and run scripts/generate-format-fixtures.ts.
test.each(Object.keys(gameEngines))(
  'the frozen %s campaigns hold every event kind and optional field',
  (game) => {
    const fixtures = fs.globSync(`${game}*`, { cwd: FORMAT_DIRECTORY }).map(readExpectedContents)
    const events = fixtures.flatMap(({ events }) => events)
    const awaitedRolls = fixtures.flatMap(({ state }) => Object.values(state.awaitedRolls))
    const samples = [
      ['event', logEventSchema, events],
      ...Object.entries(getEventSchemas(game)).map(([kind, schema]) => [
        kind,
        schema,
        events.filter((event) => event.kind === kind).map(({ data }) => data),
      ]),
      ...listAwaitedRollKinds(gameEngines[game]).map(({ kind, inputsSchema }) => [
        `awaited ${kind}`,
        inputsSchema,
        awaitedRolls.filter((awaitedRoll) => awaitedRoll.kind === kind).map(({ inputs }) => inputs),
      ]),
      ['state', createGameCampaignSchema(game), fixtures.map(({ state }) => state)],
      ['posts', postsFileSchema, fixtures.map(({ posts }) => posts)],
    ]
    const missingKinds = samples.filter(([, , values]) => values.length === 0).map(([name]) => name)
    expect([...missingKinds, ...listUncoveredFields(samples)]).toEqual(UNUSED_BY_GAME[game])
  },
)
