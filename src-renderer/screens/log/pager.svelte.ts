import { type LogQuery, MATCH_ALL_QUERY } from '@core/log/query'
import { findLatestEncounterId } from '@core/log/sections'
import type { LogEvent } from '@core/model/event'
import { invokeMain } from '../../lib/ipc-client'
import { campaignState } from '../../stores/campaign.svelte'
import { defineCampaignStore } from '../../stores/campaign-scope.svelte'
import { unwrapOrToast } from '../../stores/commands.svelte'

const PAGE_SIZE = 80

export const createLatestSectionQuery = (): LogQuery => ({
  ...MATCH_ALL_QUERY,
  sectionIds: [findLatestEncounterId(campaignState.campaign)],
})

/** Loads the events that match `query` from the main process, one page at a time. */
export class LogPager {
  query: LogQuery = $state(createLatestSectionQuery())
  events: LogEvent[] = $state.raw([])
  hasMore = $state(false)
  isBusy = $state(true)
  /** True if the GM stopped the last search, so that `events` may lack matches. */
  isStopped = $state(false)
  #requestCount = 0

  async #fetchPage(offset: number, count: number): Promise<void> {
    const requestNumber = ++this.#requestCount
    this.isBusy = true
    const page = await unwrapOrToast(invokeMain('log.getPage', { query: this.query, offset, count }))
    if (requestNumber !== this.#requestCount) return
    this.events = [...this.events.slice(0, offset), ...(page?.events ?? [])]
    this.hasMore = page?.hasMore ?? false
    this.isStopped = page?.isStopped ?? false
    this.isBusy = false
  }

  search = (): Promise<void> => this.#fetchPage(0, PAGE_SIZE)
  refresh = (): Promise<void> => this.#fetchPage(0, Math.max(PAGE_SIZE, this.events.length + 1))
  loadNextPage = (): Promise<void> => this.#fetchPage(this.events.length, PAGE_SIZE * 3)
}

/** The Log screen's query while it is mounted. It is the export dialog's initial query. */
export const activeLogQuery = defineCampaignStore<{ query: LogQuery | null }>(() => ({ query: null }))
