import { enablePatches, Immer, isDraft, type Patch } from 'immer'
import type { Campaign } from '../model/campaign'
import type { Character, Id } from '../model/character'

type Characters = Campaign['characters']

export interface PatchSet {
  patches: Patch[]
  inverse: Patch[]
}

enablePatches()
// Freezing traverses all 5,000 characters of a large campaign.
const immer = new Immer({ autoFreeze: false })

/** The target of the `characters` proxy. It is a class because Immer does not draft class instances. */
class UndraftedRoster {
  [characterId: Id]: Character
}

/**
 * Creates the draft that one command changes. Each character is drafted separately on first access,
 * because a draft of the whole roster would copy its 5,000 keys on the first write.
 */
export function createCampaignDraft(previousState: Campaign): {
  campaign: Campaign
  getReadonlyCharacters(): Characters
  /** The characters that the command has read or changed. */
  listDraftedIds(): Id[]
  finishPatches(): PatchSet
} {
  const draftsById = new Map<Id, { characters: Characters }>()
  const getCharacterRecord = (characterId: Id): Characters =>
    draftsById.get(characterId)?.characters ?? previousState.characters
  const hasCharacter = (key: Id | symbol): key is Id =>
    typeof key === 'string' && Object.hasOwn(getCharacterRecord(key), key)

  function ensureCharacterDraft(characterId: Id): Characters {
    const original = previousState.characters[characterId]
    // A new character has no earlier value to compare with, so it needs no draft.
    if (!draftsById.has(characterId))
      draftsById.set(
        characterId,
        original ? immer.createDraft({ characters: { [characterId]: original } }) : { characters: {} },
      )
    return getCharacterRecord(characterId)
  }

  const characters = new Proxy(new UndraftedRoster(), {
    get: (_, key) => (hasCharacter(key) ? ensureCharacterDraft(key)[key] : undefined),
    set: (_, characterId: Id, character) =>
      Reflect.set(ensureCharacterDraft(characterId), characterId, character),
    deleteProperty: (_, characterId: Id) =>
      Reflect.deleteProperty(ensureCharacterDraft(characterId), characterId),
    has: (_, key) => hasCharacter(key),
    ownKeys: () =>
      [...new Set([...Object.keys(previousState.characters), ...draftsById.keys()])].filter(hasCharacter),
    getOwnPropertyDescriptor: (_, key) =>
      hasCharacter(key) ? Object.getOwnPropertyDescriptor(ensureCharacterDraft(key), key) : undefined,
  })
  const campaign = immer.createDraft({ ...previousState, characters })

  function getReadonlyCharacters(): Characters {
    if (draftsById.size === 0) return previousState.characters
    const roster = { ...previousState.characters }
    for (const [characterId, record] of draftsById) {
      const character = record.characters[characterId]
      if (character) roster[characterId] = character
      else delete roster[characterId]
    }
    return roster
  }

  function finishPatches(): PatchSet {
    const patchSets: PatchSet[] = []
    const finishDraft = (draft: object): unknown =>
      immer.finishDraft(draft, (patches, inverse) => patchSets.push({ patches, inverse }))
    for (const [characterId, record] of draftsById) {
      const path = ['characters', characterId]
      if (isDraft(record)) finishDraft(record)
      else if (Object.hasOwn(record.characters, characterId))
        patchSets.push({
          patches: [{ op: 'add', path, value: record.characters[characterId] }],
          inverse: [{ op: 'remove', path }],
        })
    }
    finishDraft(campaign)
    return {
      patches: patchSets.flatMap(({ patches }) => patches),
      inverse: patchSets.flatMap(({ inverse }) => inverse),
    }
  }
  return { campaign, getReadonlyCharacters, listDraftedIds: () => [...draftsById.keys()], finishPatches }
}
