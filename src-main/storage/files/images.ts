import fs from 'node:fs'
import type { Campaign } from '@core/model/campaign'
import { assetNameSchema } from '@core/util/field-schemas'
import { writeFileAtomic } from '../../platform/atomic-write'
import type { BackupSet } from '../archive/backups'
import { computeImageHash } from '../archive/image-pool'
import { listZipEntries, readZipEntry } from '../archive/zip-entries'
import type { CampaignDirectory } from './campaign-directory'
import { ASSETS_DIRECTORY, type CampaignFiles } from './campaign-files'

/** Visits every value, so that a new image field is covered without being listed here. */
function collectImageNames(value: unknown, names = new Set<string>()): Set<string> {
  if (typeof value === 'string') {
    if (/^[a-f0-9]{16}/.test(value) && assetNameSchema.safeParse(value).success) names.add(value)
  } else if (typeof value === 'object' && value !== null)
    for (const child of Object.values(value)) collectImageNames(child, names)
  return names
}

/** A campaign's portraits, maps and shown images. Each file is named by its content hash, and is immutable. */
export class ImageStore {
  constructor(
    private directory: CampaignDirectory,
    private backups: BackupSet,
  ) {}

  /** Writes and flushes the image, and returns its asset name. */
  async add(
    bytes: Uint8Array,
    extension: string,
    name = `${computeImageHash(bytes)}.${extension}`,
  ): Promise<string> {
    await writeFileAtomic(this.directory.preparePath(`${ASSETS_DIRECTORY}/${name}`), bytes)
    // Pooled now in case the campaign directory disappears. The next backup retries and reports a failure.
    await this.backups.addImage(name, bytes, this.directory.path).catch(() => undefined)
    return name
  }

  /** `add`, without the writes if the image is already stored whole. */
  async addIfMissing(bytes: Uint8Array, extension: string): Promise<string> {
    const name = `${computeImageHash(bytes)}.${extension}`
    const isStored = fs.statSync(this.getPath(name), { throwIfNoEntry: false })?.size === bytes.length
    return isStored ? name : this.add(bytes, extension, name)
  }

  getPath(name: string): string {
    return this.directory.resolvePath(`${ASSETS_DIRECTORY}/${assetNameSchema.parse(name)}`)
  }

  /** A reader for each image in the newest backup's own zip, where release 0.1.0 stored them. */
  #listEmbeddedImages(): CampaignFiles {
    try {
      const [backup] = this.backups.list()
      if (!backup) return []
      return listZipEntries(backup.path).map((file) => [
        file,
        () => readZipEntry(backup.path, file) ?? Buffer.alloc(0),
      ])
    } catch {
      return []
    }
  }

  /** The images that `state` references, from the campaign directory or else its backups. Omits any in neither. */
  listFiles(state: object): CampaignFiles {
    const { imagePool } = this.backups
    const localNames = new Set(this.directory.list(ASSETS_DIRECTORY))
    let embeddedImages: CampaignFiles | undefined
    return [...collectImageNames(state)].flatMap((name): CampaignFiles => {
      const file = `${ASSETS_DIRECTORY}/${name}`
      if (localNames.has(name)) return [[file, () => fs.promises.readFile(this.getPath(name))]]
      if (fs.existsSync(imagePool.getPath(name)))
        return [[file, () => fs.promises.readFile(imagePool.getPath(name))]]
      return (embeddedImages ??= this.#listEmbeddedImages()).filter(([entryName]) => entryName === file)
    })
  }
}

/** The names of the images that `state` references and `files` lacks. `files` are paths in a campaign directory. */
export function listMissingImages(state: Campaign, files: readonly string[]): string[] {
  const presentFiles = new Set(files)
  return [...collectImageNames(state)].filter((name) => !presentFiles.has(`${ASSETS_DIRECTORY}/${name}`))
}
