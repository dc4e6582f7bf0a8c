import fs from 'node:fs'
import { throwUserError } from '@core/util/errors'
import { isLockError, retryWhileLocked, writeFileAtomic } from '../../platform/atomic-write'
import type { CampaignDirectory } from '../files/campaign-directory'
import { hasValidChecksum, parseJsonOrUndefined, serializeWithChecksum } from '../files/checksum'
import {
  assertKnownFormat,
  FORMAT_VERSION,
  JOURNAL_NAME_PATTERN,
  type JournalLine,
  type JournalPosition,
  type SnapshotEnvelope,
} from '../files/format'
import { iterateLineBytes, type PatchChunks } from './serialized-step'

export interface JournalFile {
  name: string
  size: number
  lines: JournalLine[]
  isCorrupt: boolean
}

const isJournalLine = (line: Partial<JournalLine>): line is JournalLine =>
  Number.isInteger(line.seq) && [line.patches, line.inverse, line.added, line.removed].every(Array.isArray)

const getFileName = ({ seq, id }: JournalPosition): string => `${`${seq}`.padStart(8, '0')}-${id}.jsonl`
const serializeHeader = (): string => `${serializeWithChecksum({ format: FORMAT_VERSION })}\n`

/** Recent steps, one flushed line each, in files named after the `seq` and `id` of their first line. */
export class Journal {
  /** The file that is being written. */
  #currentFileName: string | null = null
  /** The lines of one file, and any written since. */
  #lineCache = new Map<string, JournalLine>()
  /** The last step that `appendAsFile` wrote. Undoing it would otherwise parse a large file in one block. */
  #lastLargeStep: JournalLine | null = null

  constructor(
    private directory: CampaignDirectory,
    readonly fileIndex: SnapshotEnvelope['journal'] = {},
  ) {}

  listFileNames(): string[] {
    return this.directory.list('journal').filter((name) => JOURNAL_NAME_PATTERN.test(name))
  }

  read(name: string): JournalFile {
    const bytes = this.directory.read(`journal/${name}`) ?? Buffer.alloc(0)
    const textLines = new TextDecoder().decode(bytes).split('\n')
    const file: JournalFile = { name, size: bytes.length, lines: [], isCorrupt: false }
    for (const [index, textLine] of textLines.entries()) {
      const value = (hasValidChecksum(textLine) ? parseJsonOrUndefined(textLine) : undefined) as
        (Partial<JournalLine> & { format?: number }) | undefined
      assertKnownFormat(value?.format)
      if (value && isJournalLine(value)) file.lines.push(value)
      // An unterminated last line was truncated by a crash, and its step was never acknowledged.
      else if (!value?.format && (index < textLines.length - 1 || /,"sum":\d+\}./.test(textLine)))
        file.isCorrupt = true
    }
    return file
  }

  readAll(): JournalFile[] {
    return this.listFileNames().map((name) => this.read(name))
  }

  indexFile({ name, size, lines }: JournalFile): void {
    // A file that is short may be syncing. Keeping its known range stops the rest from looking like new steps.
    this.fileIndex[name] = {
      size,
      last: Math.max(lines.at(-1)?.seq ?? parseInt(name), this.fileIndex[name]?.last ?? 0),
    }
  }

  requireLine({ seq, id }: JournalPosition): JournalLine {
    const cachedLine = this.#lastLargeStep?.id === id ? this.#lastLargeStep : this.#lineCache.get(id)
    if (cachedLine) return cachedLine
    for (const [name, { last }] of Object.entries(this.fileIndex)) {
      if (parseInt(name) > seq || last < seq) continue
      this.#lineCache = new Map(this.read(name).lines.map((line) => [line.id, line]))
      const loadedLine = this.#lineCache.get(id)
      if (loadedLine) return loadedLine
    }
    return throwUserError(
      'The journal file that held that step is missing or damaged, so it cannot be undone or redone.',
    )
  }

  append(line: JournalLine): void {
    try {
      this.#appendToCurrentFile(line)
    } catch (error) {
      if (!isLockError(error)) throw error
      // Another program may hold the current file indefinitely, but cannot hold one that does not exist yet.
      this.rotate()
      retryWhileLocked(() => this.#appendToCurrentFile(line))
    }
  }

  #appendToCurrentFile(line: JournalLine): void {
    const name = this.#currentFileName ?? getFileName(line)
    const size = this.fileIndex[name]?.size ?? 0
    const bytes = Buffer.from(`${size === 0 ? serializeHeader() : ''}${serializeWithChecksum(line)}\n`)
    this.directory.writeAtOffset(`journal/${name}`, size, bytes)
    if (size === 0) this.#lineCache.clear()
    this.#currentFileName = name
    this.fileIndex[name] = { size: size + bytes.length, last: line.seq }
    this.#lineCache.set(line.id, line)
  }

  /** Writes `line`, whose patches are in `chunks`, as a file of its own. The file appears only once it is whole. */
  async appendAsFile(line: JournalLine, chunks: PatchChunks): Promise<void> {
    const name = getFileName(line)
    const parts = [Buffer.from(serializeHeader()), ...iterateLineBytes(line, chunks)]
    const path = this.directory.preparePath(`journal/${name}`)
    await writeFileAtomic(path, parts).catch((error) => {
      // A failed write must not be replayed at the next launch.
      fs.rmSync(path, { force: true })
      throw error
    })
    this.rotate()
    this.fileIndex[name] = { size: parts.reduce((size, { length }) => size + length, 0), last: line.seq }
    if ((line.undoes ?? line.redoes) === undefined) this.#lastLargeStep = line
  }

  /** Makes the next `append` start a new file. */
  rotate(): void {
    this.#currentFileName = null
  }

  /** Lists the files whose lines all precede `seq`. */
  listFilesBefore(seq: number): string[] {
    return Object.entries(this.fileIndex).flatMap(([name, { last }]) => (last < seq ? name : []))
  }

  delete(name: string): void {
    delete this.fileIndex[name]
    if (this.#lastLargeStep && getFileName(this.#lastLargeStep) === name) this.#lastLargeStep = null
    fs.rmSync(this.directory.resolvePath(`journal/${name}`), { force: true })
  }
}
