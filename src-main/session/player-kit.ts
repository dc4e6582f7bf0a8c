import fs from 'node:fs'
import { extname } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { GameEngine } from '@core/engine/game-engine'
import { renderKitPage } from '@core/export/kit-page'
import type { Campaign } from '@core/model/campaign'
import type { Character } from '@core/model/character'
import { compareByName } from '@core/queries/characters'
import { gameEngines } from '@core/runtime/engine-registry'
import { throwUserError } from '@core/util/errors'
import { createDataUrl } from './report-images'

/** Excludes the portrait. Below this size the data stays plain JSON, which a GM can read before sending the file. */
const MAX_KIT_BYTES = 400_000

export const requirePlayerKitAdapter = ({ game }: Campaign): NonNullable<GameEngine['playerKit']> =>
  gameEngines[game].playerKit ?? throwUserError('This campaign’s game has no player kit.')

export const listPlayerCharacters = ({ characters }: Campaign): Character[] =>
  Object.values(characters)
    .filter(({ role }) => role === 'pc')
    .sort(compareByName)

/** The image at `path` as a data URL, or null if the file is missing. */
export const readImageUrl = (path: string): string | null =>
  fs.existsSync(path) ? createDataUrl(fs.readFileSync(path), extname(path)) : null

/** Renders the kit of `character`. `template` is the built page, and `portraitUrl` a data URL. */
export function renderPlayerKit(
  template: string,
  campaign: Campaign,
  character: Character,
  portraitUrl: string | null,
): string {
  const data = requirePlayerKitAdapter(campaign).buildData(campaign, character, new Date().toISOString())
  const isTooLarge = Buffer.byteLength(renderKitPage(template, { data, portraitUrl: null })) >= MAX_KIT_BYTES
  return renderKitPage(template, {
    data: isTooLarge ? gzipSync(JSON.stringify(data)).toString('base64') : data,
    portraitUrl,
  })
}
