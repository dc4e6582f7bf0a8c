import type { Character, Id, Profile } from '../model/character'
import type { GameDefinition } from '../model/game-definition'
import { cloneJson } from '../util/clone'

/** Creates a character with default fields. Player characters default to manual rolls. */
export function createCharacter(
  game: GameDefinition,
  id: Id,
  profile: Partial<Profile>,
  sheet = game.createSheet(),
): Character {
  return {
    id,
    name: '',
    role: 'npc',
    template: false,
    isAbsent: false,
    rollMode: profile.role === 'pc' ? 'typed' : 'app',
    faction: '',
    tags: [],
    notes: '',
    secretNotes: '',
    portrait: null,
    ...profile,
    sheet,
    tracks: {},
    conditions: {},
  }
}

/** Copies a character under a new `id`, without tracks or conditions. */
export const cloneCharacter = (source: Character, id: Id): Character => ({
  ...cloneJson(source),
  id,
  tracks: {},
  conditions: {},
})

export const parseTags = (text: string): string[] => text.split(/[;,\n]/).flatMap((tag) => tag.trim() || [])

// Created on first use, because constructing it adds 10 ms to launch.
let collator: Intl.Collator | undefined

export const compareText = (first: string, second: string): number =>
  (collator ??= new Intl.Collator(undefined, { numeric: true, sensitivity: 'base' })).compare(first, second)

export const compareByName = (first: { name: string }, second: { name: string }): number =>
  compareText(first.name, second.name)
