// A pack is a campaign's zip with no log, and a manifest of the items that it offers.
import fs from 'node:fs'
import { join } from 'node:path'
import { throwUserError } from '@core/util/errors'
import * as z from 'zod'
import { findCampaignPrefix } from '../archive/zip'
import { listZipEntries, readZipEntry } from '../archive/zip-entries'
import { CampaignDirectory } from '../files/campaign-directory'
import type { CampaignFiles } from '../files/campaign-files'
import { parseJsonOrUndefined } from '../files/checksum'

const MANIFEST_FILE = 'pack.json'
const manifestSchema = z.object({ keys: z.array(z.string()) })

const README_TEXT = `This is a Backlash pack, for game masters only.
It holds secrets: NPCs' secret notes, plans and private notes. Do not give it to players.
To use it, choose File > Import from a Campaign or Pack in Backlash.
`

export const listPackFiles = (keys: string[]): CampaignFiles => [
  ['README.txt', () => Buffer.from(README_TEXT)],
  [MANIFEST_FILE, () => Buffer.from(JSON.stringify({ keys }))],
]

function parsePackKeys(bytes: Buffer): Set<string> {
  const { data } = manifestSchema.safeParse(parseJsonOrUndefined(new TextDecoder().decode(bytes)))
  return new Set(data?.keys ?? throwUserError(`The pack’s ${MANIFEST_FILE} is damaged.`))
}

/** Returns the keys that a pack offers, or null for a campaign's zip. Call it after the zip's limits are checked. */
export function readZipPackKeys(zipPath: string): Set<string> | null {
  const prefix = findCampaignPrefix(listZipEntries(zipPath))
  const bytes = readZipEntry(zipPath, prefix + MANIFEST_FILE)
  return bytes && parsePackKeys(bytes)
}

/** Returns the keys that an extracted pack offers, or null for a campaign's directory. */
export function readDirectoryPackKeys(directory: string): Set<string> | null {
  const path = join(directory, MANIFEST_FILE)
  // A pack that was opened and edited as a campaign has records that its manifest does not list.
  const isEdited = new CampaignDirectory(directory).list('journal').length > 0
  return !isEdited && fs.existsSync(path) ? parsePackKeys(fs.readFileSync(path)) : null
}
