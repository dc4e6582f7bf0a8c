import type { Id } from '@core/model/character'
import { defineCampaignState } from './campaign-scope.svelte'
import { navigateTo } from './preferences.svelte'

/** The plan or game night that the Prep screen shows. `isNew` focuses its name field. */
export const prepSelection = defineCampaignState<{ id: Id | null; isNew: boolean }>(() => ({
  id: null,
  isNew: false,
}))

export function showInPrep(id: Id | undefined, isNew = false): void {
  if (!id) return
  navigateTo('prep')
  Object.assign(prepSelection, { id, isNew })
}
