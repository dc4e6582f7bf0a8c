import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { TestCampaign } from '../../tests/support/test-campaign'
import { listReuseSections } from '../commands/reuse-commands'
import { computeItemizedCost, createEmptyBuild } from '../games/esper/price-book/builds'
import { EMPTY_EFFECT } from '../games/esper/price-book/default-effects'
import { listSavedAttacks } from '../games/esper/price-book/repricing'
import { compareCampaigns } from '../reuse/compare'
import { addNeededKeys } from '../reuse/items'
import { createGameCampaignSchema } from './create-campaign'
import { deriveCampaign } from './derive-campaign'
import { gameEngines } from './engine-registry'
import { executeCommand } from './execute-command'

const sections = listReuseSections(gameEngines.esper)
const listItems = (source, target = null) =>
  compareCampaigns(sections, source, target).map(({ item }) => item)
const listAttackCosts = (campaign) =>
  listSavedAttacks(campaign)
    .map(({ owner, attack }) => [
      owner.name,
      computeItemizedCost(attack, owner.sheet, {
        effects: campaign.gameData.effects,
        rulings: campaign.rulings,
      }).cost,
    ])
    .sort()

/** A campaign whose plan needs an NPC, whose attack needs an effect, which needs a condition. */
function createSourceFixture(seed = 1) {
  const source = new TestCampaign('esper', seed)
  const kind = { ...source.campaign.conditionKinds.held, name: 'Frozen' }
  const [kindId] = source.runCommand('conditionKind.save', { kind })
  source.campaign.gameData.effects.frost = {
    ...EMPTY_EFFECT,
    ...{ id: 'frost', name: 'Hoarfrost', size: 'large', status: 'approved' },
    condition: { kindId, duration: { type: 'removed' } },
  }
  const goroId = source.addCharacter('Goro', { level: 2 })
  source.runCommand('esper.saveAttack', {
    characterId: goroId,
    attack: { ...createEmptyBuild(), name: 'Chill', effectIds: ['frost'] },
  })
  source.runCommand('track.set', { characterId: goroId, tracks: { wounds: 5 } })
  const [planId] = source.runCommand('plan.create', { name: 'Ambush' })
  source.runCommand('plan.add', { planId, characterId: goroId })
  return { source, kindId, goroId, planId }
}

test('a plan brings its characters unhurt, with their effects and conditions, and nothing else', () => {
  const { source, kindId, goroId, planId } = createSourceFixture()
  source.addCharacter('Bystander', {})
  const keys = addNeededKeys(listItems(source.campaign), [`plan:${planId}`])
  expect([...keys]).toEqual([`plan:${planId}`, `character:${goroId}`, 'effect:frost', `condition:${kindId}`])
  const { campaign } = deriveCampaign('Second', source.campaign, keys, source.environment)
  expect(Object.values(campaign.characters)).toMatchObject([{ name: 'Goro', tracks: {} }])
  expect(campaign.characters[goroId].tracks).toEqual({})
  expect(campaign.eventCount).toBe(0)
  expect(createGameCampaignSchema('esper').safeParse(campaign).error).toBeUndefined()
})

test('a campaign that starts from another prices every saved attack the same', async () => {
  const price = fc.integer({ min: 1, max: 9 })
  await fc.assert(
    fc.property(
      fc.record({ small: price, medium: price, large: price, extra: price }),
      price,
      (rulings, seed) => {
        const { source } = createSourceFixture(seed)
        for (const [key, value] of Object.entries(rulings)) source.runCommand('ruling.set', { key, value })
        source.runCommand('roster.generate', { count: 6, rank: 4 })
        const keys = new Set(listItems(source.campaign).map(({ key }) => key))
        const { campaign } = deriveCampaign('Second', source.campaign, keys, source.environment)
        expect(listAttackCosts(campaign).length).toBeGreaterThan(6)
        expect(listAttackCosts(campaign)).toEqual(listAttackCosts(source.campaign))
        expect(listItems(source.campaign, campaign).filter(({ status }) => status !== 'same')).toEqual([])
      },
    ),
    { seed: 21, numRuns: 10 },
  )
})

test('a default effect that the source deleted stays deleted when the whole price book is taken', () => {
  const { source } = createSourceFixture()
  const [deletedId] = Object.keys(source.campaign.gameData.effects)
  delete source.campaign.gameData.effects[deletedId]
  const keys = new Set(listItems(source.campaign).map(({ key }) => key))
  const { campaign } = deriveCampaign('Second', source.campaign, keys, source.environment)
  expect(Object.keys(campaign.gameData.effects).sort()).toEqual(
    Object.keys(source.campaign.gameData.effects).sort(),
  )
})

test('a namesake is a clash, and a plan that is imported beside it uses the receiving campaign’s own', () => {
  const { source, planId } = createSourceFixture()
  source.runCommand('ruling.set', { key: 'medium', value: 4 })
  const target = new TestCampaign('esper')
  for (let index = 0; index < 50; index++) target.addCharacter(`Extra ${index}`, {})
  const ownGoroId = target.addCharacter('GORO', { level: 5 })
  const extraIds = Object.keys(target.campaign.characters).filter((id) => id !== ownGoroId)
  target.runCommand('character.delete', { characterIds: extraIds })
  const records = compareCampaigns(sections, source.campaign, target.campaign)
  expect(records.filter(({ item }) => item.status === 'clash').map(({ item }) => item.difference)).toEqual([
    '3 here, and 4 there.',
    'Differs in name (GORO here, Goro there), level (5 here, 2 there) and attacks.',
  ])
  target.runCommand('reuse.writeRecords', {
    sourceName: 'Test',
    records: records
      .filter(({ item }) => item.status === 'new')
      .map(({ sectionId, targetId, value }) => ({ sectionId, targetId, value })),
  })
  expect(Object.values(target.campaign.plans[planId].members)).toMatchObject([{ characterId: ownGoroId }])
  expect(Object.values(target.campaign.characters)).toMatchObject([{ sheet: { level: 5 } }])
})

/** Writes every new or clashing record of `source` into `target`, and returns the command's result. */
function importWithReplacement(source, target) {
  const records = compareCampaigns(sections, source.campaign, target.campaign)
    .filter(({ item }) => item.status !== 'same')
    .map(({ sectionId, targetId, value }) => ({ sectionId, targetId, value }))
  const command = { name: 'reuse.writeRecords', input: { sourceName: 'Test', records } }
  const result = executeCommand(target.campaign, command, target.environment)
  target.runCommand(command.name, command.input)
  return result
}

function deriveWholeCampaign({ campaign, environment }) {
  const keys = new Set(listItems(campaign).map(({ key }) => key))
  return deriveCampaign('Second', campaign, keys, environment).campaign
}

test('a character arrives unhurt, with its awarded points', () => {
  const { source, goroId } = createSourceFixture()
  source.runCommand('track.set', { characterId: goroId, tracks: { awarded: 7 } })
  expect(deriveWholeCampaign(source).characters[goroId].tracks).toEqual({ awarded: 7 })
})

test('a deleted default condition stays deleted, and another condition can have its name', () => {
  const { source } = createSourceFixture()
  const { held, tripped } = source.campaign.conditionKinds
  const renamedKind = { ...tripped, name: held.name }
  source.runCommand('conditionKind.delete', { id: 'held' })
  source.runCommand('conditionKind.save', { id: 'tripped', kind: renamedKind })
  const campaign = deriveWholeCampaign(source)
  expect(campaign.conditionKinds).toEqual(source.campaign.conditionKinds)
  expect(campaign.gameData).toEqual(source.campaign.gameData)
})

test.each([
  ['The stranger', '', 'The stranger'],
  ['', 'The stranger', ''],
  [undefined, 'The stranger', 'The stranger'],
])(
  'replacing an NPC in a fight: public name %j and the source’s %j give %j',
  (ownName, sourceName, expectedName) => {
    const { source, goroId } = createSourceFixture()
    source.runCommand('character.edit', { characterId: goroId, profile: { publicName: sourceName } })
    const target = new TestCampaign('esper', 2)
    const [ownGoroId] = target.runCommand('character.create', {
      profile: { name: 'Goro', rollMode: 'typed', ...(ownName !== undefined && { publicName: ownName }) },
    })
    target.runCommand('encounter.start', {})
    target.runCommand('combatant.join', { characterId: ownGoroId })
    target.runCommand('track.set', { characterId: ownGoroId, tracks: { wounds: 3, awarded: 4 } })
    importWithReplacement(source, target)
    expect(target.campaign.characters[ownGoroId]).toMatchObject({
      publicName: expectedName,
      rollMode: 'typed',
      sheet: { level: 2 },
      tracks: { wounds: 3, awarded: 4 },
    })
    expect(listItems(source.campaign, target.campaign).filter(({ status }) => status !== 'same')).toEqual([])
  },
)

test('a plan’s map positions a player character’s namesake, and does not need the character', () => {
  const { source, planId } = createSourceFixture()
  const profile = { name: 'Rin', role: 'pc' }
  const [rinId] = source.runCommand('character.create', { profile })
  source.campaign.plans[planId].map.positions[`${rinId}-0`] = { x: 4, y: 2 }
  expect(addNeededKeys(listItems(source.campaign), [`plan:${planId}`])).not.toContain(`character:${rinId}`)
  const target = new TestCampaign('esper', 2)
  const ownRin = { ...source.campaign.characters[rinId], id: 'own-rin' }
  target.campaign.characters[ownRin.id] = structuredClone(ownRin)
  importWithReplacement(source, target)
  expect(target.campaign.plans[planId].map.positions).toEqual({ 'own-rin-0': { x: 4, y: 2 } })
})

test('replacing several rulings reports the changed prices once', () => {
  const [{ source }, { source: target }] = [createSourceFixture(), createSourceFixture()]
  for (const key of ['large', 'extra', 'yardsPerPoint']) source.runCommand('ruling.set', { key, value: 8 })
  expect(importWithReplacement(source, target).notices).toHaveLength(1)
})

test('replacing an effect reports the saved attacks whose price changes', () => {
  const { source } = createSourceFixture()
  const value = { ...source.campaign.gameData.effects.frost, size: 'small' }
  source.runCommand('reuse.writeRecords', {
    sourceName: 'Pack',
    records: [{ sectionId: 'effect', targetId: 'frost', value }],
  })
  expect(source.notices).toEqual([{ text: '1 saved attack changed price.', details: ['Goro: Chill, 5 → 1'] }])
})

test('conditions import under their own names, however either campaign renamed them', async () => {
  const names = fc.shuffledSubarray(['Held', 'Stunned', 'Tripped', 'Frozen', 'Pinned'], { minLength: 4 })
  function createRenamedCampaign(conditionNames, seed) {
    const fixture = new TestCampaign('esper', seed)
    const { conditionKinds } = fixture.campaign
    const ids = [...Object.keys(conditionKinds), `first-${seed}`, `second-${seed}`]
    fixture.campaign.conditionKinds = Object.fromEntries(
      conditionNames.map((name, index) => [ids[index], { ...conditionKinds.held, name, damage: seed }]),
    )
    return fixture
  }
  await fc.assert(
    fc.property(names, names, fc.boolean(), (sourceNames, targetNames, replacesClashes) => {
      const [source, target] = [createRenamedCampaign(sourceNames, 1), createRenamedCampaign(targetNames, 2)]
      const records = compareCampaigns(sections, source.campaign, target.campaign)
        .filter(
          ({ sectionId, item }) => sectionId === 'condition' && (replacesClashes || item.status === 'new'),
        )
        .map(({ sectionId, targetId, value }) => ({ sectionId, targetId, value }))
      target.runCommand('reuse.writeRecords', { sourceName: 'Source', records })
      const kinds = Object.values(target.campaign.conditionKinds)
      expect(kinds).toEqual(expect.arrayContaining(records.map(({ value }) => value)))
      if (!replacesClashes) expect(kinds.map(({ name }) => name)).toEqual(expect.arrayContaining(targetNames))
      const { campaign } = deriveCampaign(
        'Second',
        source.campaign,
        new Set(listItems(source.campaign).map(({ key }) => key)),
        source.environment,
      )
      expect(
        Object.values(campaign.conditionKinds)
          .map(({ name }) => name)
          .sort(),
      ).toEqual(sourceNames.toSorted())
    }),
    { seed: 1, numRuns: 40 },
  )
})
