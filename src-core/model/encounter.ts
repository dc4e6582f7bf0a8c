import * as z from 'zod'
import { createNameSchema, createStringSchema, idSchema } from '../util/field-schemas'
import { type Character, characterSchema, type Id } from './character'
import { logEventSchema } from './event'
import type { GameTypeMap } from './game-definition'
import { battleMapSchema } from './map'
import { reminderSchema } from './reminder'

const waitSchema = z.object({
  id: idSchema,
  startedAt: z.string(),
  encounterId: idSchema.nullable(),
  round: z.number(),
  /** The last used sequence in the range reserved for late events. Null if no action had begun. */
  sequence: z.number().nullable(),
  /** True if the actor's end-of-turn damage and condition expiry have yet to be applied. */
  isTurnEndPending: z.boolean(),
})

export const turnSchema = z.object({
  characterId: idSchema,
  /** The game's stored inputs (rolls and choices), from which `events` are derived. */
  state: z.unknown(),
  events: z.array(z.object({ key: z.string(), event: logEventSchema })),
  /** Present from the first time that the turn waits for an answer. */
  wait: waitSchema.optional(),
})
export type Turn<TurnState = unknown> = Omit<z.infer<typeof turnSchema>, 'state'> & { state: TurnState }

export const waitingTurnSchema = turnSchema.extend({ wait: waitSchema })
export type WaitingTurn<TurnState = unknown> = Turn<TurnState> & { wait: z.infer<typeof waitSchema> }

/** For a named character, the combatant id equals the character id. */
const combatantSchema = z.object({
  id: idSchema,
  side: createNameSchema('A side'),
  hidden: z.boolean(),
  /** A reserve is hidden from players, and takes no turn until it arrives. */
  reserve: z.boolean(),
  /** Members of a group share an initiative and act one after another. */
  groupId: idSchema.nullable(),
  /** Null while the app waits for a typed die. */
  initiative: z.number().nullable(),
  joinIndex: z.number(),
  /** A turn that was begun and then delayed. */
  delayedTurn: turnSchema.nullable(),
})
export type Combatant = z.infer<typeof combatantSchema>

/** An encounter's label for players. Its `name` is GM-only. */
export const publicTitleSchema = createStringSchema('A title for players').trim()

/** For each combatant that players have seen under a public name, its label for them. */
const publicLabelsSchema = z.record(
  idSchema,
  z.object({
    /** The public name that `label` was numbered from. */
    name: z.string(),
    label: z.string(),
    /** The campaign's `eventCount` when the public name was removed. */
    endSequence: z.number().optional(),
  }),
)

export const encounterSchema = z.object({
  id: idSchema,
  name: createNameSchema('An encounter’s name'),
  publicTitle: publicTitleSchema.optional(),
  startedAt: z.string(),
  /** The plan that it was started from. */
  planId: idSchema.optional(),
  /** 0 until the first round begins. */
  round: z.number(),
  /** False for a scene, and true for a fight. */
  hasTurnOrder: z.boolean(),
  turnOrder: z.array(idSchema),
  combatants: z.record(idSchema, combatantSchema),
  /** Copies of templates, which own their sheets. */
  instances: z.record(idSchema, characterSchema),
  /**
   * `labels` and `lastTurnRound` are kept after a combatant is removed, so that it returns with its label and no second
   * turn.
   */
  labels: z.record(idSchema, z.string()),
  lastTurnRound: z.record(idSchema, z.number()),
  formerLabels: z.array(z.string()),
  publicLabels: publicLabelsSchema.optional(),
  /** The base names of combatants that players have never seen. Each is numbered when it first becomes visible. */
  provisionalNames: z.record(idSchema, z.string()),
  /** The last turn that players saw end. Their window stays on it while someone hidden acts. */
  lastPublicTurn: z.object({ combatantId: idSchema, round: z.number() }).nullable(),
  turn: turnSchema.nullable(),
  map: battleMapSchema,
  /** A reminder is displayed from its round on, until it is removed. */
  reminders: z.array(reminderSchema),
})
export type Encounter<T extends GameTypeMap = GameTypeMap> = Omit<
  z.infer<typeof encounterSchema>,
  'instances' | 'turn'
> & {
  instances: Record<Id, Character<T['sheet']>>
  turn: Turn<T['turnState']> | null
}

export const completedEncounterSchema = z.object({
  id: idSchema,
  name: z.string(),
  publicTitle: publicTitleSchema.optional(),
  startedAt: z.string(),
  endedAt: z.string(),
  roundCount: z.number(),
  publicLabels: publicLabelsSchema.optional(),
  /** True if it ended with no turn order, and nobody had a turn in it. */
  isScene: z.boolean().optional(),
  planId: idSchema.optional(),
})
