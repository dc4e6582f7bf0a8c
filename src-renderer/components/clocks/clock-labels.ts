import type { Clock, PlannedClock } from '@core/model/clock'
import { getPublicClockLabel } from '@core/queries/clocks'

export const GOAL_LABELS: Record<Clock['kind'], string> = { clock: 'Segments', task: 'Total' }
export const DEFAULT_GOALS: Record<Clock['kind'], number> = { clock: 6, task: 20 }

export const SCOPE_OPTIONS: [PlannedClock['scope'], string][] = [
  ['scene', 'This scene'],
  ['campaign', 'The campaign'],
]

/** Names what players read if the label is left blank. */
export const formatLabelPlaceholder = ({ kind, name }: Pick<Clock, 'kind' | 'name'>): string =>
  name || kind === 'clock' ? `Left blank: “${getPublicClockLabel({ kind, name, isPublic: true })}”` : ''
