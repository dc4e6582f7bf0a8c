import { expect, onTestFinished, test, vi } from 'vitest'
import { ImportWorker } from '../../src-main/importers/import-worker'
import { RosterImport } from '../../src-main/importers/roster-import'
import { createDuelFixture } from '../support/duel-fixture'

const CSV_BYTES = Buffer.from('Name,Power\nRin,Ice')
const STEP_ARGUMENTS = [{ duplicatePolicy: 'update', shouldOverwriteNotes: false }, new Map()]

/** The import makes the effect of Rin's pending attack unusable, so it amends logged events, and must read the log. */
async function createWorkerFixture() {
  const { testCampaign, goro, rollPower, performAttack } = createDuelFixture({ power: 'Fire' })
  testCampaign.runCommand('esper.saveEffect', { id: 'stun', power: 'Fire' })
  const mei = testCampaign.addCharacter('Mei', {}, { rollMode: 'typed' })
  testCampaign.runCommand('combatant.join', { characterId: mei })
  rollPower('7 5 9')
  // Goro's hit is logged, and Mei's dodge is pending.
  performAttack(goro, { area: 2, effectIds: ['stun'] }, '4 5', '9 9', { targetIds: [goro, mei] })
  const listEvents = vi.fn(testCampaign.environment.listEvents)
  const worker = new ImportWorker({ campaign: testCampaign.campaign, log: { listEvents } })
  onTestFinished(() => worker.terminateThread())
  await worker.sendCampaign()
  await worker.callMethod('load', ['roster.csv', CSV_BYTES])
  await worker.callMethod('buildPreview', [])
  return { testCampaign, worker, listEvents }
}

test('the import thread reads each log section from main once, and amends the same events as main would', async () => {
  const { testCampaign, worker, listEvents } = await createWorkerFixture()
  const step = await worker.callMethod('buildStep', STEP_ARGUMENTS)
  const sectionIds = listEvents.mock.calls.map(([encounterId]) => encounterId)
  expect(sectionIds).toContain(testCampaign.campaign.activeEncounterId)
  expect(sectionIds).toEqual([...new Set(sectionIds)])

  const rosterImport = new RosterImport(() => testCampaign.environment)
  rosterImport.setCampaign(testCampaign.campaign)
  await rosterImport.load('roster.csv', CSV_BYTES)
  rosterImport.buildPreview()
  const expectedStep = rosterImport.buildStep(...STEP_ARGUMENTS)
  const listChanges = ({ addedEvents }) => addedEvents.map(({ kind, changes }) => [kind, changes])
  expect(step.removedEvents).not.toEqual([])
  expect([step.removedEvents, listChanges(step)]).toEqual([
    expectedStep.removedEvents,
    listChanges(expectedStep),
  ])
})

test('a failed log read rejects the call, and ends the thread that waits for the events', async () => {
  const { worker, listEvents } = await createWorkerFixture()
  listEvents.mockImplementation(() => {
    throw new Error('EIO: injected')
  })
  await expect(worker.callMethod('buildStep', STEP_ARGUMENTS)).rejects.toThrow('EIO: injected')
  expect(worker.isTerminated).toBe(true)
})
