import type { Id } from '@core/model/character'
import { invokeMain } from '../../../lib/ipc-client'
import type { UiAction } from '../../../stores/actions'
import { showSavedPath } from '../../../stores/commands.svelte'
import { dialogs } from '../../../stores/dialogs.svelte'
import { flushPendingInput } from '../../../stores/text-input'

/** Exports the kits of the player characters among `characterIds`, or of all of them if it is null. */
export function exportPlayerKits(characterIds: Id[] | null): Promise<void> {
  flushPendingInput()
  return showSavedPath(invokeMain('kit.export', { characterIds }))
}

/** Opens the review of the proposals in `text`. With empty `text`, the dialog asks for one. */
export async function openProposalReview(text: string): Promise<void> {
  const { default: ProposalDialog } = await import('./ProposalDialog.svelte')
  dialogs.open(ProposalDialog, { text })
}

export const listPlayerKitActions = (): UiAction[] => [
  { id: 'esper.exportKits', name: 'Export all player kits', run: () => exportPlayerKits(null) },
  { id: 'esper.reviewProposal', name: 'Review a player’s proposal', run: () => openProposalReview('') },
]
