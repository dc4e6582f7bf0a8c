import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { CampaignSession } from '../../src-main/session/campaign-session'
import { dispatchCommand } from '../../src-main/session/handle-command'
import { LocalStateRepository } from '../../src-main/settings/local-state'
import { createStore, openStore } from '../../src-main/storage/open-store'
import { TestCampaign } from '../support/test-campaign'

/** Opens a new campaign of `game` in a real session, in a temporary directory that is deleted after the test. */
export async function createSessionFixture(game) {
  const home = fs.mkdtempSync(join(tmpdir(), 'backlash-'))
  const [directory, backups, stateDirectory] = ['campaign', 'backups', 'state'].map((name) =>
    join(home, name),
  )
  const sessions = []
  onTestFinished(async () => {
    for (const session of sessions) await session.shutDown()
    fs.rmSync(home, { recursive: true })
  })

  /** Opens the campaign in a new session, as a launch does. */
  async function launchSession() {
    const session = new CampaignSession(new LocalStateRepository(stateDirectory))
    sessions.push(session)
    await session.runExclusive(async (setOpenStore) => setOpenStore(await openStore(directory, backups)))
    return session
  }

  await createStore(directory, backups, new TestCampaign(game).campaign)
  const session = await launchSession()
  const runCommand = (name, input = {}) => dispatchCommand(session, { name, input }).createdIds
  return { directory, backups, session, launchSession, runCommand }
}
