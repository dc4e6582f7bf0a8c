import * as z from 'zod'
import { conditionSchema } from '../../../model/character'
import { characterRefSchema } from '../../../model/event'
import { positionSchema } from '../../../model/map'
import { AREA_SHAPES } from '../../../queries/map-geometry'
import {
  breakdownSchema,
  createIntegerSchema,
  createStringSchema,
  formulaRollSchema,
  idSchema,
  modifierSchema,
  rollSchema,
} from '../../../util/field-schemas'
import { HEALTH_STATES, MAP_LIMITS, SUGGESTION_PLAUSIBILITIES } from '../constants'
import { attackBuildSchema } from '../sheet'

/** An action as the GM declares it. */
export const declarationSchema = z.object({
  kind: z.enum(['attack', 'use', 'weapon']),
  build: attackBuildSchema,
  /** An index into `sheet.weapons`. Used only if `kind` is `weapon`. */
  weaponIndex: createIntegerSchema('The weapon', 0, 999).default(0),
  targetIds: z.array(idSchema).max(500).default([]),
  /** The shape and position of the area on the map. Null is a circle around the first target. */
  areaPlacement: z
    .object({ shape: z.enum(AREA_SHAPES), point: positionSchema })
    .nullable()
    .default(null),
  /** True if the GM allows targets that are out of range or outside the area. */
  waivesMapLimits: z.boolean().default(false),
  /** Overrides the total cost of range, area and effects. */
  costOverride: createIntegerSchema('A price', 0, 999).nullable().default(null),
  modifier: modifierSchema.default(0),
  dodgeModifier: modifierSchema.default(0),
  /** Targets whom the GM denies a dodge. */
  dodgeDeniedIds: z.array(idSchema).default([]),
  /** The text of a use of power, a mental order or a Suggestion. */
  description: createStringSchema('A description', 2000).default(''),
  /** True if a use of power needs an accuracy roll. */
  requiresRoll: z.boolean().default(false),
  suggestionPlausibility: z.enum(SUGGESTION_PLAUSIBILITIES).default('ordinary'),
  /** True if the GM confirms that a forced action is simple and uses no active power. */
  isSimple: z.boolean().default(false),
})
export type Declaration = z.infer<typeof declarationSchema>

/** A target's state before the action. Amendments reuse it, since the current state includes the action's own changes. */
const defenderSnapshotSchema = z.object({
  conditionModifiers: breakdownSchema,
  /** Unconscious or dead, so it has no defence of either kind. */
  isDown: z.boolean(),
  /** A condition prevents a physical dodge. */
  cannotDodge: z.boolean(),
  storedPoints: z.number(),
  isControlled: z.boolean(),
  isForewarned: z.boolean(),
})
export type DefenderSnapshot = z.infer<typeof defenderSnapshotSchema>

export const attackTargetSchema = z.object({
  character: characterRefSchema,
  defenderSnapshot: defenderSnapshotSchema,
  /** The terms of the dodge's target number, or null if no dodge is allowed. */
  dodge: breakdownSchema.nullable(),
  armour: z.number(),
  /** The conditions that a hit applies. */
  conditions: z.array(conditionSchema),
  roll: rollSchema.nullable(),
  /** The damage that the target chose to stop with stored points. */
  damageToNegate: z.number(),
  defenceDescription: z.string(),
  /** True once `damageToNegate` has been chosen, even as 0. */
  hasChosenDefence: z.boolean().optional(),
  /** The GM's overrides. */
  hitOverride: z.boolean().nullable(),
  damageOverride: z.number().nullable(),
  waivedMapLimits: z.array(z.enum(MAP_LIMITS)),
})
export type AttackTarget = z.infer<typeof attackTargetSchema>

/** A declaration with the prices and rulings in force when it was made, so that later changes do not affect it. */
export const declaredActionSchema = z.object({
  id: idSchema,
  declaration: declarationSchema,
  name: z.string(),
  cost: breakdownSchema,
  /** `id` may be absent from an entry that was migrated from format 1. */
  effects: z.array(z.object({ id: idSchema.optional(), name: z.string(), isGmOnly: z.boolean() })),
  /** Set if one of the effects became unusable while a roll was pending. */
  blockedReason: z.string().nullable(),
  effectCount: z.number(),
  harmless: z.boolean(),
  reachYards: z.number(),
  accuracy: breakdownSchema,
  /** Who wins a tied opposed roll. */
  tieWinner: z.enum(['defender', 'attacker']),
  /**
   * The Control rulings in force when the action was declared, and that time in minutes since 1970.
   * Null unless it attempts Control.
   */
  controlRulings: z
    .object({ trackLength: z.number(), hitGain: z.number(), missLoss: z.number(), unixMinute: z.number() })
    .nullable(),
  secret: z.boolean(),
  roll: rollSchema.nullable(),
  damageDice: z.string().nullable(),
  damageRoll: formulaRollSchema.nullable(),
  targets: z.array(attackTargetSchema),
})
export type DeclaredAction = z.infer<typeof declaredActionSchema>

export const collapseCheckSchema = z.object({
  targetNumber: breakdownSchema,
  hp: z.number(),
  maxHp: z.number(),
  wasUnconscious: z.boolean(),
  roll: rollSchema.nullable(),
  /** The GM's override of the result. A player character's death requires it. */
  stateOverride: z.enum(HEALTH_STATES).nullable(),
})
export type CollapseCheck = z.infer<typeof collapseCheckSchema>

export const powerRollInputSchema = z.object({
  level: z.number(),
  storedPoints: z.number(),
  /** Null if the GM skipped the roll. */
  roll: rollSchema.nullable(),
  hasBacklash: z.boolean(),
  /** Overrides the pool. Backlash or overflow damage still applies. */
  poolOverride: z.number().nullable(),
  /** True if the GM waives the backlash or overflow damage. */
  isDamageWaived: z.boolean(),
})
export type PowerRollInput = z.infer<typeof powerRollInputSchema>

export const esperTurnStateSchema = z.object({
  character: characterRefSchema,
  /** `off turn` pays from stored points, `no fight` is outside a fight, and `lost` allows only the collapse check. */
  turnMode: z.enum(['turn', 'off turn', 'no fight', 'lost']),
  collapse: collapseCheckSchema.nullable(),
  power: powerRollInputSchema.nullable(),
  actions: z.array(declaredActionSchema),
  /** Set when the combatant falls during the turn. Only `priorActionIds` are then resolved. */
  fall: z.object({ priorActionIds: z.array(idSchema) }).nullable(),
  /** Effects approved for this turn only. */
  improvisedEffectIds: z.array(idSchema),
  /** The points to store at the end of the turn, or null for the maximum. */
  store: z.number().nullable(),
})
export type EsperTurnState = z.infer<typeof esperTurnStateSchema>
