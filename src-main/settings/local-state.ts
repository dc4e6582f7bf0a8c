import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { type LocalState, type LocalStateChanges, localStateSchema } from '@core/ipc/local-state'
import type { Id } from '@core/model/character'
import pLimit from 'p-limit'
import { writeFileAtomic } from '../platform/atomic-write'
import { logError } from '../platform/diagnostics'

function readLocalState(filePath: string): LocalState {
  try {
    if (fs.existsSync(filePath))
      return localStateSchema.parse(JSON.parse(fs.readFileSync(filePath, 'utf8')), { jitless: true })
  } catch (error) {
    void logError(`Cannot read ${filePath}`, error)
  }
  return { isSecret: false, edits: {}, formDrafts: {} }
}

function mergeEntries<Value>(
  record: Record<string, Value>,
  changes: Record<string, Value | null> = {},
): Record<string, Value> {
  return Object.fromEntries(
    Object.entries({ ...record, ...changes }).filter((entry): entry is [string, Value] => entry[1] !== null),
  )
}

/** Each campaign's local state. It is stored beside the settings, so it can be written when the campaign cannot. */
export class LocalStateRepository {
  #states = new Map<Id, LocalState>()
  #dirtyIds = new Set<Id>()
  #runSerially = pLimit(1)

  constructor(private directory: string) {}

  #getFilePath(campaignId: Id): string {
    return join(this.directory, `${campaignId}.json`)
  }

  getState(campaignId: Id): LocalState {
    const state = this.#states.get(campaignId) ?? readLocalState(this.#getFilePath(campaignId))
    this.#states.set(campaignId, state)
    return state
  }

  async updateState(campaignId: Id, changes: LocalStateChanges): Promise<void> {
    const previous = this.getState(campaignId)
    const current = {
      isSecret: changes.isSecret ?? previous.isSecret,
      edits: mergeEntries(previous.edits, changes.edits),
      formDrafts: mergeEntries(previous.formDrafts, changes.formDrafts),
      pinnedNotePaths: changes.pinnedNotePaths ?? previous.pinnedNotePaths,
      backupError: changes.backupError === null ? undefined : (changes.backupError ?? previous.backupError),
    }
    if (JSON.stringify(current) !== JSON.stringify(previous)) this.#dirtyIds.add(campaignId)
    this.#states.set(campaignId, current)
    await this.flushWrites()
  }

  async #writeState(campaignId: Id): Promise<void> {
    const filePath = this.#getFilePath(campaignId)
    const state = this.getState(campaignId)
    fs.mkdirSync(dirname(filePath), { recursive: true })
    await writeFileAtomic(filePath, JSON.stringify(state))
    if (state === this.getState(campaignId)) this.#dirtyIds.delete(campaignId)
  }

  /** Writes every changed state. One that fails stays in memory, and the next call tries it again. */
  flushWrites(): Promise<unknown> {
    const writeAll = (): Promise<unknown> =>
      Promise.allSettled([...this.#dirtyIds].map((campaignId) => this.#writeState(campaignId)))
    return this.#runSerially(writeAll)
  }

  /** Typed text that is held only in memory, as one `label\ntext` string for each field. */
  listUnwrittenTexts(): string[] {
    return [...this.#dirtyIds].flatMap((campaignId) => {
      const { edits, formDrafts } = this.getState(campaignId)
      return [
        ...Object.values(edits).map(({ label, text }) => `${label}\n${text}`),
        ...Object.entries(formDrafts).map(([key, text]) => `${key}\n${text}`),
      ]
    })
  }
}
