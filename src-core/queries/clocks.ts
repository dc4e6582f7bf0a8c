import type { Campaign } from '../model/campaign'
import type { Id } from '../model/character'
import type { Clock } from '../model/clock'

export interface ClockState {
  goal: number
  progress: number
}

export type ClockSummary = Omit<Clock, 'history'> & ClockState

type ClockSource = Pick<Campaign, 'clocks' | 'activeEncounterId'>

/** Folds `clock.history` in log order, up to and including `maxSequence`. */
export function computeClockState(clock: Clock, maxSequence = Infinity): ClockState {
  const entries = Object.values(clock.history)
    .filter(({ sequence }) => sequence <= maxSequence)
    .sort((first, second) => first.sequence - second.sequence)
  const state = { goal: clock.goal, progress: 0 }
  for (const { goal, progress, gain = 0 } of entries) {
    state.goal = goal ?? state.goal
    const maxProgress = clock.kind === 'task' ? Infinity : state.goal
    state.progress = Math.min(maxProgress, Math.max(0, (progress ?? state.progress) + gain))
  }
  return state
}

/** Returns the clock's state just after the history entry `entryId`, or null if there is no such entry. */
export function findClockStateAfter(clock: Clock | undefined, entryId: Id): ClockState | null {
  const entry = clock?.history[entryId]
  return entry ? computeClockState(clock, entry.sequence) : null
}

export const isClockFull = ({ goal, progress }: ClockState): boolean => progress >= goal

/** Returns undefined if the clock is archived, or belongs to an encounter that is not on the board. */
export function findRunningClock(campaign: ClockSource, clockId: Id | null): ClockSummary | undefined {
  const clock = campaign.clocks[clockId ?? '']
  if (!clock || clock.isArchived) return undefined
  if (clock.encounterId !== null && clock.encounterId !== campaign.activeEncounterId) return undefined
  const { history, ...fields } = clock
  return { ...fields, ...computeClockState(clock) }
}

/** Lists the running clocks, oldest first. */
export const listRunningClocks = (campaign: ClockSource): ClockSummary[] =>
  Object.keys(campaign.clocks)
    .flatMap((clockId) => findRunningClock(campaign, clockId) ?? [])
    .sort((first, second) => first.sortIndex - second.sortIndex)

/**
 * Returns the label that players read. All player-visible text must get a clock's label from here. A shown task with
 * no `publicLabel` is labelled by its name; a clock never is.
 */
export function getPublicClockLabel({
  kind,
  name,
  isPublic,
  publicLabel,
}: Pick<Clock, 'kind' | 'name' | 'isPublic' | 'publicLabel'>): string {
  const neutralLabel = `a ${kind}`
  return isPublic ? publicLabel || (kind === 'task' ? name : neutralLabel) : neutralLabel
}

/** As `getPublicClockLabel`, for a heading or the start of a sentence. Only the neutral label is capitalized. */
export const getPublicClockTitle = (clock: Parameters<typeof getPublicClockLabel>[0]): string =>
  getPublicClockLabel(clock).replace(/^a (clock|task)$/, 'A $1')

export interface PublicClock {
  name: string
  current: number
  max: number
}

/** Lists the running clocks that players see. */
export const listPublicClocks = (campaign: ClockSource): PublicClock[] =>
  listRunningClocks(campaign)
    .filter(({ isPublic }) => isPublic)
    .map((clock) => ({ name: getPublicClockTitle(clock), current: clock.progress, max: clock.goal }))
