import * as z from 'zod'
import { createNameSchema, idSchema } from '../util/field-schemas'

export const gameIdSchema = z.enum(['esper', 'psi'])

/** A campaign's identifying fields. A separate module, so that launch does not build the full schema. */
export const campaignHeaderSchema = z.object({
  id: idSchema,
  name: createNameSchema('A campaign’s name'),
  game: gameIdSchema,
})
