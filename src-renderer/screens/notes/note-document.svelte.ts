import type { PendingEdit } from '@core/ipc/local-state'
import type { NoteContent } from '@core/ipc/notes'
import type { Id } from '@core/model/character'
import type { HeadingLinkScope } from '@core/notes/heading-links'
import { getNoteTitle } from '@core/notes/paths'
import type { Result } from '@core/util/errors'
import { invokeMain } from '../../lib/ipc-client'
import { type FieldEditor, pendingEdits } from '../../stores/pending-edits.svelte'
import { showRewriteReport } from './operations'

/** One open note: its text on disk, and the pending edit of it. */
export class NoteDocument {
  #savedContent: NoteContent | null = $state.raw(null)
  readError: string | null = $state(null)
  #lastWrite: Promise<Result<unknown>> | null = null
  #lastLinkUpdate: Promise<void> | null = null
  /** The texts whose headings the note's own links, and other texts' links, still name. Null before an edit. */
  #linkedTexts: Record<'own' | 'incoming', string | null> = { own: null, incoming: null }
  readonly #key: string
  readonly #editor: FieldEditor = { sessionId: '', commit: (text) => this.#enqueueWrite(text) }

  constructor(
    private readonly campaignId: Id,
    readonly path: string,
  ) {
    this.#key = `notes/${path}`
  }

  get pendingEdit(): PendingEdit | undefined {
    return pendingEdits.findEdit(this.#key)
  }

  /** Null until the file has been read. */
  get text(): string | null {
    return this.#savedContent && (this.pendingEdit?.text ?? this.#savedContent.text)
  }

  /** Reads the file, unless `listedVersion` is the one that is loaded. */
  async refreshContent(listedVersion: string | undefined): Promise<void> {
    if (this.#savedContent && (listedVersion === this.#savedContent.version || this.#isDirty())) return
    const result = await invokeMain('notes.read', { path: this.path })
    // Text typed in the meantime keeps its base version, so that main detects the conflict and keeps both sides.
    if (this.#savedContent && this.#isDirty()) return
    this.readError = result.ok ? null : result.message
    // An edit that failed in an earlier run stored its base version as `baseText`.
    if (result.ok)
      this.#savedContent = { ...result.value, version: this.pendingEdit?.baseText ?? result.value.version }
  }

  setText(text: string): void {
    this.#linkedTexts.own ??= this.text
    this.#linkedTexts.incoming ??= this.text
    const edit = {
      text,
      label: `Notes › ${getNoteTitle(this.path)}`,
      baseText: this.#savedContent?.version ?? '',
    }
    pendingEdits.updateEdit(this.#key, edit, this.#editor)
  }

  /** Writes any pending edit. Resolves to true if the file has all that was typed. */
  async flushEdits(): Promise<boolean> {
    if (this.pendingEdit?.error) this.setText(this.pendingEdit.text)
    pendingEdits.flushEdits()
    return (await this.#lastWrite)?.ok ?? true
  }

  /**
   * Flushes, and updates other texts' links to renamed headings. An autosave does not, since a heading may be half
   * typed. The note's own links wait for `finishEditing`, because rewriting its file would conflict with typing.
   */
  updateIncomingLinks(): Promise<void> {
    return this.#enqueueLinkUpdate(async () => {
      const previousText = this.#linkedTexts.incoming
      if (previousText === null || !(await this.flushEdits())) return
      const text = this.#savedContent?.text ?? null
      if (await this.#rewriteLinks('incoming', previousText)) this.#linkedTexts.incoming = text
    })
  }

  /** Flushes, and updates all links to renamed headings. */
  finishEditing(): Promise<void> {
    return this.#enqueueLinkUpdate(async () => {
      const { own, incoming } = this.#linkedTexts
      if (own === null || incoming === null) return
      this.#linkedTexts = { own: null, incoming: null }
      if (!(await this.flushEdits())) return void (this.#linkedTexts = { own, incoming })
      if (own === incoming) await this.#rewriteLinks('all', own)
      else await Promise.all([this.#rewriteLinks('incoming', incoming), this.#rewriteLinks('own', own)])
    })
  }

  /** The first update starts at once, ahead of a close. */
  #enqueueLinkUpdate(runUpdate: () => Promise<void>): Promise<void> {
    const update = (this.#lastLinkUpdate?.then(runUpdate) ?? runUpdate()).finally(() => {
      if (this.#lastLinkUpdate === update) this.#lastLinkUpdate = null
    })
    return (this.#lastLinkUpdate = update)
  }

  /** Resolves to true if a link was rewritten. */
  async #rewriteLinks(scope: HeadingLinkScope, previousText: string): Promise<boolean> {
    const { campaignId, path } = this
    const result = await invokeMain('notes.updateHeadingLinks', { campaignId, path, previousText, scope })
    if (result.ok) showRewriteReport(result.value)
    return result.ok && result.value.rewrittenCount > 0
  }

  dispose(): void {
    void this.finishEditing()
    pendingEdits.detachEditor(this.#key, this.#editor)
  }

  #isDirty(): boolean {
    return this.pendingEdit !== undefined || this.#lastWrite !== null
  }

  /** Each write needs the version that the previous one returns. The first is sent at once, ahead of a close. */
  #enqueueWrite(text: string): Promise<Result<unknown>> {
    const write = (this.#lastWrite?.then(() => this.#writeFile(text)) ?? this.#writeFile(text)).finally(
      () => {
        if (this.#lastWrite === write) this.#lastWrite = null
      },
    )
    return (this.#lastWrite = write)
  }

  async #writeFile(text: string): Promise<Result<unknown>> {
    const { campaignId, path } = this
    const result = await invokeMain('notes.write', {
      campaignId,
      path,
      text,
      baseVersion: this.#savedContent?.version ?? '',
    })
    if (result.ok) this.#savedContent = { text, version: result.value.version }
    return result
  }
}
