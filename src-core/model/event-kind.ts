import type { Breakdown } from '../dice/breakdown'
import type { Roll } from '../dice/roll'
import type { Campaign } from './campaign'
import type { Condition, Id } from './character'
import type { Change, CharacterRef } from './event'
import type { GameDefinition } from './game-definition'
import type { Handout } from './handout'

/** Who reads a part besides the GM: everyone, or everyone if the given character is a player character. */
type Visibility = 'all' | CharacterRef

export interface EventDetail {
  label: string
  value: string
  /** GM-only if undefined. */
  visibility?: Visibility
}

export interface RollDescription {
  label: string
  /** Who rolled. Players read the target and margin only of a player character's roll. */
  roller: CharacterRef | null
  roll: Roll
  /** The terms that add up to the target number. */
  target?: Breakdown
  result?: string
  /** Identifies `result` for a `MomentSpec`, whatever its wording. */
  outcomeId?: string
  margin?: string
  /** Who reads the dice and the result. GM-only if undefined. */
  visibility?: Visibility
}

/** An event as text. Every screen and export is built from this one description. */
export interface EventDescription {
  /** The text that players may read. */
  text: string
  /** A fuller text, which replaces `text` for the GM and for `visibility`. */
  privateDescription?: { text: string; storyExportText?: string; visibility?: Visibility }
  /** Replaces `text` in a Story export, which omits arithmetic. */
  storyExportText?: string
  rolls?: RollDescription[]
  details?: EventDetail[]
  /** True if `text` already states the changes, so they are not listed again. */
  describesChanges?: boolean
  /** True if the player window shows the event although it has no rolls. */
  isInPlayerWindowWithoutRolls?: boolean
  /** What the event put on the player screen. */
  handout?: Handout
  /** Identifies the event's result for a `MomentSpec`, such as `backlash`. */
  outcomeId?: string
  /** True if the event is a ruling by the GM, which recaps list. */
  isRuling?: boolean
  /** What a recap counts, such as `{ Backlashes: 1 }`. */
  recapCounts?: Record<string, number>
}

/**
 * A requested change to a track or condition. With `throwsIfNegative`, it throws if the track would go below 0.
 * An `isCorrectable` one is logged even if `delta` is 0, as for a hit that armour stopped.
 */
export type ChangeRequest =
  | {
      characterId: Id
      track: string
      delta: number
      limit?: number
      throwsIfNegative?: boolean
      isCorrectable?: boolean
    }
  | { characterId: Id; condition: Condition; gained: boolean }

interface EventOptions {
  /** The actor comes first. If any participant is hidden, the event is GM-only. */
  participants?: CharacterRef[]
  changeRequests?: ChangeRequest[]
  secret?: boolean
  /** True if players see the event's damage although it is secret. */
  hasPublicEffects?: boolean
}

/** An event before it is recorded. */
export interface EventDraft extends EventOptions {
  kind: string
  data: unknown
}

/** The campaign fields that event descriptions read, so that they follow a rename or a change of visibility. */
export type LogContext = Pick<
  Campaign,
  | 'eventOverrides'
  | 'encounters'
  | 'completedEncounters'
  | 'gameNights'
  | 'playedNights'
  | 'clocks'
  | 'gameData'
  | 'secretNames'
  | 'characters'
>

export interface EventContext {
  game: GameDefinition
  campaign: LogContext
  encounterId: Id | null
  /** The event's effective changes. Running totals are read from here, never from its data. */
  changes: readonly Change[]
}

/** The members of an event kind that do not depend on the type of its data. */
export interface AnyEventKind {
  kind: string
  /** The kind's label in the log filter. */
  label: string
  /** `data` is that of a stored event of this kind. It is not validated, so this may throw if it was edited by hand. */
  describeStoredData(data: unknown, context: EventContext): EventDescription
}

export interface EventKind<Data> extends AnyEventKind {
  describe(data: Data, context: EventContext): EventDescription
  create(data: Data, eventOptions?: EventOptions): EventDraft
}

export const defineEventKind = <Data>(
  kind: string,
  label: string,
  describe: (data: Data, context: EventContext) => EventDescription,
): EventKind<Data> => ({
  kind,
  label,
  describe,
  describeStoredData: (data, context) => describe(data as Data, context),
  create: (data, eventOptions) => ({ kind, data, ...eventOptions }),
})

export const createOverrideDetail = (value: string): EventDetail => ({
  label: 'Override',
  value: `The GM ${value}`,
  visibility: 'all',
})
