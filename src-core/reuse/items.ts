/** A record or a note that can be taken from another campaign, as the GM chooses it. */
export interface ReuseItem {
  key: string
  name: string
  group: string
  /** The keys of the items that it depends on, which are imported with it. */
  neededKeys: string[]
  /** `same` and `clash` mean that the receiving campaign has a version of it. */
  status: 'new' | 'same' | 'clash'
  /** How the two versions of a clash differ. */
  difference?: string
}

export const PLAYER_CHARACTERS_GROUP = 'Player characters'

export const createItemKey = (sectionId: string, id: string): string => `${sectionId}:${id}`

/** Returns `keys` and the keys of everything that they need, at any depth. */
export function addNeededKeys(items: readonly ReuseItem[], keys: Iterable<string>): Set<string> {
  const itemsByKey = new Map(items.map((item) => [item.key, item]))
  const allKeys = new Set(keys)
  // A Set's iterator also visits the keys that are added during the loop.
  for (const key of allKeys)
    for (const neededKey of itemsByKey.get(key)?.neededKeys ?? [])
      if (itemsByKey.has(neededKey)) allKeys.add(neededKey)
  return allKeys
}
