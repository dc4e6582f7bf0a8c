import * as z from 'zod'
import { idSchema } from '../util/field-schemas'
import { awaitedRollSchema } from './awaited-roll'
import { campaignHeaderSchema, type gameIdSchema } from './campaign-header'
import { type Character, characterSchema, conditionKindSchema, type Id } from './character'
import { clockSchema } from './clock'
import {
  completedEncounterSchema,
  type Encounter,
  encounterSchema,
  type Turn,
  turnSchema,
  waitingTurnSchema,
} from './encounter'
import { eventOverrideSchema } from './event'
import type { GameTypeMap } from './game-definition'
import { shownImageSchema } from './handout'
import { gameNightSchema, planSchema } from './plan'
import { playedNightSchema, storyDateSchema } from './played-night'
import { secretNameSchema } from './secret-name'

export type GameId = z.infer<typeof gameIdSchema>

/** The state that both games share. `createGameCampaignSchema` adds a game's own parts. */
export const campaignSchema = campaignHeaderSchema.extend({
  characters: z.record(idSchema, characterSchema),
  /** Running and paused encounters. `activeEncounterId` is the one on the board. */
  encounters: z.record(idSchema, encounterSchema),
  activeEncounterId: idSchema.nullable(),
  completedEncounters: z.record(idSchema, completedEncounterSchema),
  /** An action taken out of turn, or outside an encounter. */
  offTurnAction: turnSchema.nullable(),
  /** Unfinished turns that wait off the board for a player's answer, keyed by `wait.id`. */
  waitingTurns: z.record(idSchema, waitingTurnSchema).optional(),
  /** Rolls outside a turn that wait for their players, keyed by id. */
  awaitedRolls: z.record(idSchema, awaitedRollSchema).optional(),
  gameNights: z.record(idSchema, gameNightSchema),
  /** The night in progress, and those that have ended. */
  playedNights: z.record(idSchema, playedNightSchema),
  /** The current date in the story, if the GM keeps one. */
  storyDate: storyDateSchema.optional(),
  plans: z.record(idSchema, planSchema),
  /** Every clock and task, including those that have ended. */
  clocks: z.record(idSchema, clockSchema),
  conditionKinds: z.record(idSchema, conditionKindSchema),
  rulings: z.record(z.string(), z.union([z.string(), z.number()])),
  /** The game's own campaign data, such as the price book. */
  gameData: z.unknown(),
  eventOverrides: z.record(idSchema, eventOverrideSchema),
  eventCount: z.number(),
  /** For each log section that has left the board, `eventCount` when it last did. */
  lastSequences: z.record(idSchema, z.number()),
  /** For each imported character, hashes of the note lines that each column supplied: the base of the next merge. */
  importedNoteHashes: z.record(idSchema, z.record(z.string(), z.string())).optional(),
  /** The images in the log's handouts. Zips and backups take only the images that the state refers to. */
  shownImages: z.array(shownImageSchema).optional(),
  /** By character id. A record outlasts its character and Reveal, since earlier events stay masked. */
  secretNames: z.record(idSchema, secretNameSchema).optional(),
  healthShownAs: z.enum(['words', 'bars', 'numbers']),
})

export type Campaign<T extends GameTypeMap = GameTypeMap> = Omit<
  z.infer<typeof campaignSchema>,
  'characters' | 'encounters' | 'offTurnAction' | 'rulings' | 'gameData'
> & {
  characters: Record<Id, Character<T['sheet']>>
  encounters: Record<Id, Encounter<T>>
  offTurnAction: Turn<T['turnState']> | null
  rulings: T['rulings']
  gameData: T['gameData']
}
