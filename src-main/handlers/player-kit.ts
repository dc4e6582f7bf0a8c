import { mkdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { playerKitApi } from '@core/ipc/player-kit'
import type { Character } from '@core/model/character'
import { throwUserError } from '@core/util/errors'
import { clipboard } from 'electron'
import { writeFileAtomic } from '../platform/atomic-write'
import { logError } from '../platform/diagnostics'
import { wrapFsError } from '../platform/fs-errors'
import { listPlayerCharacters, renderPlayerKit, requirePlayerKitAdapter } from '../session/player-kit'
import { createDataUrl } from '../session/report-images'
import { findUnusedDirectory, sanitizeFileName } from '../storage/files/file-names'
import { KIT_TEMPLATE_PATH } from '../windows/pages'
import type { MainServices } from './services'

/** Returns a distinct file name for each of `characters`, also on a case-insensitive file system. */
function listKitFileNames(characters: readonly Character[]): string[] {
  const countsByName = new Map<string, number>()
  return characters.map((character) => {
    const name = sanitizeFileName(character.name)
    const count = (countsByName.get(name.toLowerCase()) ?? 0) + 1
    countsByName.set(name.toLowerCase(), count)
    return `${name} kit${count > 1 ? ` ${count}` : ''}.html`
  })
}

export function registerPlayerKitHandlers({ session, dialogs, appProtocol, router }: MainServices): void {
  /** A missing or undecodable portrait is omitted, as it is on the screen. */
  async function loadPortraitUrl({ portrait }: Character): Promise<string | null> {
    try {
      return portrait && createDataUrl(await appProtocol.loadThumbnail(portrait), '.webp')
    } catch (error) {
      void logError(error)
      return null
    }
  }

  router.registerHandlers(playerKitApi, {
    async 'kit.export'({ characterIds }) {
      const { campaign } = session.store
      requirePlayerKitAdapter(campaign)
      const characters = listPlayerCharacters(campaign).filter(({ id }) => characterIds?.includes(id) ?? true)
      const firstCharacter =
        characters[0] ??
        throwUserError(
          `A kit is for a player character, and ${characterIds ? 'none is selected' : 'the roster has none'}.`,
        )
      const template = await readFile(KIT_TEMPLATE_PATH, 'utf8')
      const renderKit = async (character: Character): Promise<string> =>
        renderPlayerKit(template, campaign, character, await loadPortraitUrl(character))
      if (characters.length === 1)
        return dialogs.saveWithDialog(`${firstCharacter.name} kit`, 'html', () => renderKit(firstCharacter))

      const [parentDirectory] = await dialogs.chooseImportExportDirectory('Where to save the player kits')
      if (!parentDirectory) return null
      // A directory dialog does not confirm overwriting, so each export gets a new directory.
      const directory = findUnusedDirectory(parentDirectory, `${campaign.name} kits`)
      await wrapFsError(`${directory} could not be created. No kit was saved.`, mkdir(directory))
      const fileNames = listKitFileNames(characters)
      for (const [index, character] of characters.entries()) {
        const path = join(directory, fileNames[index] ?? '')
        await wrapFsError(
          `${path} could not be written. ${index} of ${characters.length} kits were saved.`,
          writeFileAtomic(path, await renderKit(character)),
        )
      }
      return directory
    },

    'kit.parseProposals': ({ text }) => requirePlayerKitAdapter(session.store.campaign).parseProposals(text),

    'kit.copyReply': ({ text }) => clipboard.writeText(text),
  })
}
