import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { throwUserError } from '@core/util/errors'
import { wrapFsError } from '../platform/fs-errors'
import type { MainServices } from './services'

const MAX_IMAGE_MB = 50
const IMAGE_EXTENSIONS = ['png', 'jpg', 'webp', 'gif']

/** Copies an image into the open campaign and returns its asset name. `name` labels error messages. */
export async function storeImage(
  { session }: MainServices,
  name: string,
  bytes: Uint8Array,
): Promise<string> {
  const { fileTypeFromBuffer } = await import('file-type')
  const { ext = '' } = (await fileTypeFromBuffer(bytes)) ?? {}
  if (!IMAGE_EXTENSIONS.includes(ext)) throwUserError(`${name} is not a PNG, JPEG, WebP or GIF image.`)
  return wrapFsError(`${name} could not be copied into the campaign.`, session.store.images.add(bytes, ext))
}

export async function chooseImage(services: MainServices): Promise<string | null> {
  const file = await services.dialogs.chooseFile('Images', [...IMAGE_EXTENSIONS, 'jpeg'])
  if (!file) return null
  if ((await stat(file)).size > MAX_IMAGE_MB * 2 ** 20)
    throwUserError(`${basename(file)} is over ${MAX_IMAGE_MB} MB.`)
  return storeImage(services, basename(file), await readFile(file))
}
