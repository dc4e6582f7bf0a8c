import { posix } from 'node:path'
import type { LinkRewriteReport } from '@core/ipc/notes'
import {
  type HeadingLinkScope,
  type HeadingRenames,
  renameSubpath,
  rewriteHeadingLinks,
} from '@core/notes/heading-links'
import type { NoteLink } from '@core/notes/links'
import { foldCaseAndUnicodeForm, getDirectory, getFileName, isImagePath, isNotePath } from '@core/notes/paths'
import type { RecordTextEdit } from '@core/notes/records'
import { LinkResolver } from '@core/notes/resolver'
import { isLinkAffected, type LinkChange, rewriteLinks } from '@core/notes/rewrite'
import { throwUserError } from '@core/util/errors'
import type { LinkIndex, LinkingText } from './link-index'
import { readNote, writeNote } from './note-files'
import { assertValidName, type NotesDirectory } from './note-paths'
import { CHUNK_LENGTH } from './parsed-text'
import { iterateInSlices } from './time-slice'
import { moveEntry } from './trash'

export interface RewriteResult extends LinkRewriteReport {
  /** The records' text fields whose links must change, for the caller to commit. */
  recordEdits: RecordTextEdit[]
}

/** Returns `requestedPath` with its directory spelled as on disk, or throws if `path` cannot move there. */
function validateMove(directory: NotesDirectory, path: string, requestedPath: string): string {
  directory.resolvePath(path)
  const stats = directory.getStats(path) ?? throwUserError(`There is no ${path} in the notebook.`)
  const name = getFileName(requestedPath)
  if (name !== getFileName(path)) assertValidName(name)
  directory.resolvePath(requestedPath)
  if (stats.isFile() && (isNotePath(path) !== isNotePath(name) || isImagePath(path) !== isImagePath(name)))
    throwUserError(`“${name}” must end in ${posix.extname(path)}.`)
  const newPath = posix.join(directory.normalizeDirectoryPath(getDirectory(requestedPath)), name)
  if (foldCaseAndUnicodeForm(newPath).startsWith(foldCaseAndUnicodeForm(`${path}/`)))
    throwUserError(`${path} cannot move into itself.`)
  // A change of case alone is allowed, unless the file system holds both spellings.
  const target = directory.getStats(newPath)
  const isCaseChange =
    foldCaseAndUnicodeForm(newPath) === foldCaseAndUnicodeForm(path) && (!target || target.ino === stats.ino)
  if (!isCaseChange && directory.findSibling(newPath) !== undefined)
    throwUserError(`There is already a ${newPath}.`)
  return newPath
}

function createLinkChange(linkIndex: LinkIndex, path: string, newPath: string): LinkChange {
  const previousResolver = linkIndex.resolver
  const movedPaths = new Map(
    previousResolver.files
      .filter((file) => `${file.path}/`.startsWith(`${path}/`))
      .map((file) => [file.path, newPath + file.path.slice(path.length)]),
  )
  const files = previousResolver.files.map((file) => ({
    ...file,
    path: movedPaths.get(file.path) ?? file.path,
  }))
  const resolver = new LinkResolver(files, previousResolver.linkableEntities, linkIndex.formerNames)
  return { previousResolver, resolver, movedPaths }
}

interface LinkRewriter {
  movedPaths?: ReadonlyMap<string, string>
  isAffected(link: NoteLink, sourcePath: string): boolean
  rewriteText(text: string, sourcePath: string): string
}

async function rewriteTexts(
  directory: NotesDirectory,
  texts: LinkingText[],
  { movedPaths, isAffected, rewriteText }: LinkRewriter,
): Promise<RewriteResult> {
  const result: RewriteResult = { rewrittenCount: 0, failedPaths: [], recordEdits: [] }
  for await (const { source, text, links } of iterateInSlices(texts)) {
    if (source.kind !== 'note') {
      if (links.some((link) => isAffected(link, '')))
        result.recordEdits.push({ ...source, previousText: text, text: rewriteText(text, '') })
      continue
    }
    // The links of a note that was parsed in chunks may be incomplete.
    if (text.length <= CHUNK_LENGTH && !links.some((link) => isAffected(link, source.path))) continue
    const notePath = movedPaths?.get(source.path) ?? source.path
    try {
      const content = await readNote(directory, notePath)
      const rewrittenText = rewriteText(content.text, source.path)
      if (rewrittenText === content.text) continue
      await writeNote(directory, notePath, rewrittenText, content.version)
      result.rewrittenCount++
    } catch {
      result.failedPaths.push(notePath)
    }
  }
  return result
}

/** Moves a file or a directory, and rewrites the links that the move would break. `linkIndex` must be current. */
export async function moveAndRewriteLinks(
  directory: NotesDirectory,
  linkIndex: LinkIndex,
  path: string,
  requestedPath: string,
): Promise<RewriteResult & { newPath: string }> {
  const newPath = validateMove(directory, path, requestedPath)
  const texts = newPath === path ? [] : await linkIndex.listTexts()
  const change = createLinkChange(linkIndex, path, newPath)
  if (newPath !== path) await moveEntry(directory, path, newPath)
  const result = await rewriteTexts(directory, texts, {
    movedPaths: change.movedPaths,
    isAffected: (link, sourcePath) => isLinkAffected(link, sourcePath, change),
    rewriteText: (text, sourcePath) => rewriteLinks(text, sourcePath, change),
  })
  return { ...result, newPath }
}

/** Rewrites the links to the headings `renames` of the note at `path`. `linkIndex` must be current. */
export async function rewriteLinksToHeadings(
  directory: NotesDirectory,
  linkIndex: LinkIndex,
  path: string,
  renames: HeadingRenames,
  scope: HeadingLinkScope,
): Promise<RewriteResult> {
  const isLinkToNote = (link: NoteLink, sourcePath: string): boolean =>
    (scope === 'all' || (scope === 'own') === (sourcePath === path)) &&
    linkIndex.resolver.isLinkTo(link, sourcePath, { kind: 'note', path })
  return rewriteTexts(directory, renames.size > 0 ? await linkIndex.listTexts() : [], {
    isAffected: (link, sourcePath) =>
      renameSubpath(link.subpath, renames) !== link.subpath && isLinkToNote(link, sourcePath),
    rewriteText: (text, sourcePath) =>
      rewriteHeadingLinks(text, renames, (link) => isLinkToNote(link, sourcePath)),
  })
}
