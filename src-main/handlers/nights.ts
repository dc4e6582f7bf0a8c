import { buildNightRecap } from '@core/export/night-recap'
import { nightsApi } from '@core/ipc/nights'
import { projectEvent } from '@core/log/projection'
import { getPublicNightTitle } from '@core/queries/nights'
import { executeCommand } from '@core/runtime/execute-command'
import { gameDefinitions } from '@core/runtime/game-registry'
import { throwUserError } from '@core/util/errors'
import { createEnvironment } from '../session/handle-command'
import type { NotebookSession } from './notes'
import type { MainServices } from './services'

export function registerNightHandlers({ session, router }: MainServices, notebooks: NotebookSession): void {
  router.registerHandlers(nightsApi, {
    'nights.previewEnd'({ input, secret }) {
      const { campaign } = session.store
      const command = { name: 'night.end', input, secret }
      const { addedEvents } = executeCommand(campaign, command, createEnvironment(session.store))
      return addedEvents
        .filter(({ sequence }) => sequence > campaign.eventCount)
        .map((event) => projectEvent(gameDefinitions[campaign.game], 'gm', event, campaign))
    },

    'nights.saveRecap': ({ nightId, shouldCreate }) =>
      notebooks.runWrite('The recap could not be saved.', async (notebook) => {
        const { saveRecapNote } = await import('../storage/notes/recap-note')
        const { campaign, log } = session.store
        const night = campaign.playedNights[nightId] ?? throwUserError('That night is no longer in the log.')
        const body = buildNightRecap(gameDefinitions[campaign.game], campaign, night, (encounterId) =>
          log.listEvents(encounterId),
        )
        return saveRecapNote(
          notebook,
          { nightId, title: getPublicNightTitle(campaign, night), body },
          shouldCreate,
        )
      }),
  })
}
