import { expect, test } from 'vitest'
import {
  createPsiFixture,
  editEvent,
  findEvent,
  getTaskProgress,
  serializePlayerData,
} from '../../../tests/support/psi-fixture'
import { listRunningClocks } from '../../queries/clocks'

/** A task with a total of 10, and one ended turn for each effect die in `effectDice`. */
function createTaskFixture(effectDice, fields = {}) {
  const { testCampaign, requestRoll } = createPsiFixture()
  const taskFields = { name: 'Disarm the bomb', goal: 10, ...fields }
  const [taskId] = testCampaign.runCommand('clock.save', { kind: 'task', ...taskFields, progress: 0 })
  const addWork = (dice) => {
    testCampaign.runCommand('psi.roll', {
      actionId: requestRoll({ kind: 'skill', skillIndex: 1, taskId }, '2'),
      roll: 'effect',
      dice,
    })
    testCampaign.runCommand('turn.next')
  }
  effectDice.forEach(addWork)
  const editTask = (changes) =>
    testCampaign.runCommand('clock.save', { kind: 'task', ...taskFields, id: taskId, ...changes })
  const listTotals = () =>
    testCampaign
      .listEntries()
      .flatMap(({ text, details }) =>
        details.flatMap(({ label, value }) =>
          label === 'Progress' ? `${value}${text.includes('which is done') ? ', done' : ''}` : [],
        ),
      )
  return { testCampaign, taskId, addWork, editTask, listTotals }
}

test('later totals follow a retyped roll across scenes, and its undo', () => {
  const { testCampaign, taskId, addWork, listTotals } = createTaskFixture(['5', '3'], { isPublic: true })
  testCampaign.runCommand('encounter.start', { hasTurnOrder: false })
  addWork('3')
  editEvent(testCampaign, findEvent(testCampaign, 'skill'), 'psi.retype', { dice: '18' })
  expect([listTotals(), getTaskProgress(testCampaign, taskId)]).toEqual([['3 of 10', '6 of 10'], 6])
  expect(serializePlayerData(testCampaign)).toContain('"current":6,"max":10')
  testCampaign.undo()
  expect(listTotals()).toEqual(['5 of 10', '8 of 10', '11 of 10, done'])
})

test('a late effect die counts at the position of its roll', () => {
  const { testCampaign, listTotals } = createTaskFixture([])
  const [{ id: taskId }] = listRunningClocks(testCampaign.campaign)
  const [characterId] = Object.keys(testCampaign.campaign.characters)
  const request = { kind: 'skill', skillIndex: 1, taskId }
  testCampaign.runCommand('psi.requestRoll', { characterId, request, dice: '18' })
  testCampaign.runCommand('psi.roll', {
    actionId: testCampaign.runCommand('psi.requestRoll', { characterId, request, dice: '2' })[0],
    roll: 'effect',
    dice: '6',
  })
  testCampaign.runCommand('turn.next')
  editEvent(testCampaign, findEvent(testCampaign, 'skill'), 'psi.retype', { dice: '2' })
  editEvent(testCampaign, findEvent(testCampaign, 'skill'), 'psi.rollLateEffectDie', { dice: '5' })
  expect(listTotals()).toEqual(['5 of 10', '11 of 10, done'])
})

test.each([
  ['a rename keeps counting earlier work', { name: 'Bomb', progress: 5 }, 2, '2 of 10'],
  ['a new total applies from then on', { goal: 30, progress: 5 }, 2, '2 of 10'],
  ['typed progress replaces earlier work', { progress: 7 }, 7, '2 of 10'],
])('%s', (_, changes, expectedProgress, expectedTotal) => {
  const { testCampaign, taskId, editTask, listTotals } = createTaskFixture(['5'])
  editTask(changes)
  editEvent(testCampaign, findEvent(testCampaign, 'effect'), 'psi.retype', { dice: '2' })
  expect([getTaskProgress(testCampaign, taskId), listTotals()]).toEqual([expectedProgress, [expectedTotal]])
})

test.each([
  ['private', false, [], false],
  ['private and dropped', false, ['drop'], false],
  ['hidden later', true, [{ isPublic: false }], false],
  ['hidden later and dropped', true, [{ isPublic: false }, 'drop'], false],
  ['shown under another name', false, [{ isPublic: true, name: 'Fix the clock' }], false],
  ['shown later', false, [{ isPublic: true }], true],
  ['public and dropped', true, ['drop'], true],
])('players read the name of a task that is %s only if it is public', (_, isPublic, edits, isNamed) => {
  const { testCampaign, taskId, editTask } = createTaskFixture(['6', '6'], { isPublic })
  for (const edit of edits)
    if (edit === 'drop') testCampaign.runCommand('clock.archive', { id: taskId })
    else editTask(edit)
  expect(serializePlayerData(testCampaign).includes('bomb')).toBe(isNamed)
  expect(testCampaign.listEntries().some(({ text }) => /Ada adds 6 to (Disarm|Fix).*done/.test(text))).toBe(
    true,
  )
})

test('players read neither the progress of a private task nor that it is done', () => {
  const { testCampaign } = createTaskFixture(['6', '6'])
  expect(testCampaign.listEntries('players').at(-1)).toMatchObject({
    text: 'Ada adds 6 to a task.',
    details: [],
  })
})

test('a planned task that was renamed on the board is not started twice', () => {
  const { testCampaign } = createPsiFixture()
  const [planId] = testCampaign.runCommand('plan.create', { name: 'Engine room' })
  testCampaign.runCommand('plan.setClocks', {
    planId,
    clocks: [{ id: 'pump', kind: 'task', scope: 'campaign', name: 'Pump', goal: 9, isPublic: false }],
  })
  testCampaign.runCommand('plan.start', { planId })
  const [{ id }] = listRunningClocks(testCampaign.campaign)
  testCampaign.runCommand('clock.save', { kind: 'task', id, name: 'Bilge pump', goal: 9 })
  testCampaign.runCommand('encounter.end')
  testCampaign.runCommand('plan.start', { planId })
  expect(listRunningClocks(testCampaign.campaign).map(({ name }) => name)).toEqual(['Bilge pump'])
})
