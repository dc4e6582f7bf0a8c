import { describe, expect, test } from 'vitest'
import { TestCampaign } from '../../tests/support/test-campaign'
import { appendCommonSkills, indexSkills, listPartyIds } from '../queries/checks'
import { gameDefinitions } from '../runtime/game-registry'

const PERCEPTION = { skillName: 'Perception', stat: 'mental' }
const createRollers = (diceById) =>
  Object.entries(diceById).map(([characterId, dice]) => ({ characterId, dice }))

function createEsperParty() {
  const testCampaign = new TestCampaign()
  const skills = [{ name: 'perception', bonus: 3, stat: 'social' }]
  const rin = testCampaign.addCharacter('Rin', { social: 9, skills }, { role: 'pc' })
  const bo = testCampaign.addCharacter('Bo', { mental: 8 }, { role: 'pc' })
  const goro = testCampaign.addCharacter('Goro', { mental: 14 })
  const rollGroup = (diceById, secret = false) =>
    testCampaign.runCommand('check.rollGroup', { ...PERCEPTION, rollers: createRollers(diceById) }, secret)[0]
  return { testCampaign, rin, bo, goro, rollGroup }
}

test.each([
  ['esper', 'mental', 'social'],
  ['psi', 'wit', 'will'],
])('%s Perception defaults to %s, unless a sheet gives it %s', (gameId, defaultStat, sheetStat) => {
  const { checks } = gameDefinitions[gameId]
  const listPerceptionStats = (sheetSkills) =>
    appendCommonSkills(checks, sheetSkills).flatMap(({ name, stat }) =>
      /perception/i.test(name) ? stat : [],
    )
  expect(listPerceptionStats([])).toEqual([defaultStat])
  expect(listPerceptionStats([{ name: 'perception', stat: sheetStat }])).toEqual([sheetStat])
  expect(checks.stats).toEqual(expect.arrayContaining(Object.keys(checks.commonSkillsByStat)))
})

describe('an esper group check', () => {
  test.each([
    ['12', '8', 'Rin and Bo succeed'],
    ['13', '9', 'nobody succeeds; Rin and Bo fail'],
    ['1 2', '0 9', 'Rin (spectacular success) succeeds; Bo (critical failure) fails'],
  ])('with %s against 12 and %s against 8 reads “%s”', (rinDice, boDice, expected) => {
    const { testCampaign, rin, bo, rollGroup } = createEsperParty()
    rollGroup({ [rin]: rinDice, [bo]: boDice })
    expect(testCampaign.listEntries().map(({ text }) => text)).toEqual([`Perception check: ${expected}.`])
  })

  test('hides an NPC’s target and margin from players', () => {
    const { testCampaign, rin, goro, rollGroup } = createEsperParty()
    testCampaign.faces = [2, 3]
    rollGroup({ [rin]: '7', [goro]: null })
    expect(testCampaign.listEntries('players')[0].rolls).toMatchObject([
      { target: 12, margin: 'margin 5', isManual: true },
      { target: null, breakdown: null, margin: null, result: 'success', total: 5 },
    ])
  })

  test('is GM-only if it is rolled in secret, or by a hidden combatant', () => {
    const { testCampaign, rin, bo, goro, rollGroup } = createEsperParty()
    testCampaign.runCommand('encounter.start')
    testCampaign.runCommand('combatant.join', { characterId: goro, hidden: true })
    const previousEntries = testCampaign.listEntries('players')
    rollGroup({ [rin]: '7', [bo]: '7' }, true)
    rollGroup({ [rin]: '7', [goro]: '7' })
    expect(testCampaign.listEntries('players')).toEqual(previousEntries)
  })

  test('rejects invalid input by name, and logs nothing', () => {
    const { testCampaign, rin, bo, rollGroup } = createEsperParty()
    const rollers = createRollers({ [rin]: '7' })
    expect(() => rollGroup({ [rin]: '7', [bo]: '21' })).toThrow('Bo: 2d10 totals 2 to 20, not 21.')
    expect(() => rollGroup({})).toThrow('Choose who rolls.')
    expect(() => testCampaign.runCommand('check.rollGroup', { stat: 'wit', rollers })).toThrow(
      '“wit” is not a stat',
    )
    expect(() =>
      testCampaign.runCommand('check.rollGroup', { stat: 'mental', rollers: [...rollers, ...rollers] }),
    ).toThrow('rolls once')
    expect(testCampaign.events).toEqual([])
  })

  test('can be overruled for one character, and restored', () => {
    const { testCampaign, rin, bo, rollGroup } = createEsperParty()
    const input = { encounterId: null, eventId: rollGroup({ [rin]: '7', [bo]: '15' }), characterId: bo }
    const previousEntries = testCampaign.listEntries()
    testCampaign.runCommand('check.overrule', input)
    expect(testCampaign.listEntries('players')).toMatchObject([
      {
        text: 'Perception check: Rin and Bo succeed.',
        details: [{ value: 'The GM rules Bo’s roll a success' }],
      },
    ])
    testCampaign.runCommand('check.overrule', input)
    expect(testCampaign.listEntries()).toEqual(previousEntries)
  })
})

describe('a psi group check', () => {
  function rollPsiGroup(check, junoSheet = {}) {
    const testCampaign = new TestCampaign('psi')
    const skills = [{ name: 'Search', score: 14, attribute: 'wit' }]
    const juno = testCampaign.addCharacter('Juno', { wit: 3, skills, ...junoSheet }, { role: 'pc' })
    const bram = testCampaign.addCharacter('Bram', { wit: 4 }, { role: 'pc' })
    testCampaign.runCommand('check.rollGroup', {
      ...check,
      rollers: createRollers({ [juno]: '9', [bram]: '9' }),
    })
    return testCampaign
  }

  test.each([
    [{ skillName: 'Search', stat: 'wit' }, [14, 8], 'Search check: Juno succeeds; Bram fails.'],
    [
      { skillName: 'Search', stat: 'wit', multiple: 3, modifier: -1 },
      [13, 11],
      'Search check: Juno and Bram succeed.',
    ],
    [{ stat: 'wit' }, [9, 12], 'Wit check: Juno and Bram succeed.'],
  ])('of %o has the targets %o', (check, expectedTargets, expectedText) => {
    const [entry] = rollPsiGroup(check).listEntries('players')
    expect(entry.rolls.map(({ target }) => target)).toEqual(expectedTargets)
    expect(entry.text).toBe(expectedText)
  })

  test('of Psi is GM-only if one roller is unaware', () => {
    const testCampaign = rollPsiGroup({ stat: 'psi' }, { psi: 4, unaware: true })
    expect(testCampaign.listEntries()).toHaveLength(1)
    expect(testCampaign.listEntries('players')).toEqual([])
  })
})

test('a skill has the stat that most sheets give it, in any case', () => {
  const { testCampaign } = createEsperParty()
  for (const name of ['Ada', 'Eve'])
    testCampaign.addCharacter(name, { skills: [{ name: 'Perception', bonus: 1, stat: 'mental' }] })
  expect([
    ...indexSkills(gameDefinitions.esper.checks, Object.values(testCampaign.campaign.characters)),
  ]).toEqual([['perception', { name: 'Perception', stat: 'mental' }]])
})

test('the party leaves out NPCs, the absent and the fallen', () => {
  const { testCampaign, rin, bo } = createEsperParty()
  testCampaign.addCharacter('Away', {}, { role: 'pc', isAbsent: true })
  expect(listPartyIds(gameDefinitions.esper, testCampaign.campaign)).toEqual([bo, rin])
  testCampaign.runCommand('encounter.start')
  testCampaign.runCommand('esper.knockOut', { characterIds: [bo] })
  expect(listPartyIds(gameDefinitions.esper, testCampaign.campaign)).toEqual([rin])
})
