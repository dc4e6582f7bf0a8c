import { formatRecentLabel } from '@core/ipc/recent-label'
import { listMapActions } from '../components/map/actions'
import { listPostActions } from '../components/post/actions'
import { invokeMain } from '../lib/ipc-client'
import { isEmptyDefaultField } from '../lib/text-field'
import { listBoardActions, listTurnActions } from '../screens/board/actions'
import { listLogActions } from '../screens/log/actions'
import { listNoteActions } from '../screens/notes/actions'
import { listPrepActions } from '../screens/prep/actions'
import { listRosterActions } from '../screens/roster/actions'
import type { UiAction } from '../stores/actions'
import { campaignState } from '../stores/campaign.svelte'
import { campaignLifecycle } from '../stores/campaign-scope.svelte'
import { dismissLastCommandNotices, unwrapOrToast } from '../stores/commands.svelte'
import { dialogs } from '../stores/dialogs.svelte'
import { getGameView } from '../stores/game-view'
import { palette } from '../stores/palette.svelte'
import { navigateTo, preferencesStore } from '../stores/preferences.svelte'
import { flushPendingInput, hasUndoableInput } from '../stores/text-input'
import { toasts } from '../stores/toasts.svelte'
import { listHelpActions } from './help/actions'
import KeysDialog from './KeysDialog.svelte'
import NewCampaignDialog from './NewCampaignDialog.svelte'
import { listNightActions } from './night/actions'
import { listPlayerWindowActions } from './player-window/actions'
import { listScreens } from './screens'
import { listStorageActions } from './storage/actions'

export async function undoOrRedoStep(direction: 'undo' | 'redo'): Promise<void> {
  flushPendingInput()
  const response = await unwrapOrToast(invokeMain(direction, {}))
  if (!response) return
  if (direction === 'undo') dismissLastCommandNotices()
  toasts.show({ text: `${direction === 'undo' ? 'Undone' : 'Redone'}: ${response.label}` })
  // The board also shows sheets and log entries, so undoing a change to one does not navigate away from it.
  const { screen } = response
  if (screen !== 'sheet' && screen !== 'entry') navigateTo(screen)
  else if (preferencesStore.screen !== 'board') navigateTo(screen === 'sheet' ? 'roster' : 'log')
}

/** Undoes or redoes typing if the focused text field has any, and otherwise a campaign command. */
function handleUndoRedo(direction: 'undo' | 'redo'): unknown {
  const field = document.activeElement
  // The note editor has its own history, which `execCommand` does not reach.
  const editorContent = field?.shadowRoot?.activeElement
  if (editorContent instanceof HTMLElement && editorContent.isContentEditable) {
    const inputType = direction === 'undo' ? 'historyUndo' : 'historyRedo'
    return editorContent.dispatchEvent(new InputEvent('beforeinput', { inputType, cancelable: true }))
  }
  const isTyping = hasUndoableInput(field) && !isEmptyDefaultField(field)
  return isTyping ? document.execCommand(direction) : campaignLifecycle.isOpen && undoOrRedoStep(direction)
}

const listAppActions = (): UiAction[] => [
  { id: 'palette', name: 'Find anything', run: () => palette.open() },
  { id: 'keys', name: 'Keyboard shortcuts: show or change keys', run: () => dialogs.open(KeysDialog, {}) },
  { id: 'undo', name: 'Undo', run: () => handleUndoRedo('undo') },
  { id: 'redo', name: 'Redo', run: () => handleUndoRedo('redo') },
  { id: 'campaign.new', name: 'New campaign', run: () => dialogs.open(NewCampaignDialog, {}) },
  {
    id: 'campaign.open',
    name: 'Open a campaign',
    run: () => unwrapOrToast(invokeMain('campaign.open', { directory: null })),
  },
  ...preferencesStore.current.recent.map((entry, index, entries) => ({
    id: `recent.${index}`,
    name: `Open ${formatRecentLabel(entry, entries)}`,
    isEnabled: () => !campaignLifecycle.isOpen || entry.folder !== campaignState.directory,
    run: () => unwrapOrToast(invokeMain('campaign.open', { directory: entry.folder })),
  })),
  ...(['system', 'dark', 'light'] as const).map((theme) => ({
    id: `theme.${theme}`,
    name: `Use the ${theme} theme`,
    run: () => preferencesStore.update({ theme }),
  })),
  ...listStorageActions(),
  ...listHelpActions(),
]

const listCampaignActions = (): UiAction[] => [
  ...listBoardActions(),
  ...getGameView().listActions(),
  { id: 'secret', name: 'Roll in secret, or stop', run: () => campaignState.toggleSecret() },
  ...listScreens().map(({ id, name }) => ({
    id: `screen.${id}`,
    name: `Go to ${name}`,
    run: () => navigateTo(id),
  })),
  ...listNightActions(),
  ...listMapActions(),
  ...listPlayerWindowActions(),
  ...listRosterActions(),
  ...listPrepActions(),
  ...listNoteActions(),
  ...listLogActions(),
  ...listPostActions(),
  {
    id: 'campaign.close',
    name: 'Close the campaign',
    run: () => unwrapOrToast(invokeMain('campaign.close', {})),
  },
]

/** Builds each group only when it is reached, so that a turn's shortcut does not wait for the other actions. */
export function* iterateActions(): Generator<UiAction> {
  if (campaignLifecycle.isOpen) {
    yield* listTurnActions()
    yield* listCampaignActions()
  }
  yield* listAppActions()
}

export const listAllActions = (): UiAction[] => [...iterateActions()]
