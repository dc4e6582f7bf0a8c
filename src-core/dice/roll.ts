import { throwUserError } from '../util/errors'
import { formatCount } from '../util/text'

/** Returns a face from 1 to `sides`. Main supplies a cryptographic roller, and the forecast a seeded one. */
export type DieRoller = (sides: number) => number

export interface Roll {
  count: number
  sides: number
  /** Empty when only the total was typed. */
  faces: number[]
  total: number
  /** True if the GM entered physical dice, and false if the app rolled. */
  isManual: boolean
}

export interface DiceSpec {
  count: number
  sides: number
}

export function rollDice(rollDie: DieRoller, { count, sides }: DiceSpec): Roll {
  const faces: number[] = []
  let total = 0
  while (faces.length < count) {
    const face = rollDie(sides)
    faces.push(face)
    total += face
  }
  return { count, sides, faces, total, isManual: false }
}

/** Rolls without allocating a faces array, for the forecast. */
export function rollTotal(rollDie: DieRoller, { count, sides }: DiceSpec): number {
  let total = 0
  for (let rollCount = 0; rollCount < count; rollCount++) total += rollDie(sides)
  return total
}

/** Creates a roll from the faces of physical dice. Throws if they do not fit the dice. */
export function createManualRoll(faces: readonly number[], { count, sides }: DiceSpec): Roll {
  if (faces.length !== count)
    throwUserError(`This roll takes ${formatCount(count, 'die', 'dice')}, not ${faces.length}.`, 'dice')
  const invalidFace = faces.find((face) => !Number.isInteger(face) || face < 1 || face > sides)
  if (invalidFace !== undefined)
    throwUserError(`A d${sides} shows 1 to ${sides}, not ${invalidFace}.`, 'dice')
  return {
    count,
    sides,
    faces: [...faces],
    total: faces.reduce((total, face) => total + face, 0),
    isManual: true,
  }
}

/** Parses `7 5 9`, `7,5,9` or `7+5+9`. */
export function parseFaces(input: string): number[] {
  const tokens = input
    .normalize('NFKC')
    .split(/[\s,;+]+/)
    .filter(Boolean)
  if (tokens.length === 0) throwUserError('Type what was rolled.', 'dice')
  const invalidToken = tokens.find((token) => !/^\d+$/.test(token))
  if (invalidToken !== undefined) throwUserError(`“${invalidToken}” is not a number on a die.`, 'dice')
  return tokens.map(Number)
}

/** Parses either every face (0 is 10 on a d10) or the total alone. */
export function parseRoll(input: string, dice: DiceSpec): Roll {
  const { count, sides } = dice
  const numbers = parseFaces(input)
  const [total = 0] = numbers
  if (numbers.length > 1 || count === 1)
    return createManualRoll(
      numbers.map((face) => (face === 0 && sides === 10 ? 10 : face)),
      dice,
    )
  if (total < count || total > count * sides)
    throwUserError(`${count}d${sides} totals ${count} to ${count * sides}, not ${total}.`, 'dice')
  return { count, sides, faces: [], total, isManual: true }
}

/** Parses `input`, or rolls if it is null. */
export const parseOrRollDice = (rollDie: DieRoller, input: string | null, dice: DiceSpec): Roll =>
  input === null ? rollDice(rollDie, dice) : parseRoll(input, dice)

/** Formats a roll as input that `parseRoll` accepts. */
export const formatRoll = (roll: Roll): string => roll.faces.join(' ') || `${roll.total}`
