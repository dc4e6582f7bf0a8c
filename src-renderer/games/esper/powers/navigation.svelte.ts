import type { AttackBuild } from '@core/games/esper/sheet'
import type { Id } from '@core/model/character'
import { defineCampaignState } from '../../../stores/campaign-scope.svelte'
import { sendCommandOrToast } from '../../../stores/commands.svelte'
import { dialogs } from '../../../stores/dialogs.svelte'
import { navigateTo } from '../../../stores/preferences.svelte'

interface PowersNavigation {
  tab: 'builder' | 'book' | 'tables'
  characterId: Id | null
  attackId: Id | null
  effectId: Id | null
  /** The effect that was just created. Its name field is selected on mount. */
  newEffectId: Id | null
  /** Unsaved new attacks, by character id. */
  drafts: Record<Id, AttackBuild>
}

/** The selected tab and records of the Powers screen. */
export const powersNavigation = defineCampaignState<PowersNavigation>(() => ({
  tab: 'builder',
  characterId: null,
  attackId: null,
  effectId: null,
  newEffectId: null,
  drafts: {},
}))

/** Creates an effect with status `proposed`, and selects it in the price book. */
export async function createProposedEffect(name: string): Promise<void> {
  const id = (await sendCommandOrToast('esper.saveEffect', { name: name.trim() || 'New effect' }))
    ?.createdIds[0]
  if (id) Object.assign(powersNavigation, { tab: 'book', effectId: id, newEffectId: id })
}

export function openBuilder(characterId: Id, attackId: Id | null): void {
  dialogs.close()
  navigateTo('powers')
  Object.assign(powersNavigation, { tab: 'builder', characterId, attackId })
}
