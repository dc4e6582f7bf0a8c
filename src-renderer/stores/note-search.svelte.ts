import type { NoteSearchResult } from '@core/ipc/notes'
import { invokeMain } from '../lib/ipc-client'

/** A full-text search whose results arrive after the read that starts it, and then rerun that reader. */
export class NoteSearch {
  #results: NoteSearchResult[] = $state.raw([])
  #query = ''
  #resultsQuery = ''
  #revision: unknown

  constructor(private readonly limit: number) {}

  /** Returns the latest results. Searches again if `query` or `revision` differs from the last call's. */
  listResults(query: string, revision?: unknown): NoteSearchResult[] {
    if (query !== this.#query || revision !== this.#revision) void this.#runSearch(query, revision)
    const results = this.#results
    // Results for a different text would let Enter open the wrong note. Those for a prefix avoid a flicker.
    return query && query.startsWith(this.#resultsQuery) ? results : []
  }

  async #runSearch(query: string, revision: unknown): Promise<void> {
    this.#query = query
    this.#revision = revision
    const result = await invokeMain('notes.search', { query: query.slice(0, 500), limit: this.limit })
    if (query !== this.#query) return
    this.#resultsQuery = query
    this.#results = result.ok ? result.value : []
  }
}
