import type { Roll } from '@core/dice/roll'
import type { PlannedCombatant } from '@core/encounter/planned-combatants'
import type { GameId } from '@core/model/campaign'
import type { Character, Id } from '@core/model/character'
import type { PlannedClock } from '@core/model/clock'
import type { ListPendingDecisions } from '@core/model/decision'
import type { Turn } from '@core/model/encounter'
import type { LogEvent } from '@core/model/event'
import type { GameTypeMap } from '@core/model/game-definition'
import type { Result } from '@core/util/errors'
import type { Component } from 'svelte'
import type { UiAction } from './actions'
import { campaignState } from './campaign.svelte'

export interface PlanPaneProps<T extends GameTypeMap = GameTypeMap> {
  planId: Id
  plannedCombatants: PlannedCombatant<T['sheet']>[]
  /** The plan's game-specific data, or undefined if none is set. */
  planData: T['planData'] | undefined
  save(planData: unknown): Promise<Result<unknown>>
}

/** A check of one of a sheet's skills, or of `stat` alone if `skillIndex` is null. */
export interface SheetCheck {
  stat: string
  skillIndex: number | null
}

export interface StatBlockEntry {
  name: string
  value: string | number
  hint?: string
  /** What a click rolls. */
  check?: SheetCheck
}

/** The game-specific part of a stat block. A group with no entries is hidden. */
export interface StatBlockContent {
  stats: (StatBlockEntry & { check: SheetCheck })[]
  groups: { heading: string; entries: StatBlockEntry[] }[]
}

export interface TaskOddsProps<T extends GameTypeMap = GameTypeMap> {
  task: PlannedClock
  plannedCombatants: PlannedCombatant<T['sheet']>[]
  onselect(skillName: string): unknown
}

/** The game-specific components and actions that shared screens use. */
export interface GameView<T extends GameTypeMap = GameTypeMap> {
  /** The dice on the game's card on the welcome screen. */
  sampleDice: Pick<Roll, 'faces' | 'sides' | 'total'>
  /** The game-specific part of a character sheet. */
  SheetFields: Component<{ character: Character<T['sheet']> }>
  /** Status chips beside a combatant's name, such as stored points. */
  StatusBadges: Component<{ character: Character<T['sheet']> }>
  /** The controls of the current turn or off-turn action. */
  TurnControls: Component<{ turn: Turn<T['turnState']> }>
  /** The form of the check dialog, for any character at any time. */
  CheckForm: Component<{ characterId: Id; check?: SheetCheck }>
  /** A dialog that creates a player character by the game's rules, if it has any. */
  CreationDialog?: Component
  /** Shown on the board while there is no current turn. */
  BetweenTurnsPanel?: Component
  /** Loads an additional, game-specific screen. */
  loadPowersScreen?: () => Promise<{ default: Component }>
  /** Shown beside a planned fight. */
  PlanPane?: Component<PlanPaneProps<T>>
  /** Shown in a planned task, if the game has tasks. */
  TaskOdds?: Component<TaskOddsProps<T>>
  /** Game-specific controls for a log entry. */
  LogEntryControls?: Component<{ event: LogEvent }>
  /** Returns the label of an off-turn action, such as `Use power`. */
  getOffTurnActionLabel(character: Character<T['sheet']> | undefined): string
  /** A dice formula for the log input's placeholder. */
  exampleFormula: string
  /** Lists the game-specific actions on `characterIds`. */
  listCombatantActions?(characterIds: Id[]): UiAction[]
  listActions(): UiAction[]
  buildStatBlock(character: Character<T['sheet']>): StatBlockContent
  /** Rolls `check` at once, or opens the check dialog on it if the character uses real dice. */
  rollCheck(character: Character<T['sheet']>, check: SheetCheck): unknown
  /** The engine's `listPendingDecisions`, for the board's list of who is awaited. */
  listPendingDecisions: ListPendingDecisions<T>
  /** Set if the game has player kits. `text` is pasted text that contains a proposal. */
  playerKit?: { openProposalReview(text: string): Promise<void> }
  /** Lets notes link to the game's effects, if it has any. */
  effectLinks?: {
    listEffects(): { id: Id; name: string }[]
    describeEffect(effectId: Id): { summary: string; description: string } | undefined
    showEffect(effectId: Id): void
  }
}

const gameViews = new Map<GameId, GameView>()

/** Erases `T`. That is sound because shared screens pass a view only the records of its own game's campaign. */
export function registerGameView<T extends GameTypeMap>(gameId: GameId, view: GameView<T>): void {
  gameViews.set(gameId, view as GameView)
}

/** Returns the view of `gameId`, by default the open campaign's game. */
export function getGameView(gameId: GameId = campaignState.game.id): GameView {
  const view = gameViews.get(gameId)
  if (!view) throw new Error(`No view is registered for game "${gameId}".`)
  return view
}
