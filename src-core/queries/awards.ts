import type { Character } from '../model/character'
import type { TrackSpec } from '../model/game-definition'
import { formatCount, formatSigned } from '../util/text'
import { getTrackValue } from './selectors'

/** The spec of the `awarded` track, which every game has: the total of the points that the GM has awarded. */
export const awardedTrackSpec: TrackSpec = {
  amountLabel: 'points awarded',
  formatPrivateChange: ({ character, delta, value }) =>
    `${character.name}: ${formatCount(value, 'point')} earned (${formatSigned(delta)})`,
}

export const getAwardedPoints = (character: Pick<Character, 'tracks'>): number =>
  getTrackValue(character, 'awarded')
