import type { Breakdown } from '../dice/breakdown'
import type { Campaign } from '../model/campaign'
import type { Character, Condition, Id } from '../model/character'
import type { Encounter, Turn } from '../model/encounter'
import type { CharacterRef } from '../model/event'
import type { GameTypeMap } from '../model/game-definition'
import { throwUserError } from '../util/errors'
import { normalizeForSearch } from '../util/text'

export const getActiveEncounter = <T extends GameTypeMap>(campaign: Campaign<T>): Encounter<T> | null =>
  campaign.activeEncounterId === null ? null : (campaign.encounters[campaign.activeEncounterId] ?? null)

export const requireEncounter = <T extends GameTypeMap>(campaign: Campaign<T>): Encounter<T> =>
  getActiveEncounter(campaign) ?? throwUserError('No encounter is on the board. Start one first.')

/** Finds a roster character, or an instance in the active encounter. */
export const findCharacter = <T extends GameTypeMap>(
  campaign: Campaign<T>,
  characterId: Id,
): Character<T['sheet']> | undefined =>
  getActiveEncounter(campaign)?.instances[characterId] ?? campaign.characters[characterId]

export const requireCharacter = <T extends GameTypeMap>(
  campaign: Campaign<T>,
  characterId: Id,
): Character<T['sheet']> =>
  findCharacter(campaign, characterId) ?? throwUserError('That character is no longer in the campaign.')

export const getDisplayName = (campaign: Campaign, characterId: Id): string =>
  getActiveEncounter(campaign)?.labels[characterId] ?? findCharacter(campaign, characterId)?.name ?? 'Someone'

/** Returns the public name in effect: a player character has none. */
export const getPublicName = ({ role, publicName }: Character): string | undefined =>
  (role === 'npc' && publicName) || undefined

/** Returns a character's public name, numbered as in the active encounter, or undefined if it has none. */
export function findPublicLabel(campaign: Campaign, characterId: Id): string | undefined {
  const character = findCharacter(campaign, characterId)
  const publicName = character && getPublicName(character)
  if (!publicName) return undefined
  const publicLabel = getActiveEncounter(campaign)?.publicLabels?.[characterId]
  return publicLabel?.name === publicName ? publicLabel.label : publicName
}

/** `getDisplayName` for anything that players read. */
export const getDisplayNameForPlayers = (campaign: Campaign, characterId: Id): string =>
  findPublicLabel(campaign, characterId) ?? getDisplayName(campaign, characterId)

/** True if a combatant or plan member is hidden or in reserve. */
export const isHiddenFromPlayers = (combatant?: { hidden: boolean; reserve: boolean }): boolean =>
  Boolean(combatant?.hidden || combatant?.reserve)

/** Pass `character` if it is at hand: each lookup in a draft goes through several proxies. */
export function createCharacterRef(
  campaign: Campaign,
  characterId: Id,
  character = requireCharacter(campaign, characterId),
): CharacterRef {
  const encounter = getActiveEncounter(campaign)
  const publicName = character.publicName && findPublicLabel(campaign, characterId)
  return {
    id: characterId,
    name: encounter?.labels[characterId] ?? character.name,
    ...(publicName && { publicName }),
    isPc: character.role === 'pc',
    // A combatant removed before players saw it stays hidden: its conditions still expire and are logged.
    hidden:
      isHiddenFromPlayers(encounter?.combatants[characterId]) ||
      encounter?.provisionalNames[characterId] !== undefined,
  }
}

/** Returns the off-turn action if there is one, and otherwise the active encounter's turn. */
export const getCurrentTurn = <T extends GameTypeMap>(campaign: Campaign<T>): Turn<T['turnState']> | null =>
  campaign.offTurnAction ?? getActiveEncounter(campaign)?.turn ?? null

export const getTrackValue = ({ tracks }: Pick<Character, 'tracks'>, track: string): number =>
  tracks[track] ?? 0

export const hasConditionFlag = (character: Character, flag: 'skipsTurn' | 'cannotDodge'): boolean =>
  Object.values(character.conditions).some((condition) => condition[flag])

/** A condition counts once: a secret one is ignored while a public one has the same name. */
export function filterEffectiveConditions(conditions: readonly Condition[]): Condition[] {
  return conditions.filter(
    ({ name, secret }) =>
      !secret ||
      !conditions.some(
        (other) => !other.secret && normalizeForSearch(other.name) === normalizeForSearch(name),
      ),
  )
}

export const listEffectiveConditions = ({ conditions }: Pick<Character, 'conditions'>): Condition[] =>
  filterEffectiveConditions(Object.values(conditions))

/** Returns the modifiers that a character's conditions add to its targets. */
export const getConditionModifiers = (character: Character): Breakdown =>
  listEffectiveConditions(character)
    .filter(({ modifier }) => modifier !== 0)
    .map(({ name, modifier, secret }) => ({ label: name, value: modifier, ...(secret && { secret }) }))

export const getDefaultSide = ({ role }: Character): string => (role === 'pc' ? 'Party' : 'Foes')

/** The player characters who are present. */
export const listPresentPlayerCharacters = (characters: Record<Id, Character>): Character[] =>
  Object.values(characters).filter(({ role, isAbsent, template }) => role === 'pc' && !isAbsent && !template)
