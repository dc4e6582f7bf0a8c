import type { CommandContext } from '../engine/command-context'
import { recordEvent } from '../engine/record-event'
import { clockEvents } from '../log/clock-events'
import type { Id } from '../model/character'
import type { Clock, ClockChange, ClockInput, PlannedClock } from '../model/clock'
import { computeClockState, isClockFull, listRunningClocks } from '../queries/clocks'
import { requireEncounter } from '../queries/selectors'
import { throwUserError } from '../util/errors'

export function assertClockKind({ game }: CommandContext, kind: Clock['kind']): void {
  if (kind === 'task' && !game.hasTasks) throwUserError(`${game.name} has no tasks. Use a clock.`)
}

/** Logs `change`, and indexes it in the clock's history. */
export function recordClockChange(context: CommandContext, clock: Clock, change: ClockChange): void {
  const revisionId = context.generateId()
  const { sequence } = recordEvent(
    context,
    clockEvents[clock.kind].create({ clockId: clock.id, revisionId, ...change }, { secret: !clock.isPublic }),
  )
  clock.history[revisionId] = { sequence, ...change }
}

/** Creates or edits the clock `id`. A `progress` that differs from the current one replaces the progress so far. */
export function saveClock(
  context: CommandContext,
  { id = context.generateId(), scope, progress, publicLabel, ...fields }: ClockInput,
  plannedClockId?: Id,
): Clock {
  const { clocks } = context.draft
  const { kind, goal } = fields
  assertClockKind(context, kind)
  const previous = clocks[id]
  if (previous && previous.kind !== kind) throwUserError(`A ${previous.kind} cannot become a ${kind}.`)
  if (kind === 'clock' && progress !== undefined && progress > goal)
    throwUserError(`Progress ${progress} is more than the clock’s ${goal} segments.`, 'progress')
  const isProgressChanged =
    progress !== undefined && progress !== (previous && computeClockState(previous).progress)
  const encounterId = scope === 'scene' ? requireEncounter(context.draft).id : null
  const sortIndex = Object.keys(clocks).length + 1
  clocks[id] ??= {
    ...fields,
    id,
    sortIndex,
    encounterId,
    history: {},
    ...(plannedClockId && { plannedClockId }),
  }
  const clock = Object.assign(clocks[id], fields, { encounterId })
  delete clock.isArchived
  if (publicLabel) clock.publicLabel = publicLabel
  else delete clock.publicLabel
  recordClockChange(context, clock, { goal, ...(isProgressChanged && { progress }) })
  return clock
}

/** Creates a plan's clocks, except any that is running and not full, with the same `plannedClockId` or name. */
export function startPlannedClocks(context: CommandContext, plannedClocks: readonly PlannedClock[]): void {
  const unfinishedClocks = listRunningClocks(context.draft).filter((clock) => !isClockFull(clock))
  for (const { id: plannedClockId, skill, ...fields } of plannedClocks) {
    const isRunning = unfinishedClocks.some(
      (clock) =>
        clock.kind === fields.kind && (clock.name === fields.name || clock.plannedClockId === plannedClockId),
    )
    if (!isRunning) saveClock(context, { ...fields, progress: 0 }, plannedClockId)
  }
}
