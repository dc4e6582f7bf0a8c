import * as z from 'zod'
import { weaponSchema } from '../../model/weapon'
import { createIntegerSchema, createNameSchema, createStringSchema, idSchema } from '../../util/field-schemas'
import { MAX_LEVEL, MENTAL_MODES, POWER_CATEGORIES, STATS } from './constants'

/** The range, area, effects and damage that an attack or other power use spends points on. */
export const attackBuildSchema = z.object({
  name: createStringSchema('An attack’s name'),
  range: createIntegerSchema('Range points', 0, 999),
  area: createIntegerSchema('Area points', 0, 999),
  effectIds: z.array(idSchema).max(30, 'An attack has 30 effects at most.'),
  isMental: z.boolean(),
  /** A mode of mental combat, which is bought as one more effect. */
  mode: z.enum(MENTAL_MODES).nullable(),
  /** `rest` spends the remaining pool, `least` the minimum, and a number is a fixed amount. */
  damage: z.union([z.enum(['rest', 'least']), createIntegerSchema('Damage', 0, 999)], {
    error: 'Damage must be a whole number from 0 to 999.',
  }),
})
export type AttackBuild = z.infer<typeof attackBuildSchema>

export const savedAttackSchema = attackBuildSchema.extend({
  id: idSchema,
  name: createNameSchema('An attack’s name'),
})
export type SavedAttack = z.infer<typeof savedAttackSchema>

const skillSchema = z.object({
  name: createNameSchema('A skill’s name'),
  bonus: createIntegerSchema('A skill’s bonus', -99, 99),
  stat: z.enum(STATS),
})
export type Skill = z.infer<typeof skillSchema>

const rangeChartSchema = z.object({
  yardsPerPoint: createIntegerSchema('Yards per point', 1, 9999),
  maxPoints: createIntegerSchema('The most range points', 0, 999),
})
export type RangeChart = z.infer<typeof rangeChartSchema>

export const sheetSchema = z.object({
  physical: createIntegerSchema('Physical', 1, 99),
  mental: createIntegerSchema('Mental', 1, 99),
  social: createIntegerSchema('Social', 1, 99),
  coordination: createIntegerSchema('Coordination', 1, 99),
  level: createIntegerSchema('Level', 0, MAX_LEVEL),
  /** Overrides the default of Physical × 5. */
  maxHp: createIntegerSchema('Maximum HP', 1, 9999).nullable(),
  armour: createIntegerSchema('Armour', 0, 999),
  minion: z.boolean(),
  skills: z.array(skillSchema).max(200),
  power: createStringSchema('A power’s name'),
  /** The id that `Effect.powerId` refers to. Renaming the power keeps it: see `power-ids.ts`. */
  powerId: z.string(),
  powerDescription: createStringSchema('A power’s description', 10_000),
  category: z.enum(POWER_CATEGORIES).nullable(),
  /** The game's term for a power that deals no damage unless the attack buys an effect. */
  harmless: z.boolean(),
  rangeChart: rangeChartSchema.nullable(),
  attacks: z.array(savedAttackSchema).max(200),
  weapons: z.array(weaponSchema).max(200),
})
export type Sheet = z.infer<typeof sheetSchema>
