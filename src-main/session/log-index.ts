import { readFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Campaign } from '@core/model/campaign'
import { writeFileAtomic } from '../platform/atomic-write'
import { ensureDirectory } from '../storage/files/campaign-files'
import { hasValidChecksum, serializeWithChecksum } from '../storage/files/checksum'
import type { CampaignStore } from '../storage/store/campaign-store'
import type { IndexRequest, LogFileIndex } from './index-log-file'

type EventOverrides = Campaign['eventOverrides']

export interface LogIndexOptions {
  /** The cache file. It may be deleted at any time. */
  cachePath: string
  /** A cache of another release is ignored, since that release may word its entries differently. */
  appVersion: string
  /** Less unindexed log than this is not worth a run of `indexFiles`: a search reads it directly. */
  minByteCount: number
  indexFiles: (request: IndexRequest) => AsyncIterable<LogFileIndex> | Iterable<LogFileIndex>
}

interface CacheFile {
  appVersion: string
  eventOverrides: EventOverrides
  indexes: LogFileIndex[]
}

const listChangedIds = (first: EventOverrides, second: EventOverrides): string[] =>
  Object.keys({ ...first, ...second }).filter(
    (id) => first[id] !== second[id] && JSON.stringify(first[id]) !== JSON.stringify(second[id]),
  )

/** The index of each log file of one open campaign, cached between launches. */
export class LogIndex {
  /** Resolves once the cache has been read. */
  readonly pendingCacheRead: Promise<void>
  #indexes = new Map<string, LogFileIndex>()
  /** The overrides that `#indexes` are valid for. */
  #eventOverrides: EventOverrides = {}
  #pendingUpdate: Promise<void> | null = null

  constructor(
    private store: CampaignStore,
    private options: LogIndexOptions,
  ) {
    this.pendingCacheRead = this.#readCache()
  }

  async #readCache(): Promise<void> {
    const bytes = await readFile(this.options.cachePath).catch(() => null)
    if (!bytes || !hasValidChecksum(bytes)) return
    const { appVersion, eventOverrides, indexes }: CacheFile = JSON.parse(bytes.toString())
    if (appVersion !== this.options.appVersion) return
    this.#indexes = new Map(indexes.map((index) => [index.section, index]))
    this.#eventOverrides = eventOverrides
  }

  async #writeCache(): Promise<void> {
    const { cachePath, appVersion } = this.options
    const indexes = this.store.log.sections.flatMap((section) => this.findIndex(section) ?? [])
    const cacheFile: CacheFile = { appVersion, eventOverrides: this.#eventOverrides, indexes }
    ensureDirectory(dirname(cachePath))
    await writeFileAtomic(cachePath, serializeWithChecksum(cacheFile))
  }

  /** Deletes the index of each section that has an event whose override has changed. */
  #syncOverrides(): void {
    const { eventOverrides } = this.store.campaign
    if (eventOverrides === this.#eventOverrides) return
    for (const id of listChangedIds(eventOverrides, this.#eventOverrides))
      for (const [section, { eventIds }] of this.#indexes)
        if (eventIds.includes(id)) this.#indexes.delete(section)
    this.#eventOverrides = eventOverrides
  }

  /** Returns undefined unless the index covers every event that `section` has now. Await `pendingCacheRead` first. */
  findIndex(section: string): LogFileIndex | undefined {
    this.#syncOverrides()
    const [index, extent] = [this.#indexes.get(section), this.store.log.getFlushedExtent(section)]
    return index && index.extent.size === extent?.size && index.extent.sum === extent.sum ? index : undefined
  }

  async #indexStaleFiles(): Promise<void> {
    await this.pendingCacheRead
    const { log, directory, campaign } = this.store
    const { game, eventOverrides } = campaign
    // Newest first: a search starts from the oldest, so one that runs meanwhile finishes sooner.
    const files = log.sections.toReversed().flatMap((section) => {
      const extent = log.getFlushedExtent(section)
      return extent && !this.findIndex(section) ? { section, extent } : []
    })
    if (files.reduce((total, { extent }) => total + extent.size, 0) < this.options.minByteCount) return
    const request = { campaignPath: directory.path, game, eventOverrides, files }
    for await (const index of this.options.indexFiles(request)) {
      this.#syncOverrides()
      const changedIds =
        eventOverrides === this.#eventOverrides ? [] : listChangedIds(eventOverrides, this.#eventOverrides)
      if (!changedIds.some((id) => index.eventIds.includes(id))) this.#indexes.set(index.section, index)
    }
    await this.#writeCache()
  }

  /** Indexes the files that have no valid index. A failure only makes searches slower, so it is ignored. */
  updateIndexes(): Promise<void> {
    return (this.#pendingUpdate ??= this.#indexStaleFiles()
      .catch(() => undefined)
      .finally(() => (this.#pendingUpdate = null)))
  }
}
