import type { Campaign } from '../model/campaign'
import type { LogEvent } from '../model/event'
import type { PlayedNight } from '../model/played-night'
import { maskSecretNames, type SecretNameSource } from './secret-names'

type PlayedNights = Pick<Campaign, 'playedNights'>

/** Lists the played nights, oldest first. */
export const listPlayedNights = ({ playedNights }: PlayedNights): PlayedNight[] =>
  Object.values(playedNights).sort((first, second) => first.firstSequence - second.firstSequence)

export const findActiveNight = ({ playedNights }: PlayedNights): PlayedNight | undefined =>
  Object.values(playedNights).find(({ endedAt }) => endedAt === null)

/** An inserted event has a fractional `sequence`, and belongs to the night of the event that it follows. */
export const isEventInNight = (night: PlayedNight, { sequence }: Pick<LogEvent, 'sequence'>): boolean =>
  sequence >= night.firstSequence && Math.floor(sequence) <= (night.lastSequence ?? Infinity)

/** Returns undefined for an event that was recorded while no night was in progress. */
export const findNightOfEvent = (
  { playedNights }: PlayedNights,
  event: Pick<LogEvent, 'sequence'>,
): PlayedNight | undefined => Object.values(playedNights).find((night) => isEventInNight(night, event))

const countNightsUpTo = (nights: readonly PlayedNight[], { firstSequence }: PlayedNight): number =>
  nights.filter((night) => night.firstSequence <= firstSequence).length

/** The title that players read while the GM has given none: `Game night 3`, counted in order of play. */
export const getDefaultNightTitle = ({ playedNights }: PlayedNights, night: PlayedNight): string =>
  `Game night ${countNightsUpTo(Object.values(playedNights), night)}`

/** The only label of a night that players get. */
export const getPublicNightTitle = (campaign: PlayedNights & SecretNameSource, night: PlayedNight): string =>
  maskSecretNames(campaign, night.publicTitle ?? '') || getDefaultNightTitle(campaign, night)

/** The GM's own name for a night, with a part number if its prepared night was played before. GM-only. */
export function getNightName(
  campaign: Pick<Campaign, 'playedNights' | 'gameNights'>,
  night: PlayedNight,
): string {
  const name =
    campaign.gameNights[night.gameNightId]?.name ?? night.formerName ?? getDefaultNightTitle(campaign, night)
  const parts = Object.values(campaign.playedNights).filter(
    ({ gameNightId }) => gameNightId === night.gameNightId,
  )
  const partNumber = countNightsUpTo(parts, night)
  return partNumber > 1 ? `${name}, part ${partNumber}` : name
}
