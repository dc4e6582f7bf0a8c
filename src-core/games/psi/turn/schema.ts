import * as z from 'zod'
import { characterRefSchema } from '../../../model/event'
import {
  breakdownSchema,
  createIntegerSchema,
  createStringSchema,
  formulaRollSchema,
  idSchema,
  modifierSchema,
  rollSchema,
} from '../../../util/field-schemas'
import { ATTRIBUTES } from '../constants'
import { NATURALS_RULES } from '../rules/naturals'

const createIndexSchema = (label: string): z.ZodNumber => createIntegerSchema(label, 0, 999)

const skillRequestSchema = z.object({
  skillIndex: createIndexSchema('The skill'),
  /** A second skill, whose score is averaged with the first. */
  secondSkillIndex: createIndexSchema('The second skill').nullable().default(null),
  modifier: modifierSchema.default(0),
})

const attributeCheckSchema = z.object({
  attribute: z.enum(ATTRIBUTES),
  multiple: createIntegerSchema('The multiple', 1, 10),
})

/** With `attributeCheck`, the opponent answers with it in place of a skill. */
const opponentRequestSchema = skillRequestSchema.extend({
  characterId: idSchema,
  attributeCheck: attributeCheckSchema.optional(),
})
export type OpponentRequest = z.infer<typeof opponentRequestSchema>

/** The roll that the GM requests. Skills and powers are identified by their indexes on the sheet. */
export const rollRequestSchema = z.discriminatedUnion('kind', [
  skillRequestSchema.extend({
    kind: z.literal('skill'),
    opponent: opponentRequestSchema.nullable().default(null),
    /** Makes the roll an attack. If the target defends, it is also the `opponent`. */
    attack: z
      .object({ weaponIndex: createIndexSchema('The weapon'), targetId: idSchema.nullable() })
      .optional(),
    taskId: idSchema.nullable().default(null),
  }),
  attributeCheckSchema.extend({ kind: z.literal('attribute'), modifier: modifierSchema.default(0) }),
  z.object({
    kind: z.literal('use'),
    powerIndex: createIndexSchema('The power'),
    /** 0 for a simple use, which needs only the focus. */
    level: createIntegerSchema('The level', 0, 3),
    description: createStringSchema('A description', 2000).default(''),
  }),
])
export type RollRequest = z.infer<typeof rollRequestSchema>

export type SkillRollRequest = Extract<RollRequest, { kind: 'skill' }>

/** The ruling on a natural 1 or 20 outside skill rolls. */
export const naturalsRuleSchema = z.enum(NATURALS_RULES)

const skillAttemptSchema = z.object({
  character: characterRefSchema,
  name: z.string(),
  score: z.number(),
  modifiers: breakdownSchema,
  roll: rollSchema.nullable(),
  /** True if the character throws in control, the part of `score` above 20. */
  throwsIn: z.boolean(),
  /** Present if the attempt is an attribute check, whose `score` is the attribute times its multiple. */
  attributeNaturalsRule: naturalsRuleSchema.optional(),
})
export type SkillAttempt = z.infer<typeof skillAttemptSchema>

const actionBaseSchema = z.object({
  id: idSchema,
  /** The request that the action was built from. Absent if a migration rebuilt the action. */
  request: rollRequestSchema.optional(),
  secret: z.boolean(),
  naturalsRule: naturalsRuleSchema,
  /** The GM's override of the whole action: whether it succeeds. */
  override: z.boolean().nullable(),
  /** Edits made from the log, keyed by part: overrides of single rolls, and dice and burns before they were retyped. */
  rollOverrides: z.record(z.string(), z.boolean()).optional(),
  previousTotals: z.record(z.string(), z.number()).optional(),
})

/** The optional rolls that follow one side's success. */
const passiveAndEffectRollsSchema = z.object({
  passive: z
    .object({ power: z.string(), chance: breakdownSchema, roll: rollSchema.nullable(), secret: z.boolean() })
    .nullable(),
  effectDie: z.string(),
  usesEffectDie: z.boolean(),
  /** True if the effect die is applied as damage to the other side. */
  dealsDamage: z.boolean().optional(),
  dieRoll: formulaRollSchema.nullable(),
})
export type PassiveAndEffectRolls = z.infer<typeof passiveAndEffectRollsSchema>

/** `armour` and `lightWound` are the target's. */
export const attackSchema = z.object({
  weaponName: z.string(),
  target: characterRefSchema,
  armour: z.number(),
  lightWound: z.number(),
  damageFormula: z.string(),
  damageRoll: formulaRollSchema.nullable(),
})
export type Attack = z.infer<typeof attackSchema>

/** The first side's secondary rolls are fields of the action itself; the second side's are in `opponentRolls`. */
const skillActionSchema = actionBaseSchema.extend(passiveAndEffectRollsSchema.shape).extend({
  kind: z.literal('skill'),
  first: skillAttemptSchema,
  second: skillAttemptSchema.nullable(),
  opponentRolls: passiveAndEffectRollsSchema.optional(),
  attack: attackSchema.optional(),
  controlRule: z.enum(['points', 'band']),
  taskId: idSchema.nullable(),
})
export type SkillAction = z.infer<typeof skillActionSchema>

const attributeActionSchema = actionBaseSchema.extend({
  kind: z.literal('attribute'),
  name: z.string(),
  chance: breakdownSchema,
  roll: rollSchema.nullable(),
})
export type AttributeAction = z.infer<typeof attributeActionSchema>

/** `burnCount` is null until the psychic has chosen it. */
const powerRollInputSchema = z.object({ roll: rollSchema, burnCount: z.number().nullable() }).nullable()

const powerActionSchema = actionBaseSchema.extend({
  kind: z.literal('use'),
  power: z.string(),
  talent: z.object({ label: z.string(), value: z.number() }),
  requestedLevel: z.number(),
  description: z.string(),
  /** The psychic's Psi and owed checks before this action. */
  psi: z.number(),
  owedCheckCount: z.number(),
  focus: powerRollInputSchema,
  level: powerRollInputSchema,
})
export type PowerAction = z.infer<typeof powerActionSchema>

/** A roll's inputs, with copies of the sheet values and rulings that it used, so that later changes do not affect it. */
export const actionSchema = z.discriminatedUnion('kind', [
  skillActionSchema,
  attributeActionSchema,
  powerActionSchema,
])
export type PsiAction = z.infer<typeof actionSchema>

export const turnStateSchema = z.object({ character: characterRefSchema, actions: z.array(actionSchema) })
export type PsiTurnState = z.infer<typeof turnStateSchema>
