import type { Id } from '@core/model/character'
import { defineCampaignStore } from './campaign-scope.svelte'
import { navigateTo } from './preferences.svelte'
import { rosterFilter } from './roster-filter.svelte'

/** The roster's selected characters. A single selection shows its stat block, or its sheet if `isEditing`. */
class RosterSelection {
  characterIds: Id[] = $state.raw([])
  /** True if the character was just created. Its name field is selected on mount. */
  isNew = $state(false)
  isEditing = $state(false)

  select(characterIds: Id[], isNew = false): void {
    Object.assign(this, { characterIds, isNew })
    this.isEditing ||= isNew
  }
}

export const rosterSelection = defineCampaignStore(() => new RosterSelection())

export function showCharacter(characterIds: Id | Id[], isNew = false): void {
  navigateTo('roster')
  rosterFilter.clear()
  rosterSelection.select([characterIds].flat(), isNew)
}
