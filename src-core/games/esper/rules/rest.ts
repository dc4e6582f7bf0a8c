import { throwUserError } from '../../../util/errors'
import type { Esper } from '../types'
import { getHealthState } from './health'

/** Parses the `dailyHealing` ruling: `Physical`, or a fixed number of HP. */
export function parseDailyHealing(text: string): 'physical' | number {
  const value = text.trim().toLowerCase()
  if (value === 'physical') return value
  return /^\d{1,3}$/.test(value)
    ? Number(value)
    : throwUserError('HP healed in a day must be “Physical”, or a whole number from 0 to 999.')
}

/** The HP that `dayCount` days of rest heal, before the limit of maximum HP. The dead do not heal. */
export function computeRestHealing(esper: Esper, dayCount: number, dailyHealing: string): number {
  if (getHealthState(esper) === 'dead') return 0
  const healingPerDay = parseDailyHealing(dailyHealing)
  return dayCount * (healingPerDay === 'physical' ? esper.sheet.physical : healingPerDay)
}
