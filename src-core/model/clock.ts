import * as z from 'zod'
import { createIntegerSchema, createNameSchema, createStringSchema, idSchema } from '../util/field-schemas'

const MAX_SEGMENTS = 24

/** The fields of a clock that the GM types. */
const clockFieldsSchema = z.object({
  /** A task is a clock that effect dice fill, and whose progress may exceed its `goal`. */
  kind: z.enum(['clock', 'task']),
  name: createNameSchema('A name'),
  /** A clock's number of segments, or a task's total. */
  goal: z.number({ error: 'The segments or total must be a whole number.' }),
  /** True if players see its progress and its public label. */
  isPublic: z.boolean(),
  publicLabel: createStringSchema('A label for players').trim().optional(),
})

const GOAL_SCHEMAS = {
  clock: createIntegerSchema('A clock’s number of segments', 1, MAX_SEGMENTS),
  task: createIntegerSchema('A task’s total', 1, 9999),
}

function validateGoal({ kind, goal }: z.infer<typeof clockFieldsSchema>, context: z.RefinementCtx): void {
  const [issue] = GOAL_SCHEMAS[kind].safeParse(goal).error?.issues ?? []
  if (issue) context.addIssue({ code: 'custom', path: ['goal'], message: issue.message })
}

/** `scene` ends with the encounter that is on the board, and `campaign` runs until it is archived. */
const clockScopeSchema = z.enum(['scene', 'campaign'])

export const clockInputSchema = clockFieldsSchema
  .extend({
    id: idSchema.optional(),
    kind: clockFieldsSchema.shape.kind.default('clock'),
    isPublic: z.boolean().default(false),
    scope: clockScopeSchema.default('campaign'),
    progress: createIntegerSchema('Progress', 0, 999_999).optional(),
  })
  .superRefine(validateGoal)
export type ClockInput = z.infer<typeof clockInputSchema>

/** A clock that a plan creates when it starts. A task's `skill` is used only to display odds. */
export const plannedClockSchema = clockFieldsSchema
  .extend({ id: idSchema, scope: clockScopeSchema, skill: createStringSchema('A skill').optional() })
  .superRefine(validateGoal)
export type PlannedClock = z.infer<typeof plannedClockSchema>

/** One event's change to a clock: a tick or a roll adds `gain`; the GM sets `goal`, and `progress` if it changed. */
export const clockChangeSchema = z.object({
  gain: z.number().optional(),
  goal: z.number().optional(),
  progress: z.number().optional(),
})
export type ClockChange = z.infer<typeof clockChangeSchema>

export const clockSchema = clockFieldsSchema
  .extend({
    id: idSchema,
    sortIndex: z.number(),
    /** The encounter that it runs in, or null for the whole campaign. */
    encounterId: idSchema.nullable(),
    plannedClockId: idSchema.optional(),
    /** True if it was archived. The record is kept, because log entries read its name and visibility. */
    isArchived: z.boolean().optional(),
    /** An index of its events, each with its `sequence` in the log. The progress is folded from it. */
    history: z.record(idSchema, clockChangeSchema.extend({ sequence: z.number() })),
  })
  .superRefine(validateGoal)
export type Clock = z.infer<typeof clockSchema>
