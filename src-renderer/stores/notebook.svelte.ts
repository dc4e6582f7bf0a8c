import type { ListedNote, NotebookListing, NoteMove } from '@core/ipc/notes'
import { foldCaseAndUnicodeForm, getDirectory, isWithin } from '@core/notes/paths'
import { type EntityTarget, LinkResolver } from '@core/notes/resolver'
import { compareText } from '@core/queries/characters'
import { SvelteMap } from 'svelte/reactivity'
import { invokeMain, subscribeToMainEvent } from '../lib/ipc-client'
import { campaignState } from './campaign.svelte'
import { defineCampaignState, defineCampaignStore } from './campaign-scope.svelte'
import { dialogs } from './dialogs.svelte'
import { getGameView } from './game-view'
import { navigateTo } from './preferences.svelte'
import { referencePaneState } from './reference-pane.svelte'

const MAX_TAG_COUNT = 60
const EMPTY_LISTING: NotebookListing = {
  notes: [],
  imagePaths: [],
  directoryPaths: [],
  formerNames: [],
  isIndexing: true,
  error: null,
}

/** The renderer's copy of the notebook's listing. It is requested on first use, so launch does not wait for it. */
class Notebook {
  listing = $state.raw(EMPTY_LISTING)
  /** The version of each note by path. A reader of one key is not rerun when another note changes. */
  readonly versions = new SvelteMap<string, string>()
  #plans = $derived(campaignState.campaign.plans)
  #linkableEntities: EntityTarget[] = $derived([
    ...Object.values(campaignState.characters).map(({ id, name }) => ({
      kind: 'character' as const,
      id,
      name,
    })),
    ...Object.values(this.#plans).map(({ id, name }) => ({ kind: 'plan' as const, id, name })),
    ...(getGameView().effectLinks?.listEffects() ?? []).map(({ id, name }) => ({
      kind: 'effect' as const,
      id,
      name,
    })),
  ])
  /** Equal strings stop a change here unless it affects a link, so that open notes are not rendered again. */
  #resolverArgumentsJson = $derived(
    JSON.stringify([
      [
        ...this.listing.notes.map(({ path, aliases }) => ({ path, aliases })),
        ...this.listing.imagePaths.map((path) => ({ path })),
      ],
      this.#linkableEntities,
      this.listing.formerNames,
    ]),
  )
  resolver = $derived(
    new LinkResolver(
      ...(JSON.parse(this.#resolverArgumentsJson) as ConstructorParameters<typeof LinkResolver>),
    ),
  )
  /** The most used tags, in alphabetical order. */
  frequentTags = $derived(
    [
      ...Map.groupBy(
        this.listing.notes.flatMap(({ tags }) => tags),
        foldCaseAndUnicodeForm,
      ),
    ]
      .sort(([, first], [, second]) => second.length - first.length)
      .slice(0, MAX_TAG_COUNT)
      .map(([key, spellings]) => ({ key, name: spellings[0] ?? key }))
      .sort((first, second) => compareText(first.key, second.key)),
  )

  constructor(signal: AbortSignal) {
    const unsubscribers = [
      subscribeToMainEvent('notes.listed', (listing) => this.#setListing(listing)),
      subscribeToMainEvent('notes.changed', (notes) => this.#updateNotes(notes)),
      subscribeToMainEvent('notes.moved', followNoteMove),
    ]
    signal.addEventListener('abort', () => unsubscribers.forEach((unsubscribe) => unsubscribe()))
    void invokeMain('notes.list', {}).then((result) =>
      this.#setListing(
        result.ok ? result.value : { ...EMPTY_LISTING, isIndexing: false, error: result.message },
      ),
    )
  }

  #setListing(listing: NotebookListing): void {
    this.listing = listing
    const paths = new Set(listing.notes.map(({ path }) => path))
    for (const path of [...this.versions.keys()]) if (!paths.has(path)) this.versions.delete(path)
    for (const { path, version } of listing.notes) this.versions.set(path, version)
  }

  #updateNotes(changedNotes: ListedNote[]): void {
    const changedByPath = new Map(changedNotes.map((note) => [note.path, note]))
    this.listing = {
      ...this.listing,
      notes: this.listing.notes.map((note) => changedByPath.get(note.path) ?? note),
    }
    for (const { path, version } of changedNotes) this.versions.set(path, version)
  }
}

export const notebook = defineCampaignStore((_, signal) => new Notebook(signal))

/** Where an opened note scrolls to: a heading or block, or the text at `offset`. */
type NoteLocation = { subpath: string } | { offset: number; length: number }

interface NoteSelection {
  path: string | null
  location: NoteLocation | null
  isEditing: boolean
  /** True if the note was just created. Its name field is selected on mount. */
  isNew: boolean
  /** The paths that Back returns to, most recent last. */
  history: string[]
  /** The search text of the Notes screen. `#tag` filters by that tag. */
  query: string
  /** The directories that are expanded in the tree. */
  expandedPaths: Record<string, boolean>
}

export const noteSelection = defineCampaignState<NoteSelection>(() => ({
  path: null,
  location: null,
  isEditing: false,
  isNew: false,
  history: [],
  query: '',
  expandedPaths: {},
}))

/** Keeps the selection, the history and the expanded directories on what moved from `path` to `newPath`. */
export function followNoteMove({ path, newPath }: NoteMove): void {
  const rebasePath = (oldPath: string): string =>
    isWithin(oldPath, path) ? newPath + oldPath.slice(path.length) : oldPath
  Object.assign(noteSelection, {
    path: noteSelection.path && rebasePath(noteSelection.path),
    history: noteSelection.history.map(rebasePath),
    isNew: false,
  })
  referencePaneState.rebaseNotePaths(rebasePath)
  Object.assign(noteSelection.expandedPaths, {
    [newPath]: noteSelection.expandedPaths[path],
    [getDirectory(newPath)]: true,
  })
}

/** Selects the note at `path` on the Notes screen, and expands its directories. */
export function showNote(
  path: string,
  { location = null, isNew = false }: Partial<NoteSelection> = {},
): void {
  if (dialogs.current) dialogs.close()
  navigateTo('notes')
  if (noteSelection.path !== null && noteSelection.path !== path)
    noteSelection.history.push(noteSelection.path)
  Object.assign(noteSelection, { path, location, isNew, isEditing: isNew })
  for (const { index } of path.matchAll(/\//g)) noteSelection.expandedPaths[path.slice(0, index)] = true
}
