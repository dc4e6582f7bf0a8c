import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import type { RequestResponse } from '@core/ipc'
import { selectNightGroupEvents } from '@core/log/night-groups'
import { createEventFilter, type LogQuery } from '@core/log/query'
import { compareBySequence } from '@core/log/recent-events'
import { mayMatch } from '@core/log/section-index'
import type { LogEvent } from '@core/model/event'
import { gameDefinitions } from '@core/runtime/game-registry'
import type { ProgressCallback } from '../storage/files/campaign-files'
import { getSectionName } from '../storage/files/log-records'
import type { CampaignStore } from '../storage/store/campaign-store'
import type { LogIndex } from './log-index'
import { selectSections } from './log-report'

/** Searches one campaign's log. It skips the sections whose index shows that they cannot match. */
export class LogSearch {
  #latestSearchId = 0

  constructor(
    private store: Pick<CampaignStore, 'campaign' | 'log'>,
    private index?: LogIndex,
  ) {}

  /** Ends the running search early, with only the matches found so far. A new search does so too. */
  stopSearch(): void {
    this.#latestSearchId++
  }

  async getPage(
    query: LogQuery,
    offset: number,
    count: number,
    onProgress?: ProgressCallback,
  ): Promise<RequestResponse<'log.getPage'>> {
    const searchId = ++this.#latestSearchId
    await this.index?.pendingCacheRead
    const { campaign, log } = this.store
    const isMatch = createEventFilter(gameDefinitions[campaign.game], query, campaign)
    const sections = selectSections(campaign, query)
    const matchedEvents: LogEvent[] = []
    let isStopped = false
    const endIndex = offset + count
    // Sections interleave in time, so play outside encounters is read first, and the matches are merged.
    sections.sort((first, second) => Number(second.id === null) - Number(first.id === null))
    for (const [sectionNumber, { id }] of sections.entries()) {
      const sectionIndex = this.index?.findIndex(getSectionName(id))
      if (sectionIndex && !mayMatch(query, sectionIndex, isMatch)) continue
      onProgress?.(sectionNumber / sections.length)
      const events = log.listEvents(id)
      let matchCount = 0
      selectNightGroupEvents(campaign, events, query.nightGroupId).some(
        (event) => isMatch(event) && matchedEvents.push(event) && ++matchCount > endIndex,
      )
      matchedEvents.sort(compareBySequence).splice(endIndex + 1)
      // Every remaining encounter starts after this one.
      const isPageFull = (matchedEvents[endIndex]?.sequence ?? Infinity) < (events[0]?.sequence ?? 0)
      if (id !== null && isPageFull) break
      await yieldToEventLoop()
      isStopped = searchId !== this.#latestSearchId
      if (isStopped) break
    }
    if (sections.length > 1) void this.index?.updateIndexes()
    return {
      events: matchedEvents.slice(offset, offset + count),
      hasMore: matchedEvents.length > offset + count,
      isStopped,
    }
  }
}
