import { listProposalCodes } from '@core/export/proposal-code'
import { isTextField } from '../lib/text-field'
import { campaignLifecycle } from '../stores/campaign-scope.svelte'
import { getGameView } from '../stores/game-view'
import { palette } from '../stores/palette.svelte'
import { toasts } from '../stores/toasts.svelte'

/** Text with this many characters besides its proposals is still inserted into the focused field. */
const MIN_TRANSCRIPT_LENGTH = 1000

/** Opens the review if the pasted text has a player's proposal. Listens in the capture phase, before any field. */
export function handleProposalPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  const codes = listProposalCodes(text)
  if (codes.length === 0 || (event.target as Element).matches('[data-proposal-field]')) return
  const isTranscript = text.length - codes.join('').length > MIN_TRANSCRIPT_LENGTH
  if (!isTranscript || !isTextField(event.target)) {
    event.preventDefault()
    event.stopPropagation()
  }
  const playerKit = campaignLifecycle.isOpen ? getGameView().playerKit : undefined
  if (!playerKit)
    return toasts.show({
      text: 'That is a player’s proposal. Open its esper campaign, and paste it again.',
      tone: 'warning',
    })
  palette.isOpen = false
  void playerKit.openProposalReview(text)
}
