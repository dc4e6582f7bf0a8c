import { defineEventKind, type EventContext, type EventDescription } from '../model/event-kind'
import { findClockStateAfter, getPublicClockLabel, getPublicClockTitle, isClockFull } from '../queries/clocks'
import { capitalizeWord } from '../util/text'
import type { SharedEventData } from './event-schemas'

/** Players read a clock's label and progress only while it is public. */
function describeClockChange(
  { clockId, revisionId, gain }: SharedEventData['clock'],
  { campaign }: EventContext,
): EventDescription {
  const clock = campaign.clocks[clockId]
  const state = findClockStateAfter(clock, revisionId)
  if (!clock || !state) return { text: 'The GM sets a clock.' }
  const progressText = `${state.progress} of ${state.goal}`
  const publicLabel = getPublicClockLabel(clock)
  if (gain === undefined) {
    const formatSentence = (label: string): string =>
      `The GM sets the ${clock.kind} “${label}” at ${progressText}.`
    const hasPublicLabel = Boolean(clock.publicLabel) || clock.kind === 'task'
    const publicText = hasPublicLabel
      ? formatSentence(publicLabel)
      : `The GM sets ${publicLabel} at ${progressText}.`
    const formatStorySentence = (label: string): string =>
      `${capitalizeWord(clock.kind)}: ${label} (${progressText}).`
    return {
      text: clock.isPublic ? publicText : `The GM sets ${publicLabel}.`,
      storyExportText: clock.isPublic && hasPublicLabel ? formatStorySentence(publicLabel) : undefined,
      privateDescription: {
        text: formatSentence(clock.name),
        storyExportText: formatStorySentence(clock.name),
      },
    }
  }
  const verb = gain < 0 ? 'goes back' : 'advances'
  const suffix = isClockFull(state) ? `, and is ${clock.kind === 'task' ? 'done' : 'full'}` : ''
  const predicate = `${verb} to ${progressText}${suffix}`
  return {
    text: `${getPublicClockTitle(clock)} ${clock.isPublic ? predicate : verb}.`,
    privateDescription: { text: `${clock.name} ${predicate}.` },
  }
}

/** Keyed by the kind of clock. Only a game with tasks lists `task` among its event kinds. */
export const clockEvents = {
  clock: defineEventKind('clock', 'Clock', describeClockChange),
  task: defineEventKind('task', 'Task', describeClockChange),
}

export const reminderEvent = defineEventKind<SharedEventData['reminder']>(
  'reminder',
  'Reminder',
  ({ text }) => ({ text: `Reminder: ${text}` }),
)
