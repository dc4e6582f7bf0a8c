import * as z from 'zod'
import { assertClockKind, recordClockChange, saveClock } from '../encounter/clocks'
import { requirePlan } from '../encounter/planned-combatants'
import { type CommandContext, defineCommand } from '../engine/command-context'
import type { Id } from '../model/character'
import { type Clock, clockInputSchema } from '../model/clock'
import { planSchema } from '../model/plan'
import { computeClockState, findRunningClock } from '../queries/clocks'
import { throwUserError } from '../util/errors'
import { createIntegerSchema, idSchema } from '../util/field-schemas'

const requireRunningClock = ({ draft }: CommandContext, clockId: Id): Clock =>
  (findRunningClock(draft, clockId) && draft.clocks[clockId]) ??
  throwUserError('That clock is no longer running.')

export const clockCommands = {
  /** Creates a clock or a task, or replaces the fields of the one with `id`. */
  'clock.save': defineCommand('board', clockInputSchema, (context, input) => {
    const { id, kind, name } = saveClock(context, input)
    context.createdIds.push(id)
    return `Set the ${kind} ${name}`
  }),

  /** Adds `delta` to the progress, clamped so that it neither passes the goal nor falls below 0. */
  'clock.tick': defineCommand(
    'board',
    z.object({
      id: idSchema,
      delta: createIntegerSchema('A tick', -9999, 9999).refine(Boolean, 'A tick cannot be 0.'),
    }),
    (context, { id, delta }) => {
      const clock = requireRunningClock(context, id)
      const { goal, progress } = computeClockState(clock)
      const gain = Math.max(-progress, Math.min(delta, Math.max(0, goal - progress)))
      if (gain === 0) throwUserError(`${clock.name} is already at ${progress} of ${goal}.`)
      recordClockChange(context, clock, { gain })
      return `Tick ${clock.name} ${gain > 0 ? 'up' : 'down'}`
    },
  ),

  'clock.setVisibility': defineCommand(
    'board',
    z.object({ id: idSchema, isPublic: z.boolean() }),
    (context, { id, isPublic }) => {
      const clock = requireRunningClock(context, id)
      if (clock.isPublic !== isPublic) {
        clock.isPublic = isPublic
        recordClockChange(context, clock, { goal: clock.goal })
      }
      return `${isPublic ? 'Show' : 'Hide'} the ${clock.kind} ${clock.name}`
    },
  ),

  'clock.archive': defineCommand('board', z.object({ id: idSchema }), (context, { id }) => {
    const clock = requireRunningClock(context, id)
    clock.isArchived = true
    return `Archive the ${clock.kind} ${clock.name}`
  }),

  'plan.setClocks': defineCommand(
    'prep',
    planSchema.pick({ clocks: true }).extend({ planId: idSchema }),
    (context, { planId, clocks }) => {
      for (const { kind } of clocks) assertClockKind(context, kind)
      return `Edit ${Object.assign(requirePlan(context.draft, planId), { clocks }).name}`
    },
  ),
}
