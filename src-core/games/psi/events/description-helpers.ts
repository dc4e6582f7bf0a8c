import {
  createOverrideDetail,
  type EventContext,
  type EventDescription,
  type EventDetail,
} from '../../../model/event-kind'
import type { ActionEventData } from './schemas'

export const formatOutcome = (isSuccessful: boolean): string => (isSuccessful ? 'success' : 'failure')

/** Describes a roll's overrides: a retyped die, readable by `visibility`, and an overridden result. */
export const describeOverrides = (
  { override = null, previousTotal }: { override?: boolean | null; previousTotal?: number },
  visibility: EventDetail['visibility'] = 'all',
): EventDetail[] => [
  ...(previousTotal === undefined
    ? []
    : [{ ...createOverrideDetail(`retypes the die, which was ${previousTotal}`), visibility }]),
  ...(override === null ? [] : [createOverrideDetail(`rules it a ${formatOutcome(override)}`)]),
]

const VOID_REMARK = ' (No longer counts.)'

const markVoid = ({
  text,
  storyExportText,
}: EventDescription): Pick<EventDescription, 'text' | 'storyExportText'> => ({
  text: text + VOID_REMARK,
  storyExportText: storyExportText && storyExportText + VOID_REMARK,
})

/** Wraps `describe` so that a void event keeps only its text and dice. */
export const wrapVoidable =
  <Data extends ActionEventData>(describe: (data: Data, context: EventContext) => EventDescription) =>
  (data: Data, context: EventContext): EventDescription => {
    const description = describe(data, context)
    if (!data.isVoid) return description
    const { privateDescription, rolls } = description
    return {
      ...markVoid(description),
      privateDescription: privateDescription && { ...privateDescription, ...markVoid(privateDescription) },
      rolls,
    }
  }
