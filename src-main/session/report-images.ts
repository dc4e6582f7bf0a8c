import fs from 'node:fs'
import { extname } from 'node:path'
import type { Report } from '@core/export/report'
import { listHandoutImages } from '@core/log/handout-content'

const MIME_SUBTYPES: Record<string, string> = { '.jpg': 'jpeg', '.svg': 'svg+xml' }

/** `extension` is that of an image name, with its dot. */
export const createDataUrl = (bytes: Buffer, extension: string): string =>
  `data:image/${MIME_SUBTYPES[extension] ?? extension.slice(1)};base64,${bytes.toString('base64')}`

/** Adds the data URLs of the report's images. An image that is missing or cannot be decoded is omitted. */
export async function embedImages(
  report: Report,
  getImagePath: (imageName: string) => string,
  readPortraitUrl?: (imageName: string) => Promise<string>,
): Promise<Report> {
  const readImageUrl = async (imageName: string): Promise<string> =>
    createDataUrl(await fs.promises.readFile(getImagePath(imageName)), extname(imageName))
  const readers = new Map<string, typeof readImageUrl>()
  const entries = report.sections.flatMap((section) => section.entries)
  for (const { portrait } of entries) if (portrait) readers.set(portrait, readPortraitUrl ?? readImageUrl)
  for (const { handout } of entries)
    for (const imageName of listHandoutImages(handout?.blocks ?? [])) readers.set(imageName, readImageUrl)
  const imageUrls = new Map<string, string>()
  for (const [imageName, readUrl] of readers) {
    const url = await readUrl(imageName).catch(() => null)
    if (url) imageUrls.set(imageName, url)
  }
  return { ...report, imageUrls }
}
