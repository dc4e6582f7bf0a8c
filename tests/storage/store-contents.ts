import { readPostsFile } from '../../src-main/storage/files/posts-file'
import { Notebook } from '../../src-main/storage/notes/notebook'
import type { CampaignStore } from '../../src-main/storage/store/campaign-store'
import { listStoredEvents } from './storage-scenario'

/** Reads all that an open campaign holds, through the app's own readers. */
export async function readStoreContents(store: CampaignStore) {
  const notebook = new Notebook(store.directory.path, () => store.campaign)
  await notebook.start()
  await notebook.index.refresh()
  const notePaths = [...notebook.index.notes.keys()].sort()
  const contents = {
    state: store.campaign,
    events: listStoredEvents(store),
    history: store.undoHistory.labels,
    posts: readPostsFile(store.directory),
    notes: await Promise.all(notePaths.map(async (path) => [path, (await notebook.readNote(path)).text])),
    imagePaths: notebook.listing.imagePaths,
    formerNames: notebook.listing.formerNames,
    trash: await notebook.trash.listEntries(),
  }
  await notebook.close()
  return contents
}
