import { type DiceSpec, type DieRoller, rollDice } from '../../../dice/roll'
import type { Character } from '../../../model/character'
import { getAwardedPoints } from '../../../queries/awards'
import type { Sheet } from '../sheet'

/** The points that a new character spends. Shown on the sheet, never enforced. */
export const CREATION_POINT_BUDGET = 30
export const LEVEL_COST = 5

export const computeSpentPoints = ({ level, skills }: Pick<Sheet, 'level' | 'skills'>): number =>
  skills.reduce((total, { bonus }) => total + bonus, level * LEVEL_COST)

/** Returns the points of the budget, awards included, that are unspent. It is 0 for a character with no award. */
export function computeUnspentPoints({ sheet, tracks }: Pick<Character<Sheet>, 'sheet' | 'tracks'>): number {
  const awardedPoints = getAwardedPoints({ tracks })
  return awardedPoints && Math.max(0, CREATION_POINT_BUDGET + awardedPoints - computeSpentPoints(sheet))
}

export const STAT_DICE: DiceSpec = { count: 5, sides: 10 }

/** Returns the highest four of the five `faces`, each plus 5, in the order rolled. */
export const selectStatValues = (faces: readonly number[]): number[] =>
  faces.toSpliced(faces.indexOf(Math.min(...faces)), 1).map((face) => face + 5)

export const rollStats = (rollDie: DieRoller): number[] =>
  selectStatValues(rollDice(rollDie, STAT_DICE).faces)
