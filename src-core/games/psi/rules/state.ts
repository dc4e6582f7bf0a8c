import { getTrackValue } from '../../../queries/selectors'
import type { Attribute } from '../constants'
import type { Psychic } from '../types'

type PsychicState = Pick<Psychic, 'sheet' | 'tracks'>

export const getCurrentPsi = (psychic: PsychicState): number =>
  Math.max(0, psychic.sheet.psi - getTrackValue(psychic, 'burned'))

/** Returns the value that an attribute check uses. For Psi, that is the current value after burns. */
export const getAttributeValue = (psychic: PsychicState, attribute: Attribute): number =>
  attribute === 'psi' ? getCurrentPsi(psychic) : psychic.sheet[attribute]

export const formatPsi = (psychic: PsychicState): string =>
  `Psi ${getCurrentPsi(psychic)}/${psychic.sheet.psi}`

export const WOUND_BANDS = ['Light wound', 'Serious wound', 'Major wound']

/** Returns the highest band whose threshold `wounds` has reached, or null below `lightWound`. */
export const findWoundBand = (wounds: number, lightWound: number): string | null =>
  WOUND_BANDS.findLast((_, index) => wounds >= lightWound * (index + 1)) ?? null
