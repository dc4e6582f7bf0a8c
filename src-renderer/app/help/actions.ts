import type { UiAction } from '../../stores/actions'
import { dialogs } from '../../stores/dialogs.svelte'
import AboutDialog from './AboutDialog.svelte'

export const listHelpActions = (): UiAction[] => [
  {
    id: 'help.manual',
    name: 'Open the manual',
    run: async () => dialogs.open((await import('./ManualDialog.svelte')).default, {}),
  },
  { id: 'help.about', name: 'About Backlash', run: () => dialogs.open(AboutDialog, {}) },
]
