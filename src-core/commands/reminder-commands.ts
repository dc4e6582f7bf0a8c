import * as z from 'zod'
import { requirePlan } from '../encounter/planned-combatants'
import { defineCommand } from '../engine/command-context'
import { planSchema } from '../model/plan'
import { reminderSchema } from '../model/reminder'
import { requireEncounter } from '../queries/selectors'
import { throwUserError } from '../util/errors'
import { idSchema } from '../util/field-schemas'

export const reminderCommands = {
  'reminder.add': defineCommand('board', reminderSchema.omit({ id: true }), (context, { round, text }) => {
    const encounter = requireEncounter(context.draft)
    if (round <= encounter.round)
      throwUserError(
        `Round ${round} has already begun. Choose round ${encounter.round + 1} or later.`,
        'round',
      )
    const id = context.generateId()
    encounter.reminders.push({ id, round, text })
    context.createdIds.push(id)
    return `Set a reminder for round ${round}`
  }),

  /** Dismisses a reminder that has appeared, or cancels one that has not. */
  'reminder.remove': defineCommand('board', z.object({ id: idSchema }), (context, input) => {
    const encounter = requireEncounter(context.draft)
    const { round } =
      encounter.reminders.find(({ id }) => id === input.id) ??
      throwUserError('That reminder is already gone.')
    encounter.reminders = encounter.reminders.filter(({ id }) => id !== input.id)
    return `Remove the reminder for round ${round}`
  }),

  'plan.setReminders': defineCommand(
    'prep',
    planSchema.pick({ reminders: true }).extend({ planId: idSchema }),
    (context, { planId, reminders }) =>
      `Edit ${Object.assign(requirePlan(context.draft, planId), { reminders }).name}`,
  ),
}
