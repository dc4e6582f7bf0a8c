import { isDeepStrictEqual } from 'node:util'
import { catchUserError } from '@core/util/errors'
import { duelRules } from './duel'
import { esperRules } from './esper'
import { psiRules } from './psi'

const rules = new Map(Object.entries({ ...esperRules, ...duelRules, ...psiRules }))

/** How the app's answer to a case differs from the expected one, or null. */
export function findDifference(testCase) {
  const rule = rules.get(testCase?.rule)
  if (!rule) return 'unknown rule'
  const { given: input, expect, tolerance } = testCase
  if (!input || Object.keys(expect ?? {}).length === 0) return 'a case needs “given” and “expect”'
  const result = catchUserError(() => rule(input))
  const answer = result.ok ? { refused: false, ...result.value } : { refused: true, why: result.message }
  const matchesExpected = ([key, value]) =>
    typeof value === 'number'
      ? typeof answer[key] === 'number' && Math.abs(answer[key] - value) <= (tolerance ?? 0)
      : isDeepStrictEqual(answer[key], value)
  return Object.entries(expect).every(matchesExpected)
    ? null
    : `expected ${JSON.stringify(expect)}, got ${JSON.stringify(answer)}`
}
