import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { TestCampaign } from '../../../../tests/support/test-campaign'
import { sumBreakdown } from '../../../dice/breakdown'
import { catchUserError } from '../../../util/errors'
import { esperGame } from '../definition'
import { computeHitOdds } from '../rules/odds'
import { computePointAllocation } from '../rules/pricing'
import { computePowerAccuracy } from '../turn/build-action'
import { findBestPointSplits } from './best-split'
import { createEmptyBuild, priceAndValidateBuild } from './builds'

const { gameData, rulings } = new TestCampaign('esper').campaign
const effect = { ...Object.values(gameData.effects)[0], status: 'approved', powerId: null }
const prices = { effects: { [effect.id]: effect }, rulings }

const createSearchInput = ({
  level = 3,
  coordination = 10,
  harmless = false,
  effectIds = [],
  target = {},
  ...fields
}) => ({
  sheet: { ...esperGame.createSheet(), level, coordination, harmless },
  build: { ...createEmptyBuild(), effectIds },
  prices,
  accuracyModifier: 0,
  distanceYards: 0,
  target: { dodge: 10, armour: 0, storedPoints: 0, hp: 30, ...target },
  ...fields,
})

/** Prices every range, area and damage as the board does, and returns the highest value of each objective. */
function searchByBruteForce({ sheet, build, pool, distanceYards, accuracyModifier, target }) {
  const maxima = { expectedDamage: null, dropProbability: 0 }
  for (let range = 0; range <= pool; range++)
    for (let area = 0; range + area <= pool; area++) {
      const candidate = { ...build, range, area }
      const quote = catchUserError(() => priceAndValidateBuild(candidate, sheet, prices))
      if (!quote.ok || quote.value.reachYards < distanceYards) continue
      const accuracy = sumBreakdown(computePowerAccuracy(sheet, candidate, rulings)) + accuracyModifier
      const hitProbability = computeHitOdds(accuracy, target.dodge, rulings.ties).hitCount / 10_000
      for (let damage = 0; quote.value.cost + damage <= pool; damage++) {
        const rawDamage = computePointAllocation(quote.value, damage, pool).damage
        const netDamage = Math.max(0, rawDamage - Math.floor(target.storedPoints / 4) - target.armour)
        maxima.expectedDamage = Math.max(maxima.expectedDamage, hitProbability * netDamage)
        if (netDamage >= target.hp) maxima.dropProbability = Math.max(maxima.dropProbability, hitProbability)
      }
    }
  return maxima
}

test('the best splits equal those of a brute-force search', async () => {
  const createInteger = (min, max) => fc.integer({ min, max })
  const searchInputFields = fc.record({
    level: createInteger(1, 5),
    coordination: createInteger(3, 15),
    harmless: fc.boolean(),
    effectIds: fc.subarray([effect.id]),
    accuracyModifier: createInteger(-4, 4),
    pool: createInteger(0, 35),
    distanceYards: createInteger(0, 110),
    target: fc.record({
      dodge: fc.option(createInteger(3, 20)),
      armour: createInteger(0, 5),
      storedPoints: createInteger(0, 20),
      hp: createInteger(1, 20),
    }),
  })
  await fc.assert(
    fc.property(searchInputFields.map(createSearchInput), (searchInput) => {
      const { maxDamageSplit, maxDropChanceSplit } = findBestPointSplits(searchInput)
      expect({
        expectedDamage: maxDamageSplit?.expectedDamage ?? null,
        dropProbability: maxDropChanceSplit?.dropProbability ?? 0,
      }).toEqual(searchByBruteForce(searchInput))
    }),
    { seed: 21, numRuns: 80 },
  )
})

test('the likeliest drop buys only the damage that the target needs', () => {
  const searchInput = createSearchInput({
    pool: 20,
    distanceYards: 25,
    target: { hp: 7, armour: 2, storedPoints: 9 },
  })
  expect(findBestPointSplits(searchInput).maxDropChanceSplit).toMatchObject({ range: 3, area: 6, damage: 11 })
})

test.each([
  ['an unarmoured target', { pool: 18 }, false],
  ['armour that stops this pool', { pool: 12, target: { armour: 12 } }, true],
  ['a target that this pool cannot reach', { pool: 6, distanceYards: 80 }, true],
])('charging is compared with attacking for %s', (_name, fields, isChargingBetter) => {
  const { attackOutlook, chargeOutlook } = findBestPointSplits(createSearchInput(fields))
  expect(chargeOutlook.expectedDamage > attackOutlook.expectedDamage).toBe(isChargingBetter)
  expect(chargeOutlook.selfDamage).toBeGreaterThan(attackOutlook.selfDamage)
})
