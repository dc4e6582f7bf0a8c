import type { Id } from '@core/model/character'
import type { CommandInput } from '@core/runtime/engine-registry'
import { normalizeForSearch } from '@core/util/text'
import { campaignState } from '../stores/campaign.svelte'
import { searchCharacters } from '../stores/character-search'
import { sendCommandOrToast } from '../stores/commands.svelte'
import type { MenuOption } from '../ui/option'

function parseCountPrefix(query: string, defaultCount: number): { name: string; count: number } {
  const [, countText, name = query] = /^(\d+)\s+(.*)$/.exec(query) ?? []
  return { name: name.trim(), count: countText ? Number(countText) : defaultCount }
}

/** Offers to create a default NPC for a name that is not in the roster, as a template if the count exceeds 1. */
export function listNewNpcOptions(
  query: string,
  defaultCount: number,
  addCharacter: (characterId: Id, count: number) => unknown,
): MenuOption[] {
  const { name, count } = parseCountPrefix(query, defaultCount)
  if (
    !/\p{L}/u.test(name) ||
    searchCharacters(name, 1).some(
      (character) => normalizeForSearch(character.name) === normalizeForSearch(name),
    )
  )
    return []
  async function createAndAddNpc(): Promise<void> {
    const [characterId] =
      (
        await sendCommandOrToast('character.create', {
          profile: { name, template: count > 1 },
          sheet: { ...campaignState.game.improvisedSheetFields },
        })
      )?.createdIds ?? []
    if (characterId) addCharacter(characterId, count)
  }
  return [
    {
      name: `New NPC: ${count > 1 ? `${count} × ` : ''}${name}`,
      hint: 'average, no power',
      run: createAndAddNpc,
    },
  ]
}

/** Lists the roster characters that match a query such as `thug` or `4 thug`. */
export function listRosterOptions(
  query: string,
  defaultCount: number,
  limit: number,
  canAdd: (characterId: Id, count: number) => boolean,
  addCharacter: (characterId: Id, count: number) => unknown,
): MenuOption[] {
  const { name, count } = parseCountPrefix(query, defaultCount)
  const findAddable = (searchText: string): ReturnType<typeof searchCharacters> =>
    searchCharacters(searchText, limit, ({ id }) => canAdd(id, count))
  const nameMatches = findAddable(name)
  // Fall back to the singular form of `name`.
  return (nameMatches.length > 0 ? nameMatches : findAddable(name.replace(/e?s$/i, ''))).map(
    ({ id, name, sheet }) => ({
      name: count === 1 ? `Add ${name}` : `Add ${count} × ${name}`,
      hint: campaignState.game.formatSummary(sheet),
      run: () => addCharacter(id, count),
    }),
  )
}

type JoinSettings = Omit<CommandInput<'combatant.join'>, 'characterId'>

export const createJoinHandler =
  (settings: JoinSettings) =>
  (characterId: Id, count: number): unknown =>
    sendCommandOrToast('combatant.join', { ...settings, count, characterId })

export const listJoinOptions = (query: string, settings: JoinSettings, limit: number): MenuOption[] =>
  listRosterOptions(
    query,
    settings.count ?? 1,
    limit,
    (characterId, count) => count > 1 || !campaignState.encounter?.combatants[characterId],
    createJoinHandler(settings),
  )
