import { afterEach, expect, test, vi } from 'vitest'
import { createSessionFixture } from './session-fixture'

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

test('the end of an encounter schedules a backup', async () => {
  const { session, runCommand } = await createSessionFixture('psi')
  const createBackup = vi.spyOn(session.store, 'createBackup')
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  runCommand('encounter.start', { hasTurnOrder: false })
  vi.advanceTimersByTime(1000)
  expect(createBackup).not.toHaveBeenCalled()
  runCommand('encounter.end')
  vi.advanceTimersByTime(1000)
  expect(createBackup).toHaveBeenCalledOnce()
})

test.each([
  ['closing the campaign', (session) => session.runExclusive((setOpenStore) => setOpenStore(null))],
  ['quitting', (session) => session.shutDown()],
])('a backup that fails on %s is reported at the next opening, once', async (_name, closeCampaign) => {
  const { session, launchSession } = await createSessionFixture('psi')
  vi.spyOn(session.store, 'createBackup').mockRejectedValueOnce(
    Object.assign(new Error(), { code: 'ENOSPC' }),
  )
  await closeCampaign(session)
  const nextSession = await launchSession()
  expect(nextSession.store.notices).toEqual([
    {
      text: 'A backup could not be made when this campaign was last closed.',
      details: ['The disk is full.'],
    },
  ])
  await closeCampaign(nextSession)
  expect((await launchSession()).store.notices).toEqual([])
})
