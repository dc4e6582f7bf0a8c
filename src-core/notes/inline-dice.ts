import { parseFormula } from '../dice/formula'
import { catchUserError } from '../util/errors'

export interface DiceMatch {
  index: number
  source: string
  /** `source` in the syntax of `parseFormula`. */
  formula: string
}

const DICE_PATTERN =
  /(?<![\p{L}\p{N}_]|[\p{L}\p{N}][-.])\d{0,3}d(?:\d{1,4}|%)(?: ?\+ ?\d{0,3}d\d{1,4}| ?[-+−] ?\d{1,4}){0,20}(?![\p{L}\p{N}_]|\.[\p{L}\p{N}])/giu

/** Finds the dice formulas in `text` that are whole words. */
export function findDice(text: string): DiceMatch[] {
  if (!/d[\d%]/i.test(text)) return []
  return [...text.matchAll(DICE_PATTERN)].flatMap(({ 0: source, index }) => {
    const formula = source.toLowerCase().replace('d%', 'd100').replaceAll(' ', '').replaceAll('−', '-')
    return catchUserError(() => parseFormula(formula)).ok ? [{ index, source, formula }] : []
  })
}

/** In prose, `D4` is more often a room on a map than a die. */
export const isRoomLabel = ({ source }: DiceMatch): boolean => /^D(?!20|100)\d+$/.test(source)

/** Parses inline code in the syntax of Obsidian's Dice Roller plugin: `dice: 2d6+1`, with optional `|flags`. */
export function parseDiceCode(code: string): DiceMatch | null {
  const source = /^dice:([^|]+)/.exec(code)?.[1]?.trim() ?? ''
  return findDice(source).find((match) => match.source === source) ?? null
}
