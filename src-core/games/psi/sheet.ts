import * as z from 'zod'
import { weaponSchema } from '../../model/weapon'
import { createIntegerSchema, createNameSchema, idSchema } from '../../util/field-schemas'
import { capitalizeWord } from '../../util/text'
import { ATTRIBUTES, createRatingRecord, TALENTS } from './constants'
import { MAX_SCORE } from './rules/score'

const skillSchema = z.object({
  name: createNameSchema('A skill’s name'),
  /** Includes control: `20 [16]` is stored as 36. */
  score: createIntegerSchema('A skill’s score', 0, MAX_SCORE),
  attribute: z.enum(ATTRIBUTES),
})
export type Skill = z.infer<typeof skillSchema>

const powerSchema = z.object({ name: createNameSchema('A power’s name'), talent: z.enum(TALENTS) })
export type Power = z.infer<typeof powerSchema>

const psiWeaponSchema = weaponSchema.extend({ addsEffectDie: z.boolean() })
export type PsiWeapon = z.infer<typeof psiWeaponSchema>

export const sheetSchema = z.object({
  ...createRatingRecord([...ATTRIBUTES, ...TALENTS], (key) =>
    createIntegerSchema(capitalizeWord(key), 0, 40),
  ),
  lightWound: createIntegerSchema('The light-wound threshold', 1, 999),
  /** True if the character does not know of their Psi, which is then hidden from players. */
  unaware: z.boolean(),
  skills: z.array(skillSchema).max(200),
  powers: z.array(powerSchema).max(200),
  armour: createIntegerSchema('Armour', 0, 999),
  weapons: z.array(psiWeaponSchema).max(200),
})
export type Sheet = z.infer<typeof sheetSchema>

export const gameDataSchema = z.object({
  /** The burns since each character's last after-effects, keyed by character id and then by event id. */
  owedBurns: z.record(
    idSchema,
    z.record(idSchema, z.object({ sequence: z.number(), actionId: idSchema, count: z.number() })),
  ),
})
export type PsiGameData = z.infer<typeof gameDataSchema>
