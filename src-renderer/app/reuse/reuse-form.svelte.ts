import type { ReusePreview, ReuseSourceRequest } from '@core/ipc/reuse'
import { addNeededKeys, PLAYER_CHARACTERS_GROUP, type ReuseItem } from '@core/reuse/items'
import { SvelteSet } from 'svelte/reactivity'
import { invokeMain } from '../../lib/ipc-client'
import { FormState } from '../../stores/commands.svelte'

/** The source that a dialog has open, and the GM's choice of its items. */
export class CampaignReuseForm extends FormState {
  preview: ReusePreview | null = $state.raw(null)
  isBusy = $state(false)
  readonly checkedKeys = new SvelteSet<string>()
  readonly replacedKeys = new SvelteSet<string>()

  /** What the receiving campaign already has is not offered. */
  items: ReuseItem[] = $derived(this.preview?.items.filter(({ status }) => status !== 'same') ?? [])
  /** The keys of the checked items and of their dependencies. */
  includedKeys = $derived(addNeededKeys(this.preview?.items ?? [], this.checkedKeys))
  includedItems = $derived(this.items.filter(({ key }) => this.includedKeys.has(key)))

  /** Tracks `request` as the form's one running operation. */
  async runRequest<T>(request: Parameters<typeof this.captureRequestError<T>>[0]): Promise<T | undefined> {
    this.isBusy = true
    return this.captureRequestError(request).finally(() => (this.isBusy = false))
  }

  async openSource(source: ReuseSourceRequest, isImport: boolean): Promise<void> {
    this.preview = null
    this.preview = (await this.runRequest(invokeMain('reuse.openSource', { source, isImport }))) ?? null
    this.checkedKeys.clear()
    this.replacedKeys.clear()
    for (const { key, group } of this.items)
      if (this.preview?.isPack || group !== PLAYER_CHARACTERS_GROUP) this.checkedKeys.add(key)
  }

  closeSource(): void {
    this.preview = null
    void invokeMain('reuse.closeSource', {})
  }
}

export function setMembership(keys: Set<string>, items: readonly ReuseItem[], isMember: boolean): void {
  for (const { key } of items)
    if (isMember) keys.add(key)
    else keys.delete(key)
}
