import { basename, dirname } from 'node:path'
import { buildNightRecap } from '@core/export/night-recap'
import type { GameId } from '@core/model/campaign'
import { getPublicNightTitle, listPlayedNights } from '@core/queries/nights'
import { executeCommand } from '@core/runtime/execute-command'
import { gameDefinitions } from '@core/runtime/game-registry'
import type { SampleImages } from '@core/runtime/sample-campaign'
import { samples } from '../../resources/samples'
import { rollDie } from '../platform/random'
import { NotesDirectory } from '../storage/notes/note-paths'
import { formatRecapNote, RECAPS_DIRECTORY } from '../storage/notes/recap-note'
import type { CampaignStore } from '../storage/store/campaign-store'
import { createEnvironment } from './handle-command'

const WEEK_MS = 7 * 24 * 60 * 60 * 1000

const imageDataUrls = import.meta.glob<string>('../../resources/samples/images/*/*.webp', {
  query: '?inline',
  import: 'default',
  eager: true,
})

export const getSampleName = (game: GameId): string => samples[game].name

async function addImages(store: CampaignStore): Promise<SampleImages> {
  const images: SampleImages = {}
  for (const [path, dataUrl] of Object.entries(imageDataUrls)) {
    if (basename(dirname(path)) !== store.campaign.game) continue
    const bytes = Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64')
    images[basename(path, '.webp')] = await store.images.add(bytes, 'webp')
  }
  return images
}

/** Returns the recap note of each night that has ended, by path. */
function buildRecapNotes({ campaign, log }: CampaignStore): Record<string, string> {
  const endedNights = listPlayedNights(campaign).filter(({ endedAt }) => endedAt !== null)
  return Object.fromEntries(
    endedNights.map((night) => [
      `${RECAPS_DIRECTORY}/${getPublicNightTitle(campaign, night)}.md`,
      formatRecapNote(
        night.id,
        buildNightRecap(gameDefinitions[campaign.game], campaign, night, (encounterId) =>
          log.listEvents(encounterId),
        ),
      ),
    ]),
  )
}

/** Plays its game's sample into the empty `store`. Everything up to the first night's end is dated a week ago. */
export async function populateSample(store: CampaignStore): Promise<void> {
  const sample = samples[store.campaign.game]
  const faces = [...sample.dice]
  const environment = {
    ...createEnvironment(store),
    rollDie: (sides: number) => faces.shift() ?? rollDie(sides),
    timestamp: new Date(Date.now() - WEEK_MS).toISOString(),
  }
  sample.playScript(
    (name, input) => {
      const result = executeCommand(store.campaign, { name, input }, environment)
      store.commit(result)
      if (name === 'night.end') environment.timestamp = new Date().toISOString()
      return result.createdIds[0] ?? ''
    },
    await addImages(store),
  )
  const notesDirectory = new NotesDirectory(store.directory.path)
  for (const [path, text] of Object.entries({ ...sample.notes, ...buildRecapNotes(store) }))
    await notesDirectory.writeFile(path, text)
}
