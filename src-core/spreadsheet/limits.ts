import { throwUserError } from '../util/errors'

const MAX_SPREADSHEET_MB = 20
/** An export with its portraits is far larger than any spreadsheet. */
const MAX_EXPORT_MB = 1500
/** A dropped file reaches main as one base64 string, and V8 limits a string to 512 MB. */
const MAX_DROP_MB = 300

export function assertImportSize(fileName: string, byteCount: number): void {
  const maxMegabytes = /\.json$/i.test(fileName) ? MAX_EXPORT_MB : MAX_SPREADSHEET_MB
  if (byteCount > maxMegabytes * 2 ** 20)
    throwUserError(`${fileName} is over ${maxMegabytes} MB. Split it, and import each part.`)
}

export function assertDropSize(fileName: string, byteCount: number): void {
  assertImportSize(fileName, byteCount)
  if (byteCount > MAX_DROP_MB * 2 ** 20)
    throwUserError(
      `${fileName} is over ${MAX_DROP_MB} MB, the limit for a dropped file. Open it with Import characters.`,
    )
}
