import fs from 'node:fs'
import type { Campaign } from '@core/model/campaign'
import { extractMetadata } from '@core/notes/metadata'
import { foldCaseAndUnicodeForm, isImagePath, isNotePath, stripNoteExtension } from '@core/notes/paths'
import { listRecordTexts } from '@core/notes/records'
import { LinkResolver } from '@core/notes/resolver'
import { createItemKey, type ReuseItem } from '@core/reuse/items'
import { throwUserError } from '@core/util/errors'
import { describeFsError } from '../../platform/fs-errors'
import type { NotesDirectory } from '../notes/note-paths'
import { iterateInSlices } from '../notes/time-slice'

/** A note or an image of the source. `targetPath` is its path in the receiving notebook. */
export interface ComparedFile {
  item: ReuseItem
  sourcePath: string
  targetPath: string
}

const NOTE_SECTION_ID = 'note'

async function listNotebookPaths(directory: NotesDirectory): Promise<string[]> {
  const entries = directory.walk((path, error) =>
    throwUserError(`The note “${path}” could not be read. ${describeFsError(error)}`),
  )
  const paths: string[] = []
  for await (const { path, stats } of iterateInSlices(entries))
    if (stats.isFile() && (isNotePath(path) || isImagePath(path))) paths.push(path)
  return paths
}

/** Lists the images and notes that `text` embeds. A plain link is not followed, since that would import the whole notebook. */
function listEmbeddedKeys(resolver: LinkResolver, sourcePath: string, text: string): string[] {
  if (!text.includes('![')) return []
  return extractMetadata(sourcePath, text).links.flatMap((link) => {
    const target = resolver.resolveLink(link, sourcePath)
    const isEmbedded =
      target?.kind === 'image' || (target?.kind === 'note' && text.includes(`![[${link.path}`))
    return isEmbedded ? createItemKey(NOTE_SECTION_ID, target.path) : []
  })
}

/** Compares the files of `source` with those of `target`, and lists the files that each of `campaign`'s records embeds. */
export async function compareNotebooks(
  campaign: Campaign,
  source: NotesDirectory,
  target: NotesDirectory | null,
): Promise<{ files: ComparedFile[]; embeddedKeysByRecord: Map<string, string[]> }> {
  const sourcePaths = await listNotebookPaths(source)
  const targetPaths = new Map(
    (target ? await listNotebookPaths(target) : []).map((path) => [foldCaseAndUnicodeForm(path), path]),
  )
  const resolver = new LinkResolver(
    sourcePaths.map((path) => ({ path })),
    [],
  )
  const readFile = (directory: NotesDirectory, path: string): Promise<Buffer> =>
    fs.promises.readFile(directory.resolvePath(path))
  const files: ComparedFile[] = []
  for (const sourcePath of sourcePaths) {
    const [existingPath, isNote] = [
      targetPaths.get(foldCaseAndUnicodeForm(sourcePath)),
      isNotePath(sourcePath),
    ]
    const bytes = isNote || existingPath ? await readFile(source, sourcePath) : Buffer.alloc(0)
    const isSame = target && existingPath && bytes.equals(await readFile(target, existingPath))
    const item: ReuseItem = {
      key: createItemKey(NOTE_SECTION_ID, sourcePath),
      name: stripNoteExtension(sourcePath),
      group: 'Notes',
      neededKeys: isNote ? listEmbeddedKeys(resolver, sourcePath, bytes.toString()) : [],
      status: !existingPath ? 'new' : isSame ? 'same' : 'clash',
      difference: 'The files differ. If yours is replaced, it goes to the deleted notes.',
    }
    files.push({ item, sourcePath, targetPath: existingPath ?? sourcePath })
  }
  const embeddedKeysByRecord = new Map<string, string[]>()
  for await (const { kind, id, text } of iterateInSlices(listRecordTexts(campaign))) {
    const key = createItemKey(kind, id)
    embeddedKeysByRecord.set(key, [
      ...(embeddedKeysByRecord.get(key) ?? []),
      ...listEmbeddedKeys(resolver, '', text),
    ])
  }
  return { files, embeddedKeysByRecord }
}
