import * as z from 'zod'
import { createIntegerSchema, createNameSchema, createStringSchema, idSchema } from '../util/field-schemas'
import { plannedClockSchema } from './clock'
import { publicTitleSchema } from './encounter'
import { battleMapSchema } from './map'
import { reminderSchema } from './reminder'

/** Game nights, plans and plan members are listed by `sortIndex`. */
export const gameNightSchema = z.object({
  id: idSchema,
  sortIndex: z.number(),
  name: createNameSchema('A game night’s name'),
  notes: createStringSchema('Notes', 100_000),
})

export const planMemberSchema = z.object({
  id: idSchema,
  sortIndex: z.number(),
  characterId: idSchema,
  count: createIntegerSchema('The count', 1, 500),
  side: createNameSchema('A side'),
  hidden: z.boolean(),
  reserve: z.boolean(),
  grouped: z.boolean(),
})
export type PlanMember = z.infer<typeof planMemberSchema>

/** A planned encounter. Starting it also adds the player characters who are present. */
export const planSchema = z.object({
  id: idSchema,
  sortIndex: z.number(),
  name: createNameSchema('An encounter’s name'),
  publicTitle: publicTitleSchema.optional(),
  notes: createStringSchema('Notes', 100_000),
  gameNightId: idSchema.nullable(),
  members: z.record(idSchema, planMemberSchema),
  map: battleMapSchema,
  /** False for a scene, and true for a fight. */
  hasTurnOrder: z.boolean(),
  clocks: z.array(plannedClockSchema).max(50, 'A plan has 50 clocks and tasks at most.'),
  reminders: z.array(reminderSchema).max(50, 'A plan has 50 reminders at most.'),
  /** The game's own data, if the GM has set any, such as forecast tactics. */
  gameData: z.unknown().optional(),
})
export type Plan = z.infer<typeof planSchema>
