import type { Patch } from 'immer'
import { applyPatches } from './apply-patches'
import type { Campaign } from './campaign'

/** Returns the patched state. `campaign` is not mutated. */
export const applyCampaignPatches = (campaign: Campaign, patches: readonly Patch[]): Campaign =>
  applyPatches(campaign, patches)

/**
 * Owns a campaign state and applies patches to it. A changed character is assigned into the existing `characters`
 * record, which avoids copying thousands of entries for each hit. Every other object is replaced, never mutated.
 */
export class MutableCampaign {
  #current: Campaign
  #roster: Pick<Campaign, 'characters'>
  #characterNamesVersion = Symbol()

  /** Takes ownership of `campaign.characters`. */
  constructor(campaign: Campaign) {
    this.#current = campaign
    this.#roster = { characters: campaign.characters }
  }

  /** The next `applyPatches` may mutate its `characters`. Use `copyState` for a value that must not change. */
  get current(): Campaign {
    return this.#current
  }

  /** A wrapper of `current.characters` whose identity changes exactly when a patch changes a character. */
  get roster(): Pick<Campaign, 'characters'> {
    return this.#roster
  }

  /** Changes when a character may have been added, removed or renamed, but not for an edit of another field. */
  get characterNamesVersion(): symbol {
    return this.#characterNamesVersion
  }

  /** Returns a state that later patches do not affect. */
  copyState(): Campaign {
    return { ...this.#current, characters: { ...this.#current.characters } }
  }

  /** Calls `persist` once `patches` are known to apply. If they do not, or it throws, the state is unchanged. */
  applyPatches(patches: readonly Patch[], persist?: () => void): void {
    const { characters } = this.#current
    const isCharacterPatch = ({ path }: Patch): boolean => path[0] === 'characters'
    // Adding or deleting a character copies the record instead.
    const isInPlace =
      patches.some(isCharacterPatch) &&
      patches.every((patch) => !isCharacterPatch(patch) || patch.path.length > 2)
    const changedCharacters = Object.fromEntries(
      (isInPlace ? patches.filter(isCharacterPatch) : []).map(({ path: [, id = ''] }) => [
        id,
        characters[id],
      ]),
    ) as Campaign['characters']
    const patched = applyCampaignPatches(
      isInPlace ? { ...this.#current, characters: changedCharacters } : this.#current,
      patches,
    )
    persist?.()
    const haveNamesChanged = isInPlace
      ? Object.entries(changedCharacters).some(([id, { name }]) => patched.characters[id]?.name !== name)
      : patched.characters !== characters
    if (haveNamesChanged) this.#characterNamesVersion = Symbol()
    this.#current = isInPlace
      ? { ...patched, characters: Object.assign(characters, patched.characters) }
      : patched
    if (isInPlace || patched.characters !== characters)
      this.#roster = { characters: this.#current.characters }
  }
}
