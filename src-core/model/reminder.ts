import * as z from 'zod'
import { createIntegerSchema, createStringSchema, idSchema } from '../util/field-schemas'

/** A GM-only text that appears when `round` begins. */
export const reminderSchema = z.object({
  id: idSchema,
  round: createIntegerSchema('A reminder’s round', 1, 999),
  text: createStringSchema('A reminder', 1000).trim().min(1, 'A reminder cannot be blank.'),
})
