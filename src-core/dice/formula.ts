import { throwUserError } from '../util/errors'
import { type DiceSpec, type DieRoller, parseFaces, parseRoll, type Roll, rollDice } from './roll'

/** Dice and a flat amount, such as `1d10+2` or `d10+d3`. */
export interface Formula {
  dice: DiceSpec[]
  /** The constant that is added to the dice. */
  flat: number
}

export interface FormulaRoll {
  rolls: Roll[]
  flat: number
  total: number
}

const MAX_DICE = 100
const MAX_SIDES = 1000

const countDice = ({ dice }: Formula): number => dice.reduce((total, { count }) => total + count, 0)

export function parseFormula(input: string): Formula {
  const source = input
    .toLowerCase()
    .replaceAll('−', '-')
    .replace(/\s*([+-])\s*/g, '$1')
    .trim()
  if (!/^(\d{0,4}d)?\d{1,4}(\+\d{0,4}d\d{1,4}|[+-]\d{1,4})*$/.test(source))
    throwUserError(`“${input}” is not a number or dice such as 2d10+3.`, 'formula')
  const formula: Formula = { dice: [], flat: 0 }
  for (const term of source.split(/(?=[+-])/)) {
    const [count = '', sides] = term.replace('+', '').split('d')
    if (sides === undefined) formula.flat += Number(count)
    else formula.dice.push({ count: count === '' ? 1 : Number(count), sides: Number(sides) })
  }
  if (
    countDice(formula) > MAX_DICE ||
    formula.dice.some(({ count, sides }) => !count || !sides || sides > MAX_SIDES)
  )
    throwUserError(`Roll 1 to ${MAX_DICE} dice, of 1 to ${MAX_SIDES} sides.`, 'formula')
  return formula
}

/** Formats a formula's dice without its flat amount, such as `d10 and d3`. */
export const formatDice = ({ dice }: Formula): string =>
  dice.map(({ count, sides }) => `${count > 1 ? count : ''}d${sides}`).join(' and ')

function parseRolls(formula: Formula, input: string): Roll[] {
  if (formula.dice.length < 2) return formula.dice.map((dice) => parseRoll(input, dice))
  const faces = parseFaces(input)
  if (faces.length !== countDice(formula))
    throwUserError(`Type each of the ${countDice(formula)} dice, in order.`, 'dice')
  return formula.dice.map((dice) => parseRoll(faces.splice(0, dice.count).join(' '), dice))
}

/** Manual input gives the dice only; the flat amount is added here. */
export function rollFormula(rollDie: DieRoller, input: string | null, formula: Formula): FormulaRoll {
  const rolls =
    input === null ? formula.dice.map((dice) => rollDice(rollDie, dice)) : parseRolls(formula, input)
  return { rolls, flat: formula.flat, total: rolls.reduce((total, roll) => total + roll.total, formula.flat) }
}
