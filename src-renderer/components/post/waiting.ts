import type { CopySubject } from '@core/ipc/post'
import {
  type AwaitedDecision,
  describeDecisions,
  describeRollDecisions,
  formatDecision,
} from '@core/log/decisions'
import type { AwaitedRoll } from '@core/model/awaited-roll'
import { listAwaitedRolls } from '@core/queries/awaited-rolls'
import { getDisplayName } from '@core/queries/selectors'
import { listWaitingTurns } from '@core/queries/waiting-turns'
import type { Attachment } from 'svelte/attachments'
import { campaignState } from '../../stores/campaign.svelte'
import { sendCommandOrToast } from '../../stores/commands.svelte'
import { dialogs } from '../../stores/dialogs.svelte'
import { getGameView } from '../../stores/game-view'

/** A waiting turn, or one roller of an awaited roll. */
interface WaitingRow {
  key: string
  title: string
  origin: Pick<AwaitedRoll, 'startedAt' | 'encounterId' | 'round'>
  decisions: AwaitedDecision[]
  /** The private message that asks a player for the dice. */
  messageSource?: CopySubject
  beginAnswer: () => unknown
  cancelWait: () => unknown
}

/** Lists the rows of the Awaited list, oldest first. */
export function listWaitingRows(): WaitingRow[] {
  const { game, campaign } = campaignState
  const turnRows = listWaitingTurns(campaign).map((turn): WaitingRow => {
    const decisions = describeDecisions(campaign, turn, getGameView().listPendingDecisions)
    const waitId = turn.wait.id
    return {
      key: waitId,
      title:
        decisions.map(formatDecision).join(', ') || `${getDisplayName(campaign, turn.characterId)}’s turn`,
      origin: turn.wait,
      decisions,
      beginAnswer: () => sendCommandOrToast('wait.resume', { waitId }),
      cancelWait: () => sendCommandOrToast('wait.cancel', { waitId }),
    }
  })
  const rollRows = listAwaitedRolls(campaign).flatMap((awaitedRoll) =>
    describeRollDecisions(game, campaign, awaitedRoll).map((decision): WaitingRow => ({
      key: `${awaitedRoll.id}:${decision.character.id}`,
      title: formatDecision(decision),
      origin: awaitedRoll,
      decisions: [decision],
      messageSource: decision.character.isPc
        ? { kind: 'awaitedRoll', awaitedRollId: awaitedRoll.id, characterId: decision.character.id }
        : undefined,
      beginAnswer: async () =>
        dialogs.open((await import('./AwaitedRollDialog.svelte')).default, {
          awaitedRollId: awaitedRoll.id,
          decision,
        }),
      cancelWait: () => sendCommandOrToast('awaitedRoll.cancel', { awaitedRollId: awaitedRoll.id }),
    })),
  )
  return [...turnRows, ...rollRows].sort((first, second) =>
    first.origin.startedAt.localeCompare(second.origin.startedAt),
  )
}

/** The mounted buttons that submit an open roll form and wait for its die. */
const waitControls = new Set<HTMLElement>()

/** Makes `beginWait` click `control`, so that the roll in an unsent form is not lost. */
export const markWaitShortcutTarget: Attachment<HTMLElement> = (control) => {
  waitControls.add(control)
  return () => void waitControls.delete(control)
}

export const canBeginWait = (): boolean => waitControls.size > 0 || campaignState.turn !== null

export function beginWait(): void {
  // The last one mounted, so that a dialog's form takes precedence over the board's.
  const control = [...waitControls].at(-1)
  if (control) control.click()
  else void sendCommandOrToast('wait.begin', {})
}
