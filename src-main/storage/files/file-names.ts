import fs from 'node:fs'
import { join } from 'node:path'
import filenamify from 'filenamify'

/** Converts `name` to a file name that is valid on Windows, macOS and Linux. */
export const sanitizeFileName = (name: string): string =>
  filenamify(name, { replacement: '-', maxLength: 60 })

/** Returns a path in `parentDirectory` that does not exist: `name`, with a numeric suffix if needed. */
export function findUnusedDirectory(parentDirectory: string, name: string): string {
  for (let suffix = 1; ; suffix++) {
    const directory = join(
      parentDirectory,
      suffix === 1 ? sanitizeFileName(name) : `${sanitizeFileName(name)} ${suffix}`,
    )
    if (!fs.existsSync(directory)) return directory
  }
}
