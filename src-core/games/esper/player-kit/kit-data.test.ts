import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createBuild, createDuelFixture } from '../../../../tests/support/duel-fixture'
import { MARKERS, playWithSecrets } from '../../../../tests/support/secrets'
import { TestCampaign } from '../../../../tests/support/test-campaign'
import { sumBreakdown } from '../../../dice/breakdown'
import { catchUserError } from '../../../util/errors'
import { EFFECT_SIZES, MENTAL_MODES } from '../constants'
import { previewAttack, previewTarget } from '../price-book/attack-preview'
import { rulingSpecs } from '../rulings'
import { buildAction, createDeclaration } from '../turn/build-action'
import { computeActionAllocation } from '../turn/resolve'
import { buildKitData } from './build-kit-data'
import { createKitPriceList } from './kit-data'

const TIMESTAMP = '2030-06-01T00:00:00.000Z'
/** A kit's data after the JSON round trip through its file. */
const exportKitData = ({ campaign }, characterId) =>
  JSON.parse(JSON.stringify(buildKitData(campaign, campaign.characters[characterId], TIMESTAMP)))

test('a kit has no NPC, secret note, reason, or effect that its player may not buy', async () => {
  const testCampaign = new TestCampaign()
  const { rin, boss } = await playWithSecrets((...args) => testCampaign.runCommand(...args))
  const addEffect = (fields) => testCampaign.runCommand('esper.saveEffect', { status: 'approved', ...fields })
  const saveAttack = (characterId, name, effectIds) =>
    testCampaign.runCommand('esper.saveAttack', { characterId, attack: createBuild({ name, effectIds }) })
  const hiddenIds = addEffect({ name: 'zzhidden', description: 'zzdescription', visibility: 'gm' })
  saveAttack(rin, 'Gift', hiddenIds)
  saveAttack(boss, 'zzattack', addEffect({ name: 'zznpconly' }))
  addEffect({ name: 'zzotherpower', power: 'zzotherpower' })
  for (const status of ['proposed', 'rejected', 'once']) addEffect({ name: `zz${status}`, status })
  saveAttack(rin, 'Spark', addEffect({ name: 'Dazzle', reason: 'zzreason' }))
  testCampaign.runCommand('character.edit', {
    characterId: rin,
    profile: {
      notes: 'Likes tea. [[zztarget|A friend]] ![[zzembed]] %%zzcomment%%\n\n> [!secret]\n> zzcallout',
    },
  })

  const data = exportKitData(testCampaign, rin)
  const json = JSON.stringify(data).replace(/dazzle/gi, '')
  expect(json).not.toMatch(MARKERS)
  for (const text of ['Boss', `"${boss}"`, `"${hiddenIds[0]}"`]) expect(json).not.toContain(text)
  expect(json).toContain('Likes tea.')
  expect(data.sheet.attacks.map(({ name }) => name)).toEqual(['Spark'])
  expect(data).toMatchObject({ exportedAt: TIMESTAMP, lastRuledAt: testCampaign.environment.timestamp })
})

const createIntegerArbitrary = (min, max) => fc.integer({ min, max })
// Every numeric or enumerated ruling, so that one that the kit's allow-list omits fails the property.
const rulingsArbitrary = fc.record(
  Object.fromEntries(
    Object.entries(rulingSpecs)
      .filter(([, spec]) => spec.choices || spec.max !== undefined)
      .map(([key, spec]) => [
        key,
        spec.choices
          ? fc.constantFrom(...Object.keys(spec.choices))
          : createIntegerArbitrary(spec.min, Math.min(spec.max, 12)),
      ]),
  ),
)
const sheetArbitrary = fc.record({
  mental: createIntegerArbitrary(1, 20),
  coordination: createIntegerArbitrary(1, 20),
  level: createIntegerArbitrary(0, 5),
  armour: createIntegerArbitrary(0, 5),
  power: fc.constantFrom('', 'Air', 'Fire', 'Teleportation'),
  harmless: fc.boolean(),
  rangeChart: fc.option(
    fc.record({ yardsPerPoint: createIntegerArbitrary(1, 50), maxPoints: createIntegerArbitrary(0, 12) }),
  ),
})
const effectArbitrary = fc.record({
  size: fc.constantFrom(...EFFECT_SIZES),
  price: fc.option(createIntegerArbitrary(0, 9)),
  power: fc.constantFrom(null, null, 'Air'),
  status: fc.constantFrom('approved', 'approved', 'approved', 'rejected', 'once'),
})
const attackArbitrary = fc.record({
  range: createIntegerArbitrary(0, 7),
  area: createIntegerArbitrary(0, 6),
  isMental: fc.boolean(),
  mode: fc.constantFrom(null, ...MENTAL_MODES),
  damage: fc.oneof(fc.constantFrom('rest', 'least'), createIntegerArbitrary(0, 20)),
  effectIndexes: fc.uniqueArray(createIntegerArbitrary(0, 11), { maxLength: 3 }),
  pool: createIntegerArbitrary(0, 50),
})

test('the kit and the app give every attack the same cost, reach, accuracy, dodge and damage', async () => {
  let validCount = 0
  const property = fc.property(
    rulingsArbitrary,
    sheetArbitrary,
    sheetArbitrary,
    fc.array(effectArbitrary, { minLength: 4, maxLength: 4 }),
    fc.array(attackArbitrary, { minLength: 25, maxLength: 25 }),
    (rulings, rinSheet, goroSheet, effects, attacks) => {
      const { testCampaign, rin, goro } = createDuelFixture(rinSheet, goroSheet)
      for (const fields of effects) testCampaign.runCommand('esper.saveEffect', { name: 'Custom', ...fields })
      const campaign = { ...testCampaign.campaign, rulings: { ...testCampaign.campaign.rulings, ...rulings } }
      const bookIds = Object.keys(campaign.gameData.effects).reverse()
      const data = exportKitData({ campaign }, rin)
      const context = { campaign, characterId: rin, actionId: 'action', timestamp: TIMESTAMP }

      for (const { effectIndexes, pool, ...fields } of attacks) {
        const build = createBuild({ ...fields, effectIds: effectIndexes.map((index) => bookIds[index]) })
        const summarizeAction = (action, { dodge, armour }) => ({
          ...{
            cost: action.cost,
            reach: action.reachYards,
            accuracy: action.accuracy,
            ties: action.tieWinner,
          },
          ...{ dodge: sumBreakdown(dodge), armour },
          allocation: catchUserError(() => computeActionAllocation(action, pool)),
        })
        const expected = catchUserError(() => {
          const action = buildAction(context, { ...createDeclaration('attack', build), targetIds: [goro] })
          return summarizeAction(action, action.targets[0])
        })
        const stat = build.isMental || build.mode ? goroSheet.mental : goroSheet.coordination
        const actual = catchUserError(() =>
          summarizeAction(
            previewAttack(build, data.sheet, createKitPriceList(data)),
            previewTarget(build, stat, goroSheet.armour, data.rulings),
          ),
        )
        expect([actual.ok, actual.value]).toEqual([expected.ok, expected.value])
        validCount += Number(expected.ok)
      }
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 60 })
  expect(validCount).toBeGreaterThan(500)
})

test.each([
  [0, 2, undefined],
  [7, 5, '7'],
  [7, 9, '3'],
  [7, 15, undefined],
])(
  'with %i points awarded and a skill of +%i, a kit has %j points to spend',
  (awarded, bonus, expectedText) => {
    const testCampaign = new TestCampaign()
    const [characterId] = testCampaign.runCommand('character.create', {
      profile: { name: 'Rin', role: 'pc' },
      sheet: { level: 5, skills: [{ name: 'Running', bonus, stat: 'physical' }] },
    })
    if (awarded) testCampaign.runCommand('track.set', { characterId, tracks: { awarded } })
    const { sheetSections } = exportKitData(testCampaign, characterId)
    expect(sheetSections.find(({ heading }) => heading === 'Points to spend')?.text).toBe(expectedText)
  },
)
