import { havePlanOrEffectNamesChanged } from '@core/notes/records'
import { gameDefinitions } from '@core/runtime/game-registry'
import { expect, test } from 'vitest'
import { createSessionFixture } from './session-fixture'

test('characterNamesVersion changes only when a character is added or renamed', async () => {
  const { session, runCommand } = await createSessionFixture('esper')
  const changesVersion = (name, input) => {
    const previousVersion = session.store.characterNamesVersion
    runCommand(name, input)
    return session.store.characterNamesVersion !== previousVersion
  }
  expect(changesVersion('character.create', { profile: { name: 'Rin' }, sheet: {} })).toBe(true)
  const [characterId] = Object.keys(session.store.campaign.characters)
  expect(changesVersion('character.edit', { characterId, sheet: { level: 4 } })).toBe(false)
  expect(changesVersion('character.edit', { characterId, profile: { name: 'Ren' } })).toBe(true)
  expect(changesVersion('log.narrate', { text: 'Rain.' })).toBe(false)
})

test('havePlanOrEffectNamesChanged ignores every field but the name', async () => {
  const { session, runCommand } = await createSessionFixture('esper')
  const [planId] = runCommand('plan.create')
  const { campaign } = session.store
  const { effects } = campaign.gameData
  const editPlan = (fields) => ({ plans: { [planId]: { ...campaign.plans[planId], ...fields } } })
  const editEffect = (fields) => ({
    gameData: { effects: { ...effects, trip: { ...effects.trip, ...fields } } },
  })
  const cases = [
    [{}, false],
    [{ plans: {} }, true],
    [editPlan({ name: 'Docks' }), true],
    [editPlan({ notes: 'Fog.' }), false],
    [editEffect({ name: 'Sweep' }), true],
    [editEffect({ size: 'large' }), false],
  ]
  for (const [fields, expected] of cases)
    expect(havePlanOrEffectNamesChanged(gameDefinitions.esper, campaign, { ...campaign, ...fields })).toBe(
      expected,
    )
})
