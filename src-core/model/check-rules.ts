import type { Breakdown } from '../dice/breakdown'
import type { DiceSpec } from '../dice/roll'
import type { Campaign } from './campaign'
import type { Character } from './character'
import type { GameTypeMap } from './game-definition'

/** A check that any character can be asked for, whatever is on its sheet. */
export interface NamedCheck {
  /** Empty for a check of `stat` alone. */
  skillName: string
  /** What a character without the skill rolls. */
  stat: string
  modifier: number
  /** What `stat` is multiplied by, in a game that has `getDefaultMultiple`. */
  multiple?: number
}

export interface CheckTarget {
  targetNumber: Breakdown
  /** The game's rule for natural rolls at the time, if it applies to this roll. */
  naturalsRule?: string
}

export interface CheckOutcome {
  isSuccess: boolean
  /** Such as `success` or `fumble`. */
  result: string
  /** Identifies `result` for a `MomentSpec`, whatever its wording. */
  outcomeId?: string
  margin?: string
}

/** A game's unopposed checks, as shared code rolls them for a group. */
export interface CheckRules<T extends GameTypeMap = GameTypeMap> {
  dice: DiceSpec
  stats: readonly string[]
  /** Skill names by their usual stat, for a check of a skill that no sheet has. */
  commonSkillsByStat: Record<string, string[]>
  listSkills(sheet: T['sheet']): { name: string; stat: string }[]
  getDefaultMultiple?(check: NamedCheck): number
  /** `skillIndex` is null if `character` lacks the skill. `isSecret` is true if its player must not learn of the roll. */
  computeTarget(
    campaign: Campaign<T>,
    character: Character<T['sheet']>,
    check: NamedCheck,
    skillIndex: number | null,
  ): CheckTarget & { isSecret: boolean }
  resolveRoll(checkTarget: CheckTarget, total: number): CheckOutcome
  computeProbability(checkTarget: CheckTarget): number
}
