import { assertIntegerInRange, throwUserError } from '../../../util/errors'

export const MASTERY_SCORE = 20
export const MAX_SCORE = 99

export const getControl = (score: number): number => Math.max(0, score - MASTERY_SCORE)

export const formatScore = (score: number): string =>
  score > MASTERY_SCORE ? `${MASTERY_SCORE} [${getControl(score)}]` : `${score}`

/** Parses `14`, `36` or `20 [16]`. */
export function parseScore(input: string): number {
  const [, baseText, controlText] =
    /^\s*([+-]?\d+)\s*(?:\[\s*([+-]?\d+)\s*\])?\s*$/.exec(input.normalize('NFKC').replaceAll('−', '-')) ??
    throwUserError(`“${input}” is not a score such as 14 or 20 [16].`)
  const [base, control] = [Number(baseText), Number(controlText ?? 0)]
  if (control < 0) throwUserError(`Control cannot be negative, as it is in “${input.trim()}”.`)
  if (controlText !== undefined && base !== MASTERY_SCORE)
    throwUserError(
      `Control begins at mastery: the number before the bracket must be ${MASTERY_SCORE}, not ${base}.`,
    )
  assertIntegerInRange('A skill’s score', base + control, 0, MAX_SCORE)
  return base + control
}

/** Computes the score of two skills that are used together. */
export const computeAverageScore = (first: number, second: number): number => Math.ceil((first + second) / 2)
