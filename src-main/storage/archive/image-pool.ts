import { hash } from 'node:crypto'
import fs from 'node:fs'
import { basename, join } from 'node:path'
import { assetNameSchema } from '@core/util/field-schemas'
import { writeFileAtomic } from '../../platform/atomic-write'
import { CampaignDirectory } from '../files/campaign-directory'
import {
  ASSETS_DIRECTORY,
  type CampaignFiles,
  ensureDirectory,
  type ProgressCallback,
} from '../files/campaign-files'
import { readZipEntry } from './zip-entries'

/** The entry of a backup zip that lists the images it takes from the pool. */
export const IMAGE_MANIFEST = 'images.json'

export const computeImageHash = (bytes: Uint8Array): string => hash('sha256', bytes).slice(0, 32)

/** Empty for a zip that embeds its images. Throws if the zip is unreadable. */
export const readImageManifest = (zipPath: string): string[] =>
  assetNameSchema.array().parse(JSON.parse(readZipEntry(zipPath, IMAGE_MANIFEST)?.toString() ?? '[]'))

/** One copy of each image, shared by all the backups in `backupDirectory`. */
export class ImagePool {
  #directory: CampaignDirectory
  /** Added since the last `pruneImages`. The command that references one may not have run yet. */
  #recentNames = new Set<string>()

  constructor(backupDirectory: string) {
    this.#directory = new CampaignDirectory(backupDirectory)
  }

  listImageNames(): string[] {
    return this.#directory.list(ASSETS_DIRECTORY)
  }

  getPath(name: string): string {
    return this.#directory.resolvePath(`${ASSETS_DIRECTORY}/${name}`)
  }

  async addImage(name: string, bytes: Uint8Array): Promise<void> {
    this.#recentNames.add(name)
    ensureDirectory(join(this.#directory.path, ASSETS_DIRECTORY))
    await writeFileAtomic(this.getPath(name), bytes)
  }

  /** Pools the images in `files`. Returns their names, and the files that the zip itself must contain. */
  async addFrom(
    files: CampaignFiles,
    onProgress: ProgressCallback,
  ): Promise<{ imageNames: string[]; unpooled: CampaignFiles }> {
    const pooledNames = new Set(this.listImageNames())
    const imageNames: string[] = []
    const unpooledFiles: CampaignFiles = []
    for (const [index, campaignFile] of files.entries()) {
      onProgress(index / files.length)
      const [file, read] = campaignFile
      const name = basename(file)
      const isImage = file === `${ASSETS_DIRECTORY}/${name}`
      if (isImage && !pooledNames.has(name)) {
        const bytes = await read()
        // A partly synced or edited file must not replace the complete image in later backups.
        if (name.startsWith(computeImageHash(bytes))) {
          await this.addImage(name, bytes)
          pooledNames.add(name)
        }
      }
      if (isImage && pooledNames.has(name)) imageNames.push(name)
      else unpooledFiles.push(campaignFile)
    }
    return { imageNames, unpooled: unpooledFiles }
  }

  /** Deletes every file that is neither in `referencedNames` nor recently added. */
  async pruneImages(referencedNames: readonly string[]): Promise<void> {
    const retainedNames = new Set([...referencedNames, ...this.#recentNames])
    this.#recentNames.clear()
    const unusedNames = this.listImageNames().filter(
      (name) => assetNameSchema.safeParse(name).success && !retainedNames.has(name),
    )
    await Promise.allSettled(unusedNames.map((name) => fs.promises.rm(this.getPath(name))))
  }
}
