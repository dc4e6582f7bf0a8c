import { projectEvent } from '@core/log/projection'
import type { LogEvent } from '@core/model/event'
import { campaignState } from '../../stores/campaign.svelte'
import { sendCommandOrToast } from '../../stores/commands.svelte'
import { toasts } from '../../stores/toasts.svelte'
import { projectGmEntry } from './project-entry'
import { isLiveLogVisible } from './toast-entry'

/** The kinds that the next turn logs unprompted, between a highlight and the GM's key press. */
const SKIPPED_KINDS = ['round', 'move', 'initiative', 'charge', 'payment', 'power', 'reminder', 'end']

const eventsByElement = new WeakMap<Element, LogEvent>()

export const isStarred = ({ id }: LogEvent): boolean => campaignState.eventOverrides[id]?.isStarred ?? false

/** Makes `event` the target of the star key while the focus is inside `element`. */
export const markEntryElement =
  (event: LogEvent) =>
  (element: Element): void =>
    void eventsByElement.set(element, event)

export async function toggleStar(event: LogEvent): Promise<boolean> {
  const input = { encounterId: event.encounterId, eventId: event.id, isStarred: !isStarred(event) }
  return (await sendCommandOrToast('log.setStarred', input)) !== undefined
}

function findFocusedEvent(): LogEvent | undefined {
  for (let element = document.activeElement; element; element = element.parentElement)
    if (eventsByElement.has(element)) return eventsByElement.get(element)
}

/** An entry with a recap count, such as a backlash, is a highlight whatever its kind. */
const isHighlightCandidate = (event: LogEvent): boolean =>
  !SKIPPED_KINDS.includes(event.kind) || Object.values(projectGmEntry(event).recapCounts).some(Boolean)

/** Toggles the star of the focused entry, or else of the board's latest entry that is not routine. */
export async function starCurrentEntry(): Promise<void> {
  const event = findFocusedEvent() ?? campaignState.recentEvents.findLast(isHighlightCandidate)
  if (!event) return toasts.show({ text: 'There is no entry to star yet.' })
  if (!(await toggleStar(event))) return
  const { game, campaign } = campaignState
  const isOmitted = isStarred(event) && !projectEvent(game, 'players', event, campaign)
  if (!isOmitted && isLiveLogVisible()) return
  const label = isOmitted
    ? 'Starred, but secret, so not for the recap'
    : isStarred(event)
      ? 'Starred'
      : 'Unstarred'
  toasts.show({ text: `${label}: ${projectGmEntry(event).text.slice(0, 160)}` })
}
