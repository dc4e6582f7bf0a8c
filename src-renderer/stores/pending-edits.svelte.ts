import type { CommandResponse } from '@core/ipc/campaign'
import type { PendingEdit } from '@core/ipc/local-state'
import type { Id } from '@core/model/character'
import type { Command } from '@core/runtime/execute-command'
import type { Result } from '@core/util/errors'
import { SvelteMap } from 'svelte/reactivity'
import { invokeMain } from '../lib/ipc-client'
import { defineCampaignStore } from './campaign-scope.svelte'

const DEBOUNCE_MS = 700
const MAX_WAIT_MS = 1200
const RETRY_INTERVAL_MS = 2000

/** True if `text` is empty, whitespace or a lone minus sign. */
export const isBlank = (text: string): boolean => /^\s*[-−]?$/.test(text)

/** A mounted field. Its `commit` reads the component's props, so it is never called after `detachEditor`. */
export interface FieldEditor {
  /** Consecutive saves with one id become one undo step. */
  sessionId: string
  commit(text: string): Promise<Result<unknown>>
}

type CommandSender = (command: Command) => Promise<Result<CommandResponse>>

/** Holds each field's text from the keystroke until it is in the journal, or the GM discards it. */
class PendingEdits {
  #edits: SvelteMap<string, PendingEdit>
  #editors = new Map<string, FieldEditor>()
  /** Keys whose latest text has not been sent. True if it waits for `flushEdits` and not for a timer. */
  #isDeferredByUnsentKey = new Map<string, boolean>()
  #debounceTimer?: ReturnType<typeof setTimeout>
  #maxWaitTimer?: ReturnType<typeof setTimeout>
  #retryTimer?: ReturnType<typeof setTimeout>

  /** Set while an editor's `commit` runs. The command that it sends must go through this. */
  activeSender: CommandSender | null = null

  constructor(
    private readonly campaignId: Id,
    storedEdits: Record<string, PendingEdit>,
    private readonly signal: AbortSignal,
  ) {
    this.#edits = new SvelteMap(Object.entries(storedEdits))
    this.#scheduleRetry()
  }

  findEdit(key: string): PendingEdit | undefined {
    return this.#edits.get(key)
  }

  listFailedEdits(): [key: string, edit: PendingEdit][] {
    return [...this.#edits].filter(([, { error }]) => error !== null)
  }

  /** Records a keystroke. With `isDeferred`, the text is saved only by `flushEdits` or `detachEditor`. */
  updateEdit(
    key: string,
    input: Pick<PendingEdit, 'text' | 'label' | 'baseText'>,
    editor: FieldEditor,
    isDeferred = false,
  ): void {
    this.#edits.set(key, { ...input, error: this.#edits.get(key)?.error ?? null, retryCommand: null })
    this.#editors.set(key, editor)
    this.#isDeferredByUnsentKey.set(key, isDeferred)
    clearTimeout(this.#debounceTimer)
    this.#debounceTimer = setTimeout(() => this.#saveUnsent(false), DEBOUNCE_MS)
    this.#maxWaitTimer ??= setTimeout(() => this.#saveUnsent(false), MAX_WAIT_MS)
  }

  discardEdit(key: string): void {
    this.#isDeferredByUnsentKey.delete(key)
    if (this.#edits.delete(key)) this.#storeEdit(key, null)
  }

  /** Call when a field unmounts or is bound to another record. */
  detachEditor(key: string, editor: FieldEditor): void {
    if (this.#editors.get(key) !== editor) return
    if (this.#isDeferredByUnsentKey.has(key)) void this.#saveEdit(key)
    else this.#discardIfRejectedBlank(key)
    this.#editors.delete(key)
  }

  /** Discards a rejected blank edit, which has no text to preserve after its field unmounts. */
  #discardIfRejectedBlank(key: string): void {
    const edit = this.#edits.get(key)
    if (edit?.error && !edit.retryCommand && isBlank(edit.text)) this.discardEdit(key)
  }

  /** Sends every unsent or retryable edit, before the caller's own request. */
  flushEdits(): void {
    for (const key of this.#listRetryableKeys()) void this.#saveEdit(key)
    this.#saveUnsent(true)
  }

  /** Retries one edit at a time, so that each mounted field builds its command on the result of the last. */
  async retryEdits(): Promise<void> {
    for (const key of this.#listRetryableKeys()) if (!this.signal.aborted) await this.#saveEdit(key)
  }

  #listRetryableKeys(): string[] {
    return [...this.#edits].flatMap(([key, { retryCommand }]) => (retryCommand ? key : []))
  }

  #scheduleRetry(): void {
    clearTimeout(this.#retryTimer)
    if (this.#listRetryableKeys().length > 0)
      this.#retryTimer = setTimeout(() => void this.retryEdits(), RETRY_INTERVAL_MS)
  }

  #saveUnsent(includesDeferred: boolean): void {
    clearTimeout(this.#debounceTimer)
    clearTimeout(this.#maxWaitTimer)
    this.#maxWaitTimer = undefined
    for (const [key, isDeferred] of this.#isDeferredByUnsentKey)
      if (includesDeferred || !isDeferred) void this.#saveEdit(key)
  }

  #storeEdit(key: string, edit: PendingEdit | null): void {
    void invokeMain('localState.update', { campaignId: this.campaignId, changes: { edits: { [key]: edit } } })
  }

  #runCommit(editor: FieldEditor, text: string, sender: CommandSender): Promise<Result<unknown>> {
    this.activeSender = sender
    try {
      return editor.commit(text)
    } finally {
      this.activeSender = null
    }
  }

  async #saveEdit(key: string): Promise<void> {
    this.#isDeferredByUnsentKey.delete(key)
    const edit = this.#edits.get(key)
    const editor = this.#editors.get(key)
    if (!edit || this.signal.aborted) return

    let retryCommand: Command | null = null
    let isStoredByMain = false
    const sender: CommandSender = async (command) => {
      const { campaignId } = this
      const sessionId = editor?.sessionId ?? crypto.randomUUID()
      const response = await invokeMain('edit.commit', { campaignId, key, sessionId, edit, command })
      if (!response.ok) return response
      isStoredByMain = true
      if (response.value.isRetryable) retryCommand = command
      return response.value.result
    }
    const result = await (editor
      ? this.#runCommit(editor, edit.text, sender)
      : edit.retryCommand && sender(edit.retryCommand))

    const latestEdit = this.#edits.get(key)
    if (!result || !latestEdit) return
    const error = result.ok ? null : result.message
    // The text changed during the request. The newer text has its own save scheduled.
    if (latestEdit.text !== edit.text) return void this.#edits.set(key, { ...latestEdit, error })
    const failedEdit = result.ok ? null : { ...edit, error, retryCommand }
    if (failedEdit) this.#edits.set(key, failedEdit)
    else this.#edits.delete(key)
    if (!isStoredByMain) this.#storeEdit(key, failedEdit)
    if (!this.#editors.has(key)) this.#discardIfRejectedBlank(key)
    this.#scheduleRetry()
  }
}

export const pendingEdits = defineCampaignStore(
  ({ campaign, localState }, signal) => new PendingEdits(campaign.id, localState.edits, signal),
)
