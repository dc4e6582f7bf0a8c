import * as z from 'zod'
import { idSchema } from '../util/field-schemas'
import { conditionSchema } from './character'

/** A character's name and visibility at the time an event was recorded. */
export const characterRefSchema = z.object({
  id: idSchema,
  name: z.string(),
  /** Replaces `name` for players. */
  publicName: z.string().optional(),
  isPc: z.boolean(),
  hidden: z.boolean(),
})
export type CharacterRef = z.infer<typeof characterRefSchema>

const trackChangeSchema = z.object({
  character: characterRefSchema,
  track: z.string(),
  /** The delta that took effect. */
  delta: z.number(),
  /** The result as the sheet shows it, kept up to date by `recomputeRunningTotals`. */
  value: z.number(),
  /** The requested delta, if it was clamped or voided. */
  requestedDelta: z.number().optional(),
  /** The maximum to which this change may raise the track. */
  limit: z.number().optional(),
  /** True if it only follows from the entry's other changes, as a minion's fall does. */
  isDerived: z.boolean().optional(),
  /** Set on a state, such as dead, that a correction has voided: it applies again at this severity. */
  minSeverity: z.number().optional(),
})
export type TrackChange = z.infer<typeof trackChangeSchema>

const changeSchema = z.union([
  trackChangeSchema,
  z.object({ character: characterRefSchema, condition: conditionSchema, gained: z.boolean() }),
])
export type Change = z.infer<typeof changeSchema>

/** The version of new events. Older ones are upgraded as they are read. */
export const EVENT_VERSION = 2

export const logEventSchema = z.object({
  id: idSchema,
  version: z.number(),
  /** The event's position in the campaign's log. An amended event keeps its id and sequence. */
  sequence: z.number(),
  timestamp: z.string(),
  /** Null outside an encounter. */
  encounterId: idSchema.nullable(),
  round: z.number(),
  kind: z.string(),
  audience: z.enum(['all', 'gm']),
  /** True if `audience` is `'gm'` but players still see the damage and conditions in `changes`. */
  hasPublicEffects: z.boolean().optional(),
  /** The actor comes first. */
  participants: z.array(characterRefSchema),
  data: z.unknown(),
  changes: z.array(changeSchema),
})
export type LogEvent = z.infer<typeof logEventSchema>

/** The GM's later edits to an event: its visibility, its public text and its corrected changes. */
export const eventOverrideSchema = z.object({
  audience: z.enum(['all', 'gm']).optional(),
  publicText: z.string().optional(),
  /** The one player character whose player may be sent the event. `audience` is then `'gm'`. */
  recipient: characterRefSchema.optional(),
  /** True if players read the secret names that were typed in the event's text. */
  showsTypedNames: z.literal(true).optional(),
  /** A starred event is a highlight, which its night's recap includes. */
  isStarred: z.literal(true).optional(),
  /** The event's changes after all corrections. */
  correctedChanges: z.array(changeSchema).optional(),
})
export type EventOverride = z.infer<typeof eventOverrideSchema>

/** Every combatant's health at one time, for the recap's chart. */
export const healthSnapshotSchema = z.array(
  z.object({
    character: characterRefSchema,
    side: z.string(),
    current: z.number(),
    max: z.number(),
    isDown: z.boolean(),
  }),
)
export type HealthSnapshot = z.infer<typeof healthSnapshotSchema>
