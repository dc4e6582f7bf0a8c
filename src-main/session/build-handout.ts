import { extname } from 'node:path'
import type { ShowSubject } from '@core/ipc/players'
import { formatHandoutText } from '@core/log/handout-content'
import { listBlockTexts, selectPassage } from '@core/notes/passage'
import { getFileName, getNoteTitle } from '@core/notes/paths'
import {
  buildPublicBlocks,
  type DraftBlock,
  finishBlocks,
  isSecretNote,
  type NoteReader,
} from '@core/notes/public-blocks'
import { findPublicLabel } from '@core/queries/selectors'
import type { CommandInput } from '@core/runtime/engine-registry'
import { throwUserError } from '@core/util/errors'
import type { Notebook } from '../storage/notes/notebook'
import type { CampaignStore } from '../storage/store/campaign-store'

const MAX_HANDOUT_LENGTH = 50_000

async function buildNoteBlocks(
  { campaign }: CampaignStore,
  notebook: Notebook,
  { path, text, passage }: Extract<ShowSubject, { kind: 'note' }>,
): Promise<DraftBlock[]> {
  if (!notebook.index.isReady) await notebook.index.scan()
  const reader: NoteReader = {
    resolver: notebook.resolver,
    readNote: async (notePath) => (await notebook.readNote(notePath)).text,
    findPublicName: (characterId) => findPublicLabel(campaign, characterId),
  }
  const noteText = text ?? (await reader.readNote(path))
  if (passage === undefined && isSecretNote(noteText))
    throwUserError('This note is marked as secret, so it is not shown whole. Select a passage to show.')
  const blocks = await buildPublicBlocks(noteText, path, reader)
  if (passage === undefined) return blocks
  const fragments = Array.isArray(passage)
    ? passage
    : listBlockTexts(await buildPublicBlocks(passage, path, reader))
  return selectPassage(blocks, fragments)
}

/** Builds what players see of `subject`, and copies its images into the campaign, so that later edits do not change the log. */
export async function buildHandout(
  store: CampaignStore,
  notebook: Notebook,
  subject: Extract<ShowSubject, { kind: 'note' | 'image' }>,
): Promise<CommandInput<'playerView.showHandout'>> {
  const storeImage = async (path: string): Promise<string> =>
    store.images.addIfMissing(
      await notebook.directory.readImage(path),
      extname(path).slice(1).toLowerCase().replace('jpeg', 'jpg'),
    )
  if (subject.kind === 'image')
    return {
      title: '',
      sourceName: getFileName(subject.path),
      blocks: [{ type: 'image', image: await storeImage(subject.path) }],
    }

  const blocks = await finishBlocks(await buildNoteBlocks(store, notebook, subject), storeImage)
  if (blocks.length === 0)
    throwUserError(
      `${subject.passage === undefined ? 'This note' : 'The selection'} has nothing for players. Comments, properties, secret callouts and secret notes are never shown.`,
    )
  if (formatHandoutText(blocks).length > MAX_HANDOUT_LENGTH)
    throwUserError(
      `Over ${MAX_HANDOUT_LENGTH.toLocaleString('en')} characters cannot be shown at once. Select a passage.`,
    )
  return {
    title: subject.title ?? '',
    sourceName: getNoteTitle(subject.path),
    blocks,
    ...(subject.isRecap && { isRecap: true }),
  }
}
