import type { Id } from '@core/model/character'
import { invokeMain } from '../lib/ipc-client'
import { defineCampaignStore } from './campaign-scope.svelte'

const WRITE_DELAY_MS = 1000

/** The text of forms that have not been submitted. It is kept in the local state, outside the undo history. */
class FormDrafts {
  #texts: Record<string, string | null>
  #unsentChanges: Record<string, string | null> = {}
  #timer?: ReturnType<typeof setTimeout>

  constructor(
    private readonly campaignId: Id,
    storedTexts: Record<string, string>,
  ) {
    this.#texts = { ...storedTexts }
  }

  findDraft(key: string): string | null {
    return this.#texts[key] ?? null
  }

  /** A null `text` deletes the draft immediately, so that submitted text is not restored after a crash. */
  setDraft(key: string, text: string | null): void {
    if (text === this.findDraft(key)) return
    this.#texts[key] = this.#unsentChanges[key] = text
    if (text === null) this.flushDrafts()
    else this.#timer ??= setTimeout(() => this.flushDrafts(), WRITE_DELAY_MS)
  }

  flushDrafts(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
    if (Object.keys(this.#unsentChanges).length === 0) return
    const changes = { formDrafts: this.#unsentChanges }
    this.#unsentChanges = {}
    void invokeMain('localState.update', { campaignId: this.campaignId, changes })
  }
}

export const formDrafts = defineCampaignStore(
  ({ campaign, localState }) => new FormDrafts(campaign.id, localState.formDrafts),
)

/**
 * Restores a form field's draft, and stores it as it changes. Call it while the component initialises.
 * Returns the function that deletes the draft, for a form that is submitted without being emptied.
 */
export function persistFormText(
  key: string,
  getText: () => string,
  setText: (text: string) => void,
): () => void {
  const initialText = getText()
  const draft = formDrafts.findDraft(key)
  if (draft !== null) setText(draft)
  $effect(() => {
    const text = getText()
    formDrafts.setDraft(key, text === initialText ? null : text)
  })
  return () => formDrafts.setDraft(key, null)
}
