import * as z from 'zod'
import {
  assetNameSchema,
  createIntegerSchema,
  createNameSchema,
  createStringSchema,
  idSchema,
  modifierSchema,
} from '../util/field-schemas'

export type Id = string

/** A condition's duration, before it is converted to an expiry in an encounter. */
export const durationSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('removed') }),
  z.object({ type: z.literal('rounds'), rounds: createIntegerSchema('Rounds', 1, 999) }),
  /** A boundary of `combatantId`'s next turn, or of the bearer's if it is null. */
  z.object({ type: z.enum(['start', 'end']), combatantId: idSchema.nullable() }),
])
export type Duration = z.infer<typeof durationSchema>

const conditionRulesSchema = z.object({
  name: createNameSchema('A condition’s name'),
  modifier: modifierSchema,
  skipsTurn: z.boolean(),
  cannotDodge: z.boolean(),
  /** Dealt to its bearer at the end of each of the bearer's turns. */
  damage: createIntegerSchema('Damage per turn', 0, 999).optional(),
})

export const conditionKindSchema = conditionRulesSchema.extend({ duration: durationSchema })
export type ConditionKind = z.infer<typeof conditionKindSchema>

export const conditionSchema = conditionRulesSchema.extend({
  id: idSchema,
  secret: z.boolean(),
  /** The character whose attack applied it. */
  sourceId: idSchema.optional(),
  /** Identifies a condition that a game's rule applies, such as the psi game's `stunned`, whatever its name. */
  ruleId: idSchema.optional(),
  /** A boundary of `combatantId`'s turn in `round`, or the end of that round if `combatantId` is null. */
  expiry: z
    .object({
      encounterId: idSchema,
      round: z.number(),
      boundary: z.enum(['start', 'end']),
      combatantId: idSchema.nullable(),
    })
    .nullable(),
})
export type Condition = z.infer<typeof conditionSchema>

/** The character fields that both games share. */
export const profileSchema = z.object({
  name: createNameSchema('A name'),
  /** What players call an NPC until it is revealed. Empty or undefined if they know `name`. */
  publicName: createStringSchema('A public name').trim().optional(),
  /** True if `publicName` is a disguise, so that `name` is masked neither in typed text nor in earlier encounters. */
  isRealNameKnown: z.boolean().optional(),
  role: z.enum(['pc', 'npc']),
  /** True for a template, which is added to an encounter as instances, and is never changed by play. */
  template: z.boolean(),
  /** An absent player character is not added to new encounters. */
  isAbsent: z.boolean(),
  rollMode: z.enum(['typed', 'app']),
  playerName: createStringSchema('A player’s name').optional(),
  faction: createStringSchema('A faction'),
  tags: z.array(createNameSchema('A tag')).max(50, 'A character has 50 tags at most.'),
  notes: createStringSchema('Notes', 100_000),
  secretNotes: createStringSchema('Secret notes', 100_000),
  portrait: assetNameSchema.nullable(),
})
export type Profile = z.infer<typeof profileSchema>

export const characterSchema = profileSchema.extend({
  id: idSchema,
  sheet: z.unknown(),
  /** Counters that play changes, such as wounds, stored points and burned Psi. A missing track is 0. */
  tracks: z.record(z.string().regex(/^[a-z]+(:[a-z0-9-]+)?$/), z.number().int().nonnegative()),
  conditions: z.record(idSchema, conditionSchema),
})
export type Character<Sheet = unknown> = Omit<z.infer<typeof characterSchema>, 'sheet'> & { sheet: Sheet }
