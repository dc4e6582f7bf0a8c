import type { Campaign } from '@core/model/campaign'
import type { Character } from '@core/model/character'
import { throwUserError } from '@core/util/errors'
import { formatList, normalizeForSearch } from '@core/util/text'
import {
  listPlayerCharacters,
  readImageUrl,
  renderPlayerKit,
  requirePlayerKitAdapter,
} from '../session/player-kit'
import type { CampaignStore } from '../storage/store/campaign-store'

/** Finds the player character with the id or name `query`. An exact name takes precedence over a normalized one. */
function requirePlayerCharacter(campaign: Campaign, query: string): Character {
  const playerCharacters = listPlayerCharacters(campaign)
  const exactMatches = playerCharacters.filter(({ id, name }) => id === query || name === query)
  const matches =
    exactMatches.length > 0
      ? exactMatches
      : playerCharacters.filter(({ name }) => normalizeForSearch(name) === normalizeForSearch(query))
  if (matches.length > 1)
    throwUserError(
      `--character "${query}" matches ${matches.length} player characters. Give an id: ${matches.map(({ id }) => id).join(', ')}.`,
    )
  const choices =
    playerCharacters.length > 0
      ? `The campaign has ${formatList(playerCharacters.map(({ name }) => name))}.`
      : 'The campaign has none.'
  return matches[0] ?? throwUserError(`--character must name a player character; got "${query}". ${choices}`)
}

export async function exportPlayerKit(
  { campaign, images }: Pick<CampaignStore, 'campaign' | 'images'>,
  characterQuery: string,
  loadTemplate: () => Promise<string>,
): Promise<string> {
  requirePlayerKitAdapter(campaign)
  const character = requirePlayerCharacter(campaign, characterQuery)
  const portraitUrl = character.portrait && readImageUrl(images.getPath(character.portrait))
  return renderPlayerKit(await loadTemplate(), campaign, character, portraitUrl)
}
