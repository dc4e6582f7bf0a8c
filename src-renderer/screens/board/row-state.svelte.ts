import type { Character, Id } from '@core/model/character'
import type { Combatant } from '@core/model/encounter'
import { untrack } from 'svelte'
import { campaignState } from '../../stores/campaign.svelte'
import { selection } from '../../stores/selection.svelte'

/** The reactive state of one turn order row. */
export class TurnOrderRowState {
  character: Character | undefined = $state.raw()
  combatant: Combatant | undefined = $state.raw()
  label = $state('')
  isCurrent = $state(false)
  isSelected = $state(false)
}

/**
 * Maintains a state object for each visible row, and returns its getter. A row that read the campaign directly
 * would be rechecked after every command, whereas these objects notify only on their own changes.
 */
export function createRowStates(): (characterId: Id) => TurnOrderRowState {
  const rowStates: Record<Id, TurnOrderRowState> = {}
  const getRowState = (characterId: Id): TurnOrderRowState =>
    (rowStates[characterId] ??= new TurnOrderRowState())
  $effect.pre(() => {
    const { encounter, characters } = campaignState
    const { visibleIds, ids } = selection
    untrack(() => {
      for (const characterId of visibleIds) {
        const rowState = getRowState(characterId)
        rowState.character = encounter?.instances[characterId] ?? characters[characterId]
        rowState.combatant = encounter?.combatants[characterId]
        rowState.label = encounter?.labels[characterId] ?? rowState.character?.name ?? ''
        rowState.isCurrent = encounter?.turn?.characterId === characterId
        rowState.isSelected = ids.includes(characterId)
      }
    })
  })
  return getRowState
}
