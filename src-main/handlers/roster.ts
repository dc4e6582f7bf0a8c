import { stat } from 'node:fs/promises'
import type { GameEngine } from '@core/engine/game-engine'
import { rosterApi } from '@core/ipc/roster'
import { compareByName } from '@core/queries/characters'
import { requireCharacter } from '@core/queries/selectors'
import { buildRosterFile, serializeRosterCsv } from '@core/roster/export'
import { listRosterFields } from '@core/roster/fields'
import { gameEngines } from '@core/runtime/engine-registry'
import { assertImportSize } from '@core/spreadsheet/limits'
import { throwUserError } from '@core/util/errors'
import { serializeRosterExport } from '../importers/json-file'
import type { FileData } from '../platform/atomic-write'
import type { CampaignSession } from '../session/campaign-session'
import type { ProgressCallback } from '../storage/files/campaign-files'
import { saveFile } from './save-file'
import type { MainServices } from './services'

/** An upper bound on the bytes of JSON punctuation and indentation around one portrait. */
const PORTRAIT_SYNTAX_LENGTH = 20

const getEngine = (session: CampaignSession): GameEngine => gameEngines[session.store.campaign.game]

async function createExport(
  session: CampaignSession,
  format: 'csv' | 'json' | 'template',
  characterIds: string[] | null,
  onProgress: ProgressCallback,
): Promise<FileData> {
  const { store } = session
  const { campaign } = store
  const characters = (
    characterIds?.map((id) => requireCharacter(campaign, id)) ?? Object.values(campaign.characters)
  ).sort(compareByName)
  // An export must be within the size limit of an import, so that it can be imported again.
  if (format !== 'json') {
    const csv = serializeRosterCsv(getEngine(session), format === 'csv' ? characters : [])
    assertImportSize('The .csv', Buffer.byteLength(csv))
    return csv
  }
  const file = buildRosterFile(getEngine(session), campaign, characters, {})
  const portraitPaths = new Map<string, string>()
  let byteCount = Buffer.byteLength(JSON.stringify(file, null, 1))
  for (const { portrait, name } of characters) {
    if (!portrait || portraitPaths.has(portrait)) continue
    const path = store.images.getPath(portrait)
    const { size } = await stat(path).catch(() =>
      throwUserError(
        `${name}’s portrait is missing from the campaign’s folder. Remove it, or choose it again.`,
      ),
    )
    portraitPaths.set(portrait, path)
    byteCount += Math.ceil(size / 3) * 4 + portrait.length + PORTRAIT_SYNTAX_LENGTH
  }
  assertImportSize('The .json', byteCount)
  return serializeRosterExport(file, portraitPaths, onProgress)
}

export function registerRosterHandlers(services: MainServices): void {
  const { session, router } = services
  router.registerHandlers(rosterApi, {
    'roster.listFields': () =>
      listRosterFields(getEngine(session)).map(({ key, label }): [string, string] => [key, label]),

    'roster.export': ({ format, characterIds }) =>
      saveFile(
        services,
        {
          label: 'Exporting characters',
          name: format === 'template' ? 'Roster template' : `Roster of ${session.store.campaign.name}`,
          extension: format === 'json' ? 'json' : 'csv',
        },
        (onProgress) => createExport(session, format, characterIds, onProgress),
      ),
  })
}
