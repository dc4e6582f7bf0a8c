import * as z from 'zod'
import type { Id } from '../model/character'
import type { Snippet } from '../notes/snippet'
import { idSchema } from '../util/field-schemas'
import { defineRequest } from './request'

// Every path is relative to `notes/`, with `/` separators and the file's extension.

export interface ListedNote {
  path: string
  /** A hash of the file's bytes. Empty for a note that could not be read. */
  version: string
  modifiedAt: string
  aliases: string[]
  tags: string[]
}

/** A name that a record had while something linked to it. Links resolve to it if they match nothing else. */
export interface FormerName {
  kind: 'character' | 'plan' | 'effect'
  id: Id
  name: string
}

export interface NotebookListing {
  notes: ListedNote[]
  imagePaths: string[]
  directoryPaths: string[]
  formerNames: FormerName[]
  /** True until every note is read. Until then, versions, aliases, tags, search and backlinks are partial. */
  isIndexing: boolean
  /** Why the listing is incomplete, such as too many notes. */
  error: string | null
}

/** `text` has LF line endings and no BOM, whatever the file has. */
export interface NoteContent {
  text: string
  version: string
}

export interface NoteWriteResult {
  version: string
  /** Set if the file had changed since `baseVersion`: the new note that holds the other side's version. */
  conflictPath: string | null
}

/** `offset` and `length` locate the match in the note. */
export interface TextMatch extends Snippet {
  offset: number
  length: number
}

export interface NoteSearchResult extends TextMatch {
  path: string
}

export type LinkSource =
  | { kind: 'note'; path: string }
  | { kind: 'character' | 'plan' | 'gameNight'; id: Id; field: 'notes' | 'secretNotes' }

/** The first link from `source` to a target. */
export interface Backlink extends TextMatch {
  source: LinkSource
}

export interface NoteMove {
  path: string
  newPath: string
}

export interface LinkRewriteReport {
  rewrittenCount: number
  /** Notes that could not be written, and still have their previous links. */
  failedPaths: string[]
}

export interface TrashEntry {
  id: string
  path: string
  deletedAt: string
}

export interface NoteImportReport {
  noteCount: number
  imageCount: number
  /** Files that were already there with the same bytes. */
  unchangedCount: number
  renamed: { sourcePath: string; path: string }[]
  skipped: { sourcePath: string; reason: string }[]
}

export interface NoteEvents {
  /** Replaces the whole listing. */
  'notes.listed': NotebookListing
  /** The content of listed notes changed, and no path was added or removed. */
  'notes.changed': ListedNote[]
  /** Undo or redo moved a note or a directory. */
  'notes.moved': NoteMove
}

const pathSchema = z.string().max(1000)
const pathInputSchema = z.object({ path: pathSchema })
const emptySchema = z.object({})

const linkTargetSchema = z.union([
  z.object({ kind: z.literal('note'), path: pathSchema }),
  z.object({ kind: z.enum(['character', 'plan', 'effect']), id: idSchema }),
])
export type BacklinkTarget = z.infer<typeof linkTargetSchema>

export const notesApi = {
  'notes.list': defineRequest<NotebookListing>()(emptySchema),
  'notes.read': defineRequest<NoteContent>()(pathInputSchema),
  'notes.write': defineRequest<NoteWriteResult>()(
    z.object({ campaignId: idSchema, path: pathSchema, text: z.string(), baseVersion: z.string() }),
  ),
  /** Makes `name` valid and unique in `directoryPath`, and returns the new note's path. */
  'notes.create': defineRequest<string>()(
    z.object({ directoryPath: pathSchema, name: z.string(), text: z.string().default('') }),
  ),
  'notes.createDirectory': defineRequest()(pathInputSchema),
  /** Renames or moves a note, an image or a directory, and rewrites the links to it. */
  'notes.move': defineRequest<LinkRewriteReport>()(z.object({ path: pathSchema, newPath: pathSchema })),
  /** Rewrites the links to the headings of `path` that were renamed since it had `previousText`. */
  'notes.updateHeadingLinks': defineRequest<LinkRewriteReport>()(
    z.object({
      campaignId: idSchema,
      path: pathSchema,
      previousText: z.string(),
      scope: z.enum(['own', 'incoming', 'all']),
    }),
  ),
  'notes.delete': defineRequest<TrashEntry>()(pathInputSchema),
  'notes.listTrash': defineRequest<TrashEntry[]>()(emptySchema),
  /** Permanently deletes the entries `ids` of the trash. */
  'notes.purge': defineRequest()(z.object({ ids: z.array(z.string()) })),
  /** Returns the restored path, which is numbered if the original is in use. */
  'notes.restore': defineRequest<string>()(z.object({ id: z.string() })),
  /** Returns the image's path, whose base name is unique in the notebook. */
  'notes.addImage': defineRequest<string>()(z.object({ name: z.string(), base64: z.string() })),
  'notes.search': defineRequest<NoteSearchResult[]>()(
    z.object({ query: z.string().max(500), limit: z.number().int().min(1).max(200) }),
  ),
  'notes.listBacklinks': defineRequest<Backlink[]>()(z.object({ target: linkTargetSchema })),
  /** `drop` imports the files last given to `IpcBridge.registerDroppedFiles`. Returns null if the GM cancels. */
  'notes.import': defineRequest<NoteImportReport | null>()(z.object({ source: z.enum(['dialog', 'drop']) })),
  /** Puts a web link's address on the clipboard. The app opens nothing on the network. */
  'notes.copyUrl': defineRequest()(z.object({ url: z.string() })),
  'notes.showDirectory': defineRequest()(emptySchema),
}
