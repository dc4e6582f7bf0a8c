import type { Id } from '../model/character'
import { defineEventKind, type EventDescription, type LogContext } from '../model/event-kind'
import { getNightName, getPublicNightTitle } from '../queries/nights'
import { formatStoryDate } from '../util/story-date'
import { formatCount, formatList } from '../util/text'
import type { SharedEventData } from './event-schemas'

/** Players read the night's public title, and only the GM its name. */
function describeNight(campaign: LogContext, nightId: Id, predicate: string): EventDescription {
  const night = campaign.playedNights[nightId]
  if (!night) return { text: `A game night ${predicate}.` }
  return {
    text: `${getPublicNightTitle(campaign, night)} ${predicate}.`,
    privateDescription: { text: `${getNightName(campaign, night)} ${predicate}.` },
  }
}

export const nightStartEvent = defineEventKind<SharedEventData['nightStart']>(
  'nightStart',
  'Game night',
  ({ nightId }, { campaign }) => describeNight(campaign, nightId, 'begins'),
)

export const nightEndEvent = defineEventKind<SharedEventData['nightEnd']>(
  'nightEnd',
  'Game night',
  ({ nightId }, { campaign }) => describeNight(campaign, nightId, 'ends'),
)

export const awardEvent = defineEventKind<SharedEventData['award']>(
  'award',
  'Award',
  ({ characters, points }) => ({
    text: `${formatList(characters.map(({ name }) => name))} ${characters.length > 1 ? 'each earn' : 'earns'} ${formatCount(points, 'point')}.`,
  }),
)

export const storyTimeEvent = defineEventKind<SharedEventData['storyTime']>(
  'storyTime',
  'Story date',
  ({ dayCount, storyDate }) => ({
    text: [
      dayCount > 0 && `${formatCount(dayCount, 'day passes', 'days pass')}.`,
      storyDate && `It is now ${formatStoryDate(storyDate)}.`,
    ]
      .filter(Boolean)
      .join(' '),
  }),
)

export const nightEventKinds = [nightStartEvent, nightEndEvent, awardEvent, storyTimeEvent]
