import * as z from 'zod'
import { durationSchema } from '../../../model/character'
import {
  createIntegerSchema,
  createNameSchema,
  createStringSchema,
  idSchema,
} from '../../../util/field-schemas'
import { EFFECT_KINDS, EFFECT_SIZES, EFFECT_VISIBILITIES, POWER_CATEGORIES } from '../constants'

export const effectSchema = z.object({
  id: idSchema,
  name: createNameSchema('An effect’s name'),
  description: createStringSchema('A description', 10_000),
  kind: z.enum(EFFECT_KINDS),
  size: z.enum(EFFECT_SIZES),
  /** Used for sorting and generation. It does not restrict who may buy the effect. */
  category: z.enum(POWER_CATEGORIES).nullable(),
  /** The id of the only power that may buy the effect, or null for any. See `power-ids.ts`. */
  powerId: z.string().nullable(),
  /** The name of the power `powerId`, for display only. */
  power: createNameSchema('A power’s name').nullable(),
  /** One of the campaign's condition kinds, or a label with no rules. */
  condition: z
    .union([
      z.object({ kindId: idSchema, duration: durationSchema }),
      z.object({ name: createNameSchema('A condition’s name'), duration: durationSchema }),
    ])
    .nullable(),
  visibility: z.enum(EFFECT_VISIBILITIES),
  /** `once` means approved for one turn. The effect stays in the price book as a precedent. */
  status: z.enum(['proposed', 'approved', 'rejected', 'once']),
  /** Overrides the price that the rulings give for `size`. */
  price: createIntegerSchema('A price', 0, 999).nullable(),
  reason: createStringSchema('A reason', 2000),
  ruledAt: z.string().nullable(),
})
export type Effect = z.infer<typeof effectSchema>

export const powerTableSchema = z.array(createNameSchema('A power’s name')).max(500)

export const priceBookSchema = z.object({
  effects: z.record(idSchema, effectSchema),
  powers: z.record(z.enum(POWER_CATEGORIES), powerTableSchema),
})
export type PriceBook = z.infer<typeof priceBookSchema>
