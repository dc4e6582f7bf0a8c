import { expect, test } from 'vitest'
import { computeMeanDamage } from '../../../dice/damage'
import { forEachCombination } from '../../../dice/distribution'
import { parseFormula } from '../../../dice/formula'
import { computeAffordProbability, computeCheckProbability, computeHitOdds } from './odds'
import { isBacklash, resolveBacklash } from './power'

test.each([
  [-5, 0.03],
  [11, 0.55],
  [40, 0.97],
])('a check against %i passes with probability %f', (target, expectedProbability) =>
  expect(computeCheckProbability(target)).toBe(expectedProbability),
)

test('against a target that cannot dodge, only the attack roll counts', () =>
  expect(computeHitOdds(11, null, 'defender').hitCount).toBe(5500))

test.each([
  [1, 8, 0.3, 0.55],
  [1, 11, 0, 0],
  [2, 1, 0.96, 0.96],
  [0, 0, 1, 1],
])(
  'level %i affords %i points with probability %f without charging and %f after charging',
  (level, points, withoutCharging, afterCharging) =>
    expect(computeAffordProbability(level, points)).toEqual({
      withoutCharging,
      afterCharging,
    }),
)

test('armour reduces damage to 0 and no lower', () =>
  expect(computeMeanDamage(parseFormula('1d10+2'), 10)).toBeCloseTo(0.3))

test.each([1, 2, 3, 4, 5])(
  'a total alone at level %i can be a backlash exactly when some dice that give it are',
  (count) => {
    const backlashValuesByTotal = new Map()
    forEachCombination({ count, sides: 10 }, (faces, total) =>
      backlashValuesByTotal.set(
        total,
        (backlashValuesByTotal.get(total) ?? new Set()).add(isBacklash(faces)),
      ),
    )
    for (const [total, backlashValues] of backlashValuesByTotal) {
      const resolveTotal = (isBacklashClaimed) =>
        resolveBacklash({ count, sides: 10, faces: [], total, isManual: true }, isBacklashClaimed)
      if (backlashValues.size === 1) expect(resolveTotal(null)).toBe(backlashValues.has(true))
      else expect(() => resolveTotal(null)).toThrow(/may be a backlash/)
      expect(resolveTotal(false)).toBe(!backlashValues.has(false))
      if (backlashValues.has(true)) expect(resolveTotal(true)).toBe(true)
      else expect(() => resolveTotal(true)).toThrow(/cannot be a backlash/)
    }
  },
)
