import type { UiAction } from '../../../stores/actions'
import { navigateTo } from '../../../stores/preferences.svelte'
import { referencePaneState, type ReferenceTab } from '../../../stores/reference-pane.svelte'

export const REFERENCE_TABS: { tab: ReferenceTab; name: string }[] = [
  { tab: 'statBlock', name: 'Stat block' },
  { tab: 'notes', name: 'Notes' },
  { tab: 'map', name: 'Map' },
]

function showTab(tab: ReferenceTab): void {
  navigateTo('board')
  if (tab === 'statBlock') referencePaneState.showStatBlock(null)
  else referencePaneState.tab = tab
}

export const listReferenceActions = (): UiAction[] => [
  ...REFERENCE_TABS.map(({ tab, name }) => ({
    id: `reference.${tab}`,
    name: `Reference pane: ${name}`,
    run: () => showTab(tab),
  })),
  {
    id: 'reference.maximize',
    name: 'Fill the board with the reference pane, or stop',
    run: () => (navigateTo('board'), (referencePaneState.isMaximized = !referencePaneState.isMaximized)),
  },
]
