import type { DiceSpec } from '../dice/roll'
import type { DescribeRoll } from './awaited-roll'
import type { Campaign, GameId } from './campaign'
import type { Character, ConditionKind, Id } from './character'
import type { CheckRules } from './check-rules'
import type { LogEvent, TrackChange } from './event'
import type { AnyEventKind } from './event-kind'

/** The types of the campaign fields that each game defines. */
export interface GameTypeMap {
  sheet: unknown
  rulings: Record<string, string | number>
  gameData: unknown
  turnState: unknown
  planData: unknown
}

export interface Health {
  /** Falls from `max` as the character is hurt. Used for bars and the chart. */
  current: number
  max: number
  /** In numbers, such as `24/30`. */
  numericText: string
  /** A description that reveals no number, such as `Hurt`. */
  statusText: string
  /** True if the character can no longer act. */
  isDown: boolean
}

export interface TrackSpec<Sheet = unknown> {
  /** The label of a correctable amount, such as `damage`. A track without one cannot be corrected. */
  amountLabel?: string
  /** Returns the value that the sheet displays, if it differs from the track's value. */
  getDisplayValue?(character: Character<Sheet>): number
  /** Formats a change with its result, for the GM and for player characters. */
  formatPrivateChange(change: TrackChange): string | null
  /** Formats an NPC's change for players. If undefined, players read nothing of it. */
  formatPublicChange?(change: TrackChange): string | null
  /**
   * For a state that wounds lead to, such as dead: a rank that rises with them.
   * A correction that lowers the rank at the moment when the state was gained voids it.
   */
  getSeverity?(character: Character<Sheet>, track: string): number
  /** For a change with a `limit`: the new values of `track` and of any track that follows from the change. */
  computeValues?(
    tracks: Character['tracks'],
    track: string,
    delta: number,
    limit: number,
  ): Character['tracks']
  /** True if the track is GM-only, even for a player character. */
  secret?: boolean
}

export type RulingSpec = { label: string } & (
  | { min: number; max: number }
  | { choices: Record<string, string> }
  /** Free text. `validate` throws a `UserError` for a value that the game cannot parse. */
  | { validate(value: string): void }
)

/** A rule comes from the game's text, from an interpretation (`reading`) of it, or from a house rule. */
export type RuleSource = 'game' | 'reading' | 'house'

export interface RuleTopic {
  title: string
  rules: { source: RuleSource; text: string; rulings?: string[] }[]
}

export interface InitiativeSpec {
  /** The dice that are added to `stat`, or null if none are rolled. */
  dice: DiceSpec | null
  stat: number
  statName: string
  /** Compared in order after the initiative, highest first. Remaining ties go to the earlier joiner. */
  tieBreaks: number[]
}

/** A result that the player screen announces. */
export interface MomentSpec {
  label: string
  tone: 'success' | 'warning' | 'danger' | 'power' | 'accent'
  /** Matches the `outcomeId` of an entry, or of one of its rolls. */
  outcomeId: string
}

/** The part of a game that shared screens and rules use. The part that only main needs is its `GameEngine`. */
export interface GameDefinition<T extends GameTypeMap = GameTypeMap> {
  id: GameId
  name: string
  description: string
  /** The game's word for an encounter. */
  encounterLabel: string
  /** Whether a clock can be a task, which the game's rolls fill. */
  hasTasks: boolean
  defaultRulings: T['rulings']
  rulingSpecs: Record<string, RulingSpec>
  reference: RuleTopic[]
  /** What the reader must know about the text that `reference` was built from. */
  sourceNote?: string
  /** The strength values that the NPC generator accepts. */
  npcRankOptions: { label: string; values: number[] }
  conditionKinds: Record<Id, ConditionKind>
  /** The condition flags that apply in this game. */
  conditionFlags: ('skipsTurn' | 'cannotDodge')[]
  eventKinds: AnyEventKind[]
  /** The results that the player screen announces. */
  moments: MomentSpec[]
  /** Event kinds whose changes all follow from one amount of one character, and so are corrected together. */
  singleAmountEventKinds?: string[]
  /** Keyed by the part of a track's name before any colon. Every game has `wounds` and `awarded`. */
  tracks: Record<string, TrackSpec<T['sheet']>>
  checks: CheckRules<T>
  /** Describes each of the game's own kinds of awaited roll, keyed by kind. */
  rollPrompts: Record<string, DescribeRoll>
  createSheet(): T['sheet']
  /** The fields in which an NPC improvised by name differs from `createSheet`. */
  improvisedSheetFields?: Partial<T['sheet']>
  /** Formats a sheet briefly, such as `Level 3 · Electricity`. With `tracks`, uses current values. */
  formatSummary(sheet: T['sheet'], tracks?: Character['tracks']): string
  getHealth(character: Character<T['sheet']>): Health
  isDead?(character: Character<T['sheet']>): boolean
  /** What resting at the end of a night is called, such as `Heal`. */
  restLabel: string
  /** Formats the value that rest would restore, such as `24/30 HP`, or returns null if there is none. */
  formatRestorableValue(character: Character<T['sheet']>): string | null
  /** What the players' window shows of a player character besides health, such as `4 stored`. */
  listResources(character: Character<T['sheet']>): string[]
  /** Lists the effects that a link in a note can name. */
  listEffects?(gameData: T['gameData']): { id: Id; name: string }[]
  /** Filters or rewrites `events` for the player window only. They are still projected for players afterwards. */
  listPlayerWindowEvents?(campaign: Campaign, events: readonly LogEvent[]): LogEvent[]
  /** Returns the values that other tracks must take, given the character's tracks. */
  deriveTracks(character: Character<T['sheet']>): Record<string, number>
  getInitiativeSpec(character: Character<T['sheet']>, rulings: T['rulings']): InitiativeSpec
  shouldRollEveryRound(rulings: T['rulings']): boolean
}
