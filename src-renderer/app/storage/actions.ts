import { invokeMain } from '../../lib/ipc-client'
import type { UiAction } from '../../stores/actions'
import { campaignLifecycle } from '../../stores/campaign-scope.svelte'
import { showSavedPath, unwrapOrToast } from '../../stores/commands.svelte'
import { dialogs } from '../../stores/dialogs.svelte'
import ImportItemsDialog from '../reuse/ImportItemsDialog.svelte'
import SavePackDialog from '../reuse/SavePackDialog.svelte'
import BackupsDialog from './BackupsDialog.svelte'

const isCampaignOpen = (): boolean => campaignLifecycle.isOpen

export const listStorageActions = (): UiAction[] => [
  { id: 'backup.list', name: 'Backups', run: () => dialogs.open(BackupsDialog, {}) },
  {
    id: 'storage.exportZip',
    name: 'Save the campaign as a zip',
    isEnabled: isCampaignOpen,
    run: () => showSavedPath(invokeMain('storage.exportZip', {})),
  },
  {
    id: 'reuse.import',
    name: 'Import from another campaign or a pack',
    isEnabled: isCampaignOpen,
    run: () => dialogs.open(ImportItemsDialog, {}),
  },
  {
    id: 'reuse.savePack',
    name: 'Save a pack for another GM',
    isEnabled: isCampaignOpen,
    run: () => dialogs.open(SavePackDialog, {}),
  },
  { id: 'storage.openZip', name: 'Open a zip', run: () => unwrapOrToast(invokeMain('storage.openZip', {})) },
  {
    id: 'storage.saveCopy',
    name: 'Save a copy and play on there',
    isEnabled: isCampaignOpen,
    run: () => showSavedPath(invokeMain('storage.saveCopy', {})),
  },
  {
    id: 'storage.showDirectory',
    name: 'Show the campaign’s folder',
    isEnabled: isCampaignOpen,
    run: () => unwrapOrToast(invokeMain('storage.showDirectory', {})),
  },
]
