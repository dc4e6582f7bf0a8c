import type { Campaign } from '../model/campaign'
import type { Id } from '../model/character'
import type { LogEvent } from '../model/event'
import type { PlayedNight } from '../model/played-night'
import { getNightName, getPublicNightTitle, isEventInNight } from '../queries/nights'
import type { Audience } from './projection'

type Nights = Pick<Campaign, 'playedNights' | 'gameNights' | 'secretNames' | 'characters'>

/** A game night, or one date's play outside game nights. */
export interface NightGroup {
  /** The played night's id, or the local date as `YYYY-MM-DD`. */
  id: string
  title: string
  /** The night's date, or '' if `title` is a date. */
  date: string
}

const dateFormat = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' })

function formatLongDate(timestamp: string): string {
  const date = new Date(timestamp)
  return Number.isNaN(date.getTime()) ? 'Undated' : dateFormat.format(date)
}

const padDatePart = (part: number): string => (part < 10 ? `0${part}` : `${part}`)

function getLocalDate(timestamp: string): string {
  const date = new Date(timestamp)
  return `${padDatePart(date.getFullYear())}-${padDatePart(date.getMonth() + 1)}-${padDatePart(date.getDate())}`
}

export const createPlayedNightGroup = (night: PlayedNight, title: string): NightGroup => ({
  id: night.id,
  title,
  date: formatLongDate(night.startedAt),
})

export const createDateGroup = (timestamp: string): NightGroup => ({
  id: getLocalDate(timestamp),
  title: formatLongDate(timestamp),
  date: '',
})

/** Creates a function that returns the night group of each event. It must be called on events in log order. */
export function createNightGroupResolver(
  campaign: Nights,
  audience: Audience,
): (event: LogEvent) => NightGroup {
  const getTitle = audience === 'gm' ? getNightName : getPublicNightTitle
  const nights = Object.values(campaign.playedNights)
  let night: PlayedNight | undefined
  let nightGroup: NightGroup | undefined
  return (event) => {
    if (nightGroup && night && isEventInNight(night, event)) return nightGroup
    const previousDateGroup = night ? undefined : nightGroup
    night = nights.find((candidate) => isEventInNight(candidate, event))
    if (night) return (nightGroup = createPlayedNightGroup(night, getTitle(campaign, night)))
    // An inserted event has a fractional `sequence`, and may have been written on a later date.
    if (
      previousDateGroup &&
      (!Number.isInteger(event.sequence) || previousDateGroup.id === getLocalDate(event.timestamp))
    )
      return previousDateGroup
    return (nightGroup = createDateGroup(event.timestamp))
  }
}

/** Returns the events of one section that are in the night group `nightGroupId`, or all of them if it is undefined. */
export function selectNightGroupEvents(
  campaign: Nights,
  events: readonly LogEvent[],
  nightGroupId: Id | undefined,
): readonly LogEvent[] {
  if (nightGroupId === undefined) return events
  const resolveNightGroup = createNightGroupResolver(campaign, 'gm')
  return events.filter((event) => resolveNightGroup(event).id === nightGroupId)
}
