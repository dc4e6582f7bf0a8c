import { createHash } from 'node:crypto'
import type { RecapNote } from '@core/ipc/nights'
import type { Id } from '@core/model/character'
import { parseProperties, splitFrontMatter } from '@core/notes/front-matter'
import type { Notebook } from './notebook'

export const RECAPS_DIRECTORY = 'Recaps'

export interface RecapDraft {
  nightId: Id
  title: string
  body: string
}

const hashBody = (body: string): string => createHash('sha256').update(body).digest('hex').slice(0, 8)

/** `night` identifies the note after a rename or a move. `draft` is the hash of the generated body. */
export const formatRecapNote = (nightId: Id, body: string): string =>
  `---\nnight: ${nightId}\ndraft: ${hashBody(body)}\n---\n${body}`

const readProperty = (text: string, propertyName: string): string | undefined =>
  parseProperties(splitFrontMatter(text).yaml)?.find(({ name }) => name === propertyName)?.values[0]

/** If the GM has copied the note, returns the copy that was modified last. */
async function findRecapPath({ index }: Notebook, nightId: Id): Promise<string | undefined> {
  await index.refresh()
  return [...index.notes.values()]
    .filter(({ text }) => text.includes(nightId) && readProperty(text, 'night') === nightId)
    .sort((first, second) => first.modifiedAt.localeCompare(second.modifiedAt))
    .at(-1)?.path
}

/**
 * Replaces the night's recap note with `draft`, unless the GM has edited it. With `shouldCreate`, creates the note if
 * it is missing, or saves a draft that has changed beside an edited note.
 */
export async function saveRecapNote(
  notebook: Notebook,
  { nightId, title, body }: RecapDraft,
  shouldCreate: boolean,
): Promise<RecapNote | null> {
  const newText = formatRecapNote(nightId, body)
  const path = await findRecapPath(notebook, nightId)
  if (path === undefined)
    return shouldCreate
      ? { path: await notebook.createNote(RECAPS_DIRECTORY, title, newText), newDraftPath: null }
      : null

  const { text, version } = await notebook.readNote(path)
  if (text === formatRecapNote(nightId, splitFrontMatter(text).body)) {
    await notebook.writeNote(path, newText, version)
    return { path, newDraftPath: null }
  }
  if (!shouldCreate || readProperty(text, 'draft') === hashBody(body)) return { path, newDraftPath: null }
  const savedDraft = [...notebook.index.notes.values()].find((note) => note.text === body)
  return {
    path,
    newDraftPath:
      savedDraft?.path ?? (await notebook.createNote(RECAPS_DIRECTORY, `${title} (new draft)`, body)),
  }
}
