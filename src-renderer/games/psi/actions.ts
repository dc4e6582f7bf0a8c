import type { UiAction } from '../../stores/actions'
import { sendCommandOrToast } from '../../stores/commands.svelte'
import { dialogs } from '../../stores/dialogs.svelte'
import AfterEffectsDialog from './scene/AfterEffectsDialog.svelte'
import { psiState } from './state.svelte'

export const listPsiActions = (): UiAction[] => [
  {
    id: 'psi.afterEffects',
    name: 'Adrenalin wears off',
    isEnabled: () => psiState.charactersOwingChecks.length,
    run: () => dialogs.open(AfterEffectsDialog, {}),
  },
  {
    id: 'psi.rest',
    name: 'Rest everyone',
    isEnabled: () => psiState.charactersWithBurns.length,
    run: () =>
      sendCommandOrToast('psi.rest', { characterIds: psiState.charactersWithBurns.map(({ id }) => id) }),
  },
]
