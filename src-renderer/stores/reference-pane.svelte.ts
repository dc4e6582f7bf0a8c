import type { Id } from '@core/model/character'
import { invokeMain } from '../lib/ipc-client'
import { campaignState } from './campaign.svelte'
import { defineCampaignStore } from './campaign-scope.svelte'
import { dialogs } from './dialogs.svelte'
import { selection } from './selection.svelte'

export type ReferenceTab = 'statBlock' | 'notes' | 'map'

/** A page of the Notes tab. `location` is a heading or block, or the text at `offset`. */
export type NotesPage =
  | { kind: 'note'; path: string; location?: { subpath: string } | { offset: number } }
  | { kind: 'plan'; planId: Id }

const getPageKey = (page: NotesPage | undefined): string | undefined =>
  page?.kind === 'note' ? page.path : page?.planId

/** The state of the board's reference pane. */
class ReferencePaneState {
  tab: ReferenceTab = $state('statBlock')
  isMaximized = $state(false)
  pinnedPaths: string[]

  #encounterId = $derived(campaignState.encounter?.id)
  /** The pages opened in this encounter, most recent last. If empty, the plan's and the night's notes are shown. */
  pages: NotesPage[] = $derived((void this.#encounterId, []))
  /** The character that a link opened. It replaces the selected one until the selection or the turn changes. */
  linkedCharacterId: Id | null = $derived(campaignState.resetOnTurnChange((void selection.activeId, null)))

  constructor(
    private readonly campaignId: Id,
    pinnedPaths: string[],
  ) {
    this.pinnedPaths = $state.raw(pinnedPaths)
  }

  showPage(page: NotesPage): void {
    if (dialogs.current) dialogs.close()
    const isSamePage = getPageKey(this.pages.at(-1)) === getPageKey(page)
    this.pages = [...(isSamePage ? this.pages.slice(0, -1) : this.pages), page]
    this.tab = 'notes'
  }

  showStatBlock(characterId: Id | null): void {
    this.linkedCharacterId = characterId
    this.tab = 'statBlock'
  }

  navigateBack(): void {
    this.pages = this.pages.slice(0, -1)
  }

  togglePin(path: string): void {
    const otherPaths = this.pinnedPaths.filter((pinnedPath) => pinnedPath !== path)
    this.#savePins(otherPaths.length < this.pinnedPaths.length ? otherPaths : [...otherPaths, path])
  }

  /** Keeps the pins and the pages on notes that have moved. */
  rebaseNotePaths(rebasePath: (oldPath: string) => string): void {
    this.pages = this.pages.map((page) =>
      page.kind === 'note' ? { ...page, path: rebasePath(page.path) } : page,
    )
    this.#savePins([...new Set(this.pinnedPaths.map(rebasePath))])
  }

  #savePins(pinnedNotePaths: string[]): void {
    this.pinnedPaths = pinnedNotePaths
    void invokeMain('localState.update', { campaignId: this.campaignId, changes: { pinnedNotePaths } })
  }
}

export const referencePaneState = defineCampaignStore(
  ({ campaign, localState }) => new ReferencePaneState(campaign.id, localState.pinnedNotePaths ?? []),
)
