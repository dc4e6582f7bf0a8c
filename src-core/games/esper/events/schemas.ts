import * as z from 'zod'
import { characterRefSchema } from '../../../model/event'
import { breakdownSchema, idSchema, rollSchema } from '../../../util/field-schemas'
import { HEALTH_STATES, MENTAL_MODES, SUGGESTION_PLAUSIBILITIES } from '../constants'
import { effectSchema } from '../price-book/schema'
import {
  attackTargetSchema,
  collapseCheckSchema,
  declaredActionSchema,
  powerRollInputSchema,
} from '../turn/schema'

/** Fields shared by attacks and uses of power. `points` is the total spent, and `damage` the part that bought damage. */
const actionDataSchema = declaredActionSchema
  .pick({ name: true, cost: true, effects: true, accuracy: true, roll: true, damageDice: true })
  .extend({ character: characterRefSchema, description: z.string(), points: z.number(), damage: z.number() })

const hitResultSchema = z.object({
  isHit: z.boolean(),
  /** Whether the target's dodge roll was compared. */
  hasDodgeRoll: z.boolean(),
  /** The damage before defence and armour. */
  rawDamage: z.number(),
  negatedDamage: z.number(),
  /** Stored points spent on defence. */
  spentPoints: z.number(),
  damage: z.number(),
})

const checkRollSchema = z.object({
  character: characterRefSchema,
  name: z.string(),
  /** The number to roll at or under, with its terms. */
  targetNumber: breakdownSchema,
  roll: rollSchema,
})

/** The data of each of the esper game's event kinds, keyed by kind. */
export const eventSchemas = {
  collapse: collapseCheckSchema.extend({ character: characterRefSchema, state: z.enum(HEALTH_STATES) }),
  /** `damage` is the backlash or overflow damage to the esper. */
  power: powerRollInputSchema.extend({ character: characterRefSchema, pool: z.number(), damage: z.number() }),
  charge: z.object({ character: characterRefSchema, remainingPoints: z.number(), pointsToStore: z.number() }),
  payment: z.object({ character: characterRefSchema, points: z.number() }),
  attack: actionDataSchema.extend({
    ...declaredActionSchema.pick({ tieWinner: true, controlRulings: true, damageRoll: true }).shape,
    mode: z.enum(MENTAL_MODES).nullable(),
    /** Present only if `mode` is `suggestion`. */
    suggestionPlausibility: z.enum(SUGGESTION_PLAUSIBILITIES).optional(),
    target: attackTargetSchema.omit({ defenderSnapshot: true, damageToNegate: true }),
    hitResult: hitResultSchema,
  }),
  use: actionDataSchema,
  rest: z.object({ character: characterRefSchema, dayCount: z.number() }),
  check: z.object({
    first: checkRollSchema,
    second: checkRollSchema.nullable(),
    tieWinner: declaredActionSchema.shape.tieWinner,
    /** The GM's override of whether `first` succeeds. */
    successOverride: z.boolean().nullable(),
  }),
  effect: effectSchema
    .pick({ name: true, status: true, size: true, kind: true, power: true, reason: true })
    .extend({
      effectId: idSchema.optional(),
      price: z.number(),
      /** True if the status went from `once` to `approved` with the pricing unchanged. */
      isKept: z.boolean().optional(),
    }),
}

export type EsperEventData = { [Kind in keyof typeof eventSchemas]: z.infer<(typeof eventSchemas)[Kind]> }
