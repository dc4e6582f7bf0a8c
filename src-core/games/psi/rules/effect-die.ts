import { parseFormula } from '../../../dice/formula'
import { getControl } from './score'

/** Parses the `effectDice` ruling: one formula for each attribute value, from 0 up. */
export function parseEffectDice(diceTable: string): string[] {
  const formulas = diceTable.split(/[,;]/).map((formula) => formula.trim())
  for (const formula of formulas) parseFormula(formula)
  return formulas
}

export const computeEffectDieBonus = (score: number): number => Math.floor(getControl(score) / 4)

/** Returns the formula for `attributeValue`, with the bonus for `score`. Attributes beyond `diceTable` use its last entry. */
export function getEffectDie(diceTable: string, attributeValue: number, score = 0): string {
  const formulas = parseEffectDice(diceTable)
  const bonus = computeEffectDieBonus(score)
  return `${formulas[Math.min(attributeValue, formulas.length - 1)]}${bonus ? `+${bonus}` : ''}`
}
