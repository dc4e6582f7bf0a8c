import type { Id } from '@core/model/character'
import { compareByName } from '@core/queries/characters'
import { findCharacter, getDisplayName, requireCharacter } from '@core/queries/selectors'
import { formatList } from '@core/util/text'
import { sliceRange } from '../lib/range'
import { campaignState } from './campaign.svelte'
import { defineCampaignStore } from './campaign-scope.svelte'
import { getGameView } from './game-view'

/** The combatants that board commands apply to. Defaults to the current turn's character. */
class Selection {
  #selectedIds: Id[] = $state.raw([])

  /** The rows of the turn order: the combatants, or the player characters if no encounter is active. */
  visibleIds: Id[] = $derived(campaignState.encounter?.turnOrder ?? this.#partyIds)

  ids: Id[] = $derived.by(() => {
    const selectedIds = this.#selectedIds.filter((characterId) => this.visibleIds.includes(characterId))
    const fallbackId = campaignState.turn?.characterId ?? this.visibleIds[0]
    return selectedIds.length > 0 || !fallbackId ? selectedIds : [fallbackId]
  })

  /** The most recently selected id. */
  activeId: Id | undefined = $derived(this.ids.at(-1))
  names: string = $derived(
    formatList(this.ids.map((characterId) => getDisplayName(campaignState.campaign, characterId))),
  )

  /** The label of the `activeId` character's off-turn action. */
  offTurnActionLabel: string = $derived(
    getGameView().getOffTurnActionLabel(findCharacter(campaignState.campaign, this.activeId ?? '')),
  )

  canAct: boolean = $derived(
    this.activeId !== undefined &&
      !campaignState.game.getHealth(requireCharacter(campaignState.campaign, this.activeId)).isDown,
  )

  get #partyIds(): Id[] {
    const members = Object.values(campaignState.characters).filter(
      ({ role, template }) => role === 'pc' && !template,
    )
    return members.sort(compareByName).map(({ id }) => id)
  }

  select(...characterIds: Id[]): void {
    this.#selectedIds = characterIds
  }

  toggle(characterId: Id): void {
    this.#selectedIds = this.ids.includes(characterId)
      ? this.ids.filter((selectedId) => selectedId !== characterId)
      : [...this.ids, characterId]
  }

  /** Selects the range from the first selected id to `characterId`. */
  extendSelection(characterId: Id): void {
    this.#selectedIds = sliceRange(
      this.visibleIds,
      this.visibleIds.indexOf(this.ids[0] ?? characterId),
      this.visibleIds.indexOf(characterId),
    )
  }

  moveSelection(delta: number, isExtending = false): void {
    const index = this.visibleIds.indexOf(this.activeId ?? '') + delta
    const characterId = isExtending
      ? this.visibleIds[index]
      : this.visibleIds.at(index % this.visibleIds.length)
    if (characterId && isExtending) this.extendSelection(characterId)
    else if (characterId) this.select(characterId)
  }
}

export const selection = defineCampaignStore(() => new Selection())
