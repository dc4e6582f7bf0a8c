import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { dispatchCommand } from '../../src-main/session/handle-command'
import { openStore } from '../../src-main/storage/open-store'
import { createSessionFixture } from './session-fixture'

const REJECTION = /part of the log is missing/

/** Plays two scenes, each with damage and a roll, and reopens the campaign without the log of scene `missingIndex`. */
async function openWithMissingScene(missingIndex) {
  const fixture = await createSessionFixture('psi')
  const { session, runCommand, directory, backups } = fixture
  const [characterId] = runCommand('character.create', { profile: { name: 'Ada', role: 'pc' }, sheet: {} })
  const request = { kind: 'attribute', attribute: 'health', multiple: 5 }
  const scenes = [0, 1].map((index) => {
    if (index > 0) runCommand('encounter.end')
    runCommand('encounter.start', { hasTurnOrder: false })
    runCommand('damage.apply', { characterIds: [characterId], amount: 1 })
    runCommand('psi.requestRoll', { characterId, request, dice: '3' })
    runCommand('turn.next')
    return session.store.campaign.activeEncounterId
  })
  await session.store.saveSnapshot()
  const logPath = join(directory, `log/${scenes[missingIndex]}.jsonl`)
  const logBytes = fs.readFileSync(logPath)
  // The scene's first entry is lost, and there is no journal to rebuild it from.
  fs.writeFileSync(logPath, logBytes.subarray(logBytes.indexOf('\n') + 1))
  fs.rmSync(join(directory, 'journal'), { recursive: true })
  const store = await openStore(directory, backups)
  const findEventRef = (sceneIndex, isMatch) => ({
    encounterId: scenes[sceneIndex],
    eventId: store.log.listEvents(scenes[sceneIndex]).find(isMatch).id,
  })
  const createCommands = (sceneIndex) => ({
    'log.correct': {
      ...findEventRef(sceneIndex, ({ changes }) => changes.length > 0),
      correctedAmounts: [{ characterId, amount: 2 }],
    },
    'psi.retype': { ...findEventRef(sceneIndex, ({ kind }) => kind.includes('attribute')), dice: '20' },
  })
  const runOnStore = (targetStore, name, input) =>
    dispatchCommand({ store: targetStore, writeStep: (write) => write(targetStore) }, { name, input })
  return {
    ...fixture,
    store,
    characterId,
    request,
    createCommands,
    runOnStore,
    restoreLog: () => fs.writeFileSync(logPath, logBytes),
  }
}

test.each([
  ['log.correct', 0, 0],
  ['log.correct', 0, 1],
  ['psi.retype', 0, 0],
  ['psi.retype', 0, 1],
  ['psi.retype', 1, 1],
])('%s in scene %i is rejected until the log of scene %i arrives', async (name, sceneIndex, missingIndex) => {
  const { store, createCommands, runOnStore, restoreLog, directory, backups } =
    await openWithMissingScene(missingIndex)
  const input = createCommands(sceneIndex)[name]
  expect(() => runOnStore(store, name, input)).toThrow(REJECTION)
  restoreLog()
  const completeStore = await openStore(directory, backups)
  expect(() => runOnStore(completeStore, name, input)).not.toThrow()
})

test('an amendment is allowed once the missing files are accepted as lost', async () => {
  const { createCommands, runOnStore, directory, backups } = await openWithMissingScene(0)
  const input = createCommands(0)['log.correct']
  const acceptedStore = await openStore(directory, backups, { acceptMissingFiles: true })
  expect(() => runOnStore(acceptedStore, 'log.correct', input)).not.toThrow()
})

test('an entry after the incomplete section can be amended', async () => {
  const { store, createCommands, runOnStore } = await openWithMissingScene(0)
  expect(store.log.isIncomplete).toBe(true)
  for (const [name, input] of Object.entries(createCommands(1)))
    expect(() => runOnStore(store, name, input)).not.toThrow()
})

test('narration and changes to the open turn are allowed in an incomplete section', async () => {
  const { store, characterId, request, createCommands, runOnStore } = await openWithMissingScene(1)
  expect(store.log.isIncomplete).toBe(true)
  const { encounterId, eventId } = createCommands(1)['log.correct']
  expect(() =>
    runOnStore(store, 'log.narrate', { text: 'Rain.', after: { encounterId, eventId } }),
  ).not.toThrow()
  const [actionId] = runOnStore(store, 'psi.requestRoll', { characterId, request, dice: '3' }).createdIds
  expect(() => runOnStore(store, 'psi.withdraw', { actionId })).not.toThrow()
})
