import { hash } from 'node:crypto'
import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { throwUserError } from '@core/util/errors'
import { retryWhileLocked, syncDirectory } from '../../platform/atomic-write'

/** File access confined to `path`. A `file` is a relative path with `/` separators, such as `log/between.jsonl`. */
export class CampaignDirectory {
  constructor(readonly path: string) {}

  resolvePath(file: string): string {
    let path = this.path
    for (const segment of file.split('/')) {
      path = join(path, segment)
      const stats = fs.lstatSync(path, { throwIfNoEntry: false })
      if (segment === '..' || segment.includes('\\') || (stats && !stats.isFile() && !stats.isDirectory()))
        throwUserError(`${file} leads outside the campaign’s folder, so Backlash will not use it.`)
    }
    return path
  }

  getSize(file: string): number | undefined {
    return fs.statSync(this.resolvePath(file), { throwIfNoEntry: false })?.size
  }

  read(file: string): Buffer | null {
    return this.getSize(file) === undefined
      ? null
      : retryWhileLocked(() => fs.readFileSync(this.resolvePath(file)))
  }

  list(subdirectory: string): string[] {
    return this.getSize(subdirectory) === undefined
      ? []
      : fs.readdirSync(this.resolvePath(subdirectory)).sort()
  }

  /** Resolves `file` and creates its parent subdirectory. A missing campaign directory is never recreated. */
  preparePath(file: string): string {
    const path = this.resolvePath(file)
    if (!fs.existsSync(dirname(path))) {
      fs.mkdirSync(dirname(path))
      syncDirectory(this.path)
    }
    return path
  }

  /** Truncates `file` to `offset` bytes, appends `bytes` and flushes it. */
  writeAtOffset(file: string, offset: number, bytes: Buffer): void {
    const path = this.preparePath(file)
    const descriptor = fs.openSync(path, offset === 0 ? 'a' : fs.constants.O_WRONLY | fs.constants.O_APPEND)
    try {
      const { size } = fs.fstatSync(descriptor)
      if (size < offset)
        throw new Error(`Cannot write ${file} at offset ${offset}: its size is ${size} bytes`)
      if (size > offset) fs.truncateSync(path, offset)
      try {
        fs.appendFileSync(descriptor, bytes)
        fs.fdatasyncSync(descriptor)
      } catch (error) {
        // A failed write must not be replayed at the next launch.
        fs.truncateSync(path, offset)
        throw error
      }
    } finally {
      fs.closeSync(descriptor)
    }
    if (offset === 0) syncDirectory(dirname(path))
  }

  /** Copies a file into `kept/`, where nothing is ever changed or deleted. */
  preserveCopy(file: string): void {
    const bytes = this.read(file)
    if (!bytes) return
    const copyPath = `kept/${hash('sha256', bytes).slice(0, 8)}-${file.replace('/', '-')}`
    if (this.getSize(copyPath) !== bytes.length) this.writeAtOffset(copyPath, 0, bytes)
  }
}
