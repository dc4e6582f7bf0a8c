import { on } from 'node:events'
import { join } from 'node:path'
import { app } from 'electron'
import type { CampaignSession } from '../session/campaign-session'
import type { IndexRequest, LogFileIndex } from '../session/index-log-file'
import { LogIndex } from '../session/log-index'
import createIndexThread from '../session/log-index-thread?nodeWorker'
import { LogSearch } from '../session/log-search'

/** About 2,500 entries, which a search reads in less time than a thread takes to start. */
const MIN_INDEXED_BYTE_COUNT = 2 * 2 ** 20

/** A thread delays no action, and returns its memory when it exits. */
async function* indexInThread(request: IndexRequest): AsyncGenerator<LogFileIndex> {
  const thread = createIndexThread({ workerData: request })
  for await (const [index] of on(thread, 'message', { close: ['exit'] })) yield index
}

/** Returns a function that gives the search of the open campaign. Opening a campaign starts its indexing. */
export function startLogSearch(session: CampaignSession): () => LogSearch {
  let logSearch: LogSearch | null = null
  function createLogSearch(): LogSearch {
    const { store } = session
    const index = new LogIndex(store, {
      cachePath: join(app.getPath('userData'), 'log-index', `${store.campaign.id}.json`),
      appVersion: app.getVersion(),
      minByteCount: MIN_INDEXED_BYTE_COUNT,
      indexFiles: indexInThread,
    })
    void index.updateIndexes()
    return new LogSearch(store, index)
  }
  const switchCampaign = (): void => void (logSearch = session.currentStore && createLogSearch())
  session.on('opened', switchCampaign)
  switchCampaign()
  return () => logSearch ?? createLogSearch()
}
