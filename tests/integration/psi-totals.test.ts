import { listEntryLines } from '@core/log/projection'
import { listPublicClocks, listRunningClocks } from '@core/queries/clocks'
import { catchUserError } from '@core/util/errors'
import { expect, test } from 'vitest'
import { createPsiFixture, createSkill } from '../support/psi-fixture'
import { createPicker } from '../support/random-corrections'

const PSI = 4
const sumValues = (values) => values.reduce((total, value) => total + value, 0)
const getChance = (terms) => sumValues(terms.map(({ value }) => value))

/** Recomputes from the dice alone each value that the log shows, and lists those that differ. */
function listStaleValues(testCampaign, counts) {
  const { campaign, events } = testCampaign
  const entries = testCampaign.listEntries()
  const staleValues = []
  const compareValue = (name, actual, expected) => {
    counts[name]++
    if (actual !== expected) staleValues.push(`${name}: ${actual}, expected ${expected}`)
  }
  const eventsByPart = new Map(events.map((event) => [`${event.data.actionId} ${event.data.part}`, event]))
  const tasks = {}
  const totals = { burnCount: 0, owedCheckCount: 0 }

  for (const [index, { kind, data }] of events.entries()) {
    const text = [entries[index].text, ...listEntryLines(entries[index])].join('\n')
    const findPart = (part) => eventsByPart.get(`${data.actionId} ${part}`)?.data
    const getBurnCount = (part) =>
      findPart(`${part}-burn`)?.isVoid ? 0 : (findPart(`${part}-burn`)?.burnCount ?? 0)
    const getBurnedRoll = (part, psiBefore) => {
      const burnCount = getBurnCount(part)
      return findPart(part).roll.total - (burnCount * (2 * psiBefore - burnCount + 1)) / 2
    }

    if (kind === 'task') {
      tasks[data.clockId] = { goal: data.goal, progress: data.progress ?? tasks[data.clockId]?.progress ?? 0 }
      const { progress, goal } = tasks[data.clockId]
      compareValue('taskTotals', text.match(/\d+ of \d+/)[0], `${progress} of ${goal}`)
    } else if (kind === 'effect' && data.taskId) {
      const { roll, chance, override } = findPart('first')
      const isSuccess = override ?? (roll.total === 1 || (roll.total < 20 && roll.total <= getChance(chance)))
      const isCounted = findPart('contest') ? findPart('contest').winner === 0 : isSuccess
      const task = tasks[data.taskId]
      if (isCounted)
        task.progress +=
          sumValues(data.formulaRoll.rolls.flatMap(({ faces }) => faces)) + data.formulaRoll.flat
      compareValue(
        'taskTotals',
        text.match(/\d+ of \d+/)?.[0],
        isCounted ? `${task.progress} of ${task.goal}` : undefined,
      )
      compareValue('taskTotals', text.includes('which is done'), isCounted && task.progress >= task.goal)
    } else if (kind === 'level') {
      const { targetNumber, override } = findPart('focus')
      const focusPsi = targetNumber[0].value
      const levelPsi = focusPsi - getBurnCount('focus')
      const isCounted =
        (override ?? getBurnedRoll('focus', focusPsi) <= getChance(targetNumber)) && levelPsi > 0
      const level = [5, 3, 1].filter(
        (multiple) => getBurnedRoll('level', levelPsi) <= levelPsi * multiple,
      ).length
      compareValue('levels', text.includes('No longer counts'), !isCounted)
      if (isCounted) compareValue('levels', text.match(/reaches level (\d)/)[1], `${level}`)
    } else if (kind === 'burn' && !data.isVoid) {
      totals.burnCount += data.burnCount
      totals.owedCheckCount += data.burnCount
      compareValue('checksOwed', text.match(/with (\d+) check/)[1], `${totals.owedCheckCount}`)
      compareValue('checksOwed', text.match(/Psi (\d+) is left/)[1], `${Math.max(0, PSI - totals.burnCount)}`)
      compareValue('checksOwed', entries[index].recapCounts['Psi burned'], data.burnCount)
    } else if (kind === 'aftermath')
      totals.owedCheckCount = Math.max(0, totals.owedCheckCount - data.roll.count)
    else if (kind === 'rest') totals.burnCount = 0
  }

  const { burned = 0, owed = 0 } = Object.values(campaign.characters)[0].tracks
  compareValue('checksOwed', `${burned} ${owed}`, `${totals.burnCount} ${totals.owedCheckCount}`)
  const activeTasks = listRunningClocks(campaign)
  for (const { id, progress } of activeTasks) compareValue('taskTotals', progress, tasks[id].progress)
  const publicTotals = activeTasks.flatMap(({ id, isPublic }) => (isPublic ? tasks[id].progress : []))
  compareValue('taskTotals', `${listPublicClocks(campaign).map(({ current }) => current)}`, `${publicTotals}`)
  return staleValues
}

/** Returns two generators of random `[name, input]` commands, valid or not: current-turn commands, and edits of past entries. */
function createCommandPickers({ testCampaign, adaId }, opponentId) {
  const pick = createPicker(testCampaign)
  const pickD20 = () => `${testCampaign.environment.rollDie(20)}`
  const pickTaskId = () => pick(['pump', 'gate'])
  const pickEvent = (...kinds) => {
    const event = pick(testCampaign.events.filter(({ kind }) => kinds.includes(kind)))
    return { encounterId: event?.encounterId, eventId: event?.id }
  }
  const pickTurnCommand = () => {
    const actionId = pick([
      testCampaign.turn?.state.actions.at(-1),
      testCampaign.turn?.state.actions.at(-1),
      testCampaign.turn?.state.actions[0],
    ])?.id
    const opponent = pick([null, null, { characterId: opponentId, skillIndex: 0 }])
    const skillRequest = { kind: 'skill', skillIndex: 1, taskId: pickTaskId(), opponent }
    const powerRequest = { kind: 'use', powerIndex: 0, level: pick([1, 2, 3]) }
    const progress = pick([undefined, undefined, 0, 4])
    return pick([
      ...[skillRequest, powerRequest].map((request) => [
        'psi.requestRoll',
        { characterId: adaId, request, dice: pickD20() },
      ]),
      ...['second', 'effect', 'level', pick(['first', 'focus', 'passive'])].map((roll) => [
        'psi.roll',
        { actionId, roll, dice: null },
      ]),
      ...['focus', 'level'].map((roll) => ['psi.burn', { actionId, roll, burnCount: pick([0, 1, 1, 2]) }]),
      ['turn.next', {}],
      ['turn.next', {}],
      pick([
        ['psi.setPassivePower', { actionId, powerIndex: pick([0, null]) }],
        ['psi.override', { actionId, succeeds: pick([true, false, null]) }],
        ['psi.changeRequest', { actionId, request: skillRequest }],
        ['psi.withdraw', { actionId }],
      ]),
      pick([
        ['psi.rest', { characterIds: [adaId] }],
        ['psi.rollAfterEffects', { rolls: [{ characterId: adaId, dice: null }] }],
        [
          'clock.save',
          {
            kind: 'task',
            id: pickTaskId(),
            name: 'Task',
            goal: pick([8, 15]),
            progress,
            isPublic: pick([true, false]),
          },
        ],
        pick([
          ['clock.archive', { id: pickTaskId() }],
          ['encounter.start', { hasTurnOrder: false }],
          ['encounter.end', {}],
        ]),
      ]),
    ])
  }
  const pickPastEdit = () => {
    const amount = pick([0, 1, 2, 3])
    return pick([
      ['psi.retype', { ...pickEvent('skill', 'passive', 'focus', 'level'), dice: pickD20() }],
      ['psi.retype', { ...pickEvent('effect'), dice: `${testCampaign.environment.rollDie(6)}` }],
      ['psi.overrule', pickEvent('skill', 'focus', 'level')],
      ['psi.rollLateEffectDie', { ...pickEvent('skill'), dice: null }],
      ['psi.rollLateLevel', { ...pickEvent('focus'), dice: null }],
      ['psi.changeBurn', { ...pickEvent('focus', 'level'), burnCount: amount }],
      [
        'log.correct',
        { ...pickEvent('burn'), correctedAmounts: Array(2).fill({ characterId: adaId, amount }) },
      ],
    ])
  }
  return [pickTurnCommand, pickPastEdit]
}

test('after random psi commands, edits and undos, every task total, level and check owed follows from the dice', () => {
  const counts = { commands: 0, pastEdits: 0, undos: 0, taskTotals: 0, levels: 0, checksOwed: 0 }
  for (let seed = 1; seed <= Number(process.env.SEED_COUNT ?? 25); seed++) {
    const fixture = createPsiFixture({ psi: PSI }, seed * 7919)
    const { testCampaign } = fixture
    const opponentId = testCampaign.addCharacter('Bo', { skills: [createSkill('Club', 9)] })
    for (const id of ['pump', 'gate'])
      testCampaign.runCommand('clock.save', { kind: 'task', id, name: 'Task', goal: 15, progress: 0 })
    const [pickTurnCommand, pickPastEdit] = createCommandPickers(fixture, opponentId)
    const verifyValues = (step) =>
      expect(listStaleValues(testCampaign, counts), `seed ${seed}, ${step}`).toEqual([])
    for (let attemptIndex = 0; attemptIndex < 500; attemptIndex++) {
      const isPastEdit = testCampaign.environment.rollDie(4) === 1
      const [name, input] = isPastEdit ? pickPastEdit() : pickTurnCommand()
      if (!catchUserError(() => testCampaign.runCommand(name, input)).ok) continue
      counts[isPastEdit ? 'pastEdits' : 'commands']++
      verifyValues(name)
      if (testCampaign.environment.rollDie(10) > 1) continue
      testCampaign.undo()
      counts.undos++
      verifyValues('undo')
    }
  }
  expect(counts.commands).toBeGreaterThan(2000)
  expect(counts.pastEdits).toBeGreaterThan(1000)
  expect(counts.undos).toBeGreaterThan(300)
  for (const name of ['taskTotals', 'levels', 'checksOwed']) expect(counts[name], name).toBeGreaterThan(5000)
})
