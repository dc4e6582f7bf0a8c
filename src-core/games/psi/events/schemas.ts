import * as z from 'zod'
import { characterRefSchema, eventOverrideSchema } from '../../../model/event'
import { breakdownSchema, formulaRollSchema, idSchema, rollSchema } from '../../../util/field-schemas'
import { AFTER_EFFECT_STATES } from '../rules/after-effects'
import { actionSchema, attackSchema, naturalsRuleSchema } from '../turn/schema'

const skillResultSchema = z.object({
  outcome: z.enum(['critical', 'success', 'failure', 'fumble']),
  effect: z.number().nullable(),
})

/** The two characters of a contest or a blow, the actor first. */
const sidesSchema = z.tuple([characterRefSchema, characterRefSchema])

/** The fields of every event that is derived from an action. */
const actionEventSchema = z.object({
  actionId: idSchema,
  /** The event's role in the action, one of `ACTION_PARTS`. */
  part: z.string(),
  /** The action's inputs. Only its first event holds them. */
  action: actionSchema.optional(),
  /** True if the action no longer produces this event. It stays in the log, and is excluded from all totals. */
  isVoid: z.boolean().optional(),
  /** The die or burn count before it was retyped from the log. */
  previousTotal: z.number().optional(),
})
export type ActionEventData = z.infer<typeof actionEventSchema>

/** `override` is whether the roll succeeds by the GM's decision, or null if the die decides. */
const d20EventSchema = actionEventSchema.extend({
  character: characterRefSchema,
  roll: rollSchema,
  override: z.boolean().nullable(),
})

const powerRollSchema = d20EventSchema.extend({
  power: z.string(),
  description: z.string(),
  targetNumber: breakdownSchema,
  /** The level that the die reached before and after burning. A successful focus is level 1. */
  rolledLevel: z.number(),
  reachedLevel: z.number(),
  requestedLevel: z.number(),
  burnCount: z.number(),
})

const attackAttemptSchema = z.object({
  character: characterRefSchema,
  name: z.string(),
  roll: rollSchema,
  chance: breakdownSchema,
  result: skillResultSchema,
})

/** The data of each psi event kind, keyed by kind. */
export const psiEventSchemas = {
  skill: d20EventSchema.extend({
    name: z.string(),
    score: z.number(),
    chance: breakdownSchema,
    /** The result before and after control is thrown in. */
    baseResult: skillResultSchema,
    result: skillResultSchema,
    effectDie: z.string(),
    taskId: idSchema.optional(),
    /** True if the effect die applies and has not been rolled. */
    isDieOwed: z.boolean(),
  }),
  passive: actionEventSchema.extend({
    character: characterRefSchema,
    power: z.string(),
    chance: breakdownSchema,
    roll: rollSchema,
    effectBonus: z.number().nullable(),
    result: skillResultSchema,
  }),
  contest: actionEventSchema.extend({
    sides: sidesSchema,
    winner: z.literal([0, 1]).nullable(),
    isOverridden: z.boolean(),
  }),
  effect: actionEventSchema.extend({
    character: characterRefSchema,
    formula: z.string(),
    formulaRoll: formulaRollSchema,
    /** The die's total, at least 0. It is added to the progress of the task `taskId`, if there is one. */
    gain: z.number(),
    taskId: idSchema.nullable(),
  }),
  /** An effect die that is applied as damage. */
  blow: actionEventSchema.extend({
    sides: sidesSchema,
    damage: z.number(),
    /** While the event is void, the GM's correction of it, which applies again if the event is restored. */
    correctionBeforeVoid: eventOverrideSchema.shape.correctedChanges,
  }),
  attack: actionEventSchema.extend(attackSchema.shape).extend({
    character: characterRefSchema,
    attempt: attackAttemptSchema,
    defence: attackAttemptSchema.nullable(),
    isContested: z.boolean(),
    /** Null while the defence is not rolled. */
    isHit: z.boolean().nullable(),
    isOverridden: z.boolean(),
    /** The damage after armour. Null on a miss, and while the damage dice are not rolled. */
    damage: z.number().nullable(),
    /** The totals before they were retyped from the log, keyed by roll name. */
    previousTotals: z.record(z.string(), z.number()).optional(),
  }),
  attribute: d20EventSchema.extend({
    name: z.string(),
    chance: breakdownSchema,
    naturalsRule: naturalsRuleSchema,
  }),
  /** `isLevelOwed` is true if the focus succeeds and the roll for `requestedLevel` is missing. */
  focus: powerRollSchema.extend({ isLevelOwed: z.boolean().optional() }),
  level: powerRollSchema,
  burn: actionEventSchema.extend({
    character: characterRefSchema,
    roll: z.number(),
    burnCount: z.number(),
    adjustedRoll: z.number(),
    /** The Psi after this roll's burns. It determines each burn's value, and is not the sheet's running total. */
    psiLeft: z.number(),
  }),
  /** The after-effects: one Health check for each Psi that was burned. */
  aftermath: z.object({
    character: characterRefSchema,
    roll: rollSchema,
    health: z.number(),
    /** The sizes of consecutive groups of dice. Each die's modifier is the size of its group. */
    groupSizes: z.array(z.number()),
    naturalsRule: naturalsRuleSchema,
    state: z.enum(AFTER_EFFECT_STATES),
    /** The dice before they were retyped. */
    previousFaces: z.string().optional(),
  }),
  rest: z.object({ character: characterRefSchema }),
}

export type PsiEventData = {
  [Kind in keyof typeof psiEventSchemas]: z.infer<(typeof psiEventSchemas)[Kind]>
}
