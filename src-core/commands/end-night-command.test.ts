import { describe, expect, test } from 'vitest'
import { TestCampaign } from '../../tests/support/test-campaign'
import { getAwardedPoints } from '../queries/awards'
import { createConditionKind } from '../queries/durations'

function createNightFixture(game) {
  const testCampaign = new TestCampaign(game)
  const sheet = game === 'esper' ? { physical: 8 } : { psi: 4 }
  const [rinId, junoId] = ['Rin', 'Juno'].map((name) =>
    testCampaign.addCharacter(name, sheet, { role: 'pc', rollMode: 'app' }),
  )
  const goroId = testCampaign.addCharacter('Goro', sheet)
  testCampaign.runCommand('night.begin', { name: 'Docks' })
  /** Returns the lines that `night.end` adds to the log of `audience`. */
  const endNight = (input, audience = 'gm') => {
    const entryCount = testCampaign.listEntries(audience).length
    testCampaign.runCommand('night.end', input)
    return testCampaign
      .listEntries(audience)
      .slice(entryCount)
      .flatMap(({ text, changes }) => [text, ...changes])
  }
  return { testCampaign, rinId, junoId, goroId, endNight }
}

describe.each(['esper', 'psi'])('night.end in the %s game', (game) => {
  test('logs nothing for a choice that changes nothing', () => {
    const { rinId, junoId, endNight } = createNightFixture(game)
    expect(endNight({ awards: { [rinId]: 0 }, restingIds: [rinId, junoId], storyDate: null })).toEqual([
      'Docks ends.',
    ])
  })

  test('applies every part in one undo step, and tells players nothing of NPCs or secret conditions', () => {
    const { testCampaign, rinId, junoId, goroId, endNight } = createNightFixture(game)
    const track = game === 'esper' ? 'wounds' : 'burned'
    for (const characterId of [rinId, goroId])
      testCampaign.runCommand('track.set', { characterId, tracks: { [track]: 2 } })
    for (const [name, secret] of [
      ['Soaked', false],
      ['Cursed', true],
      ['Kept', false],
    ])
      testCampaign.runCommand('condition.add', {
        characterIds: [rinId, goroId],
        kind: createConditionKind(name),
        secret,
      })
    const clearedConditions = [rinId, goroId].flatMap((characterId) =>
      Object.values(testCampaign.getCharacter(characterId).conditions)
        .filter(({ name }) => name !== 'Kept')
        .map(({ id }) => ({ characterId, conditionId: id })),
    )
    const previous = { campaign: testCampaign.campaign, events: testCampaign.events }
    const input = {
      awards: { [rinId]: 3, [junoId]: 3, [goroId]: 3 },
      storyDate: '2032-02-27',
      dayCount: 3,
      restingIds: [rinId, junoId, goroId],
      clearedConditions,
    }
    expect(endNight(input, 'players')).toEqual([
      'Rin and Juno each earn 3 points.',
      'Rin: 3 points earned (+3)',
      'Juno: 3 points earned (+3)',
      '3 days pass. It is now 1 March 2032.',
      ...(game === 'esper'
        ? ['Rin rests for 3 days.', 'Rin: 40 HP (+2)']
        : ['Rin rests, and has full Psi again.']),
      'Rin is no longer Soaked.',
      'Game night 1 ends.',
    ])
    for (const characterId of [rinId, goroId]) {
      expect(testCampaign.getCharacter(characterId).tracks).toEqual({ awarded: 3 })
      expect(testCampaign.listConditionNames(characterId)).toEqual(['Kept'])
    }
    testCampaign.undo()
    expect({ campaign: testCampaign.campaign, events: testCampaign.events }).toEqual(previous)
  })

  test('accumulates points and days over nights', () => {
    const { testCampaign, rinId, endNight } = createNightFixture(game)
    expect(endNight({ awards: { [rinId]: 1 }, storyDate: '0999-12-31' })).toContain(
      'It is now 31 December 999.',
    )
    testCampaign.runCommand('night.begin')
    expect(endNight({ awards: { [rinId]: 4 }, dayCount: 1 })).toContain(
      '1 day passes. It is now 1 January 1000.',
    )
    expect(getAwardedPoints(testCampaign.getCharacter(rinId))).toBe(5)
  })

  test.each([
    [{ dayCount: -1 }, 'Days must be'],
    [{ storyDate: '2031-02-29' }, 'The story date must be'],
    [{ storyDate: '9999-12-31', dayCount: 1 }, 'cannot pass the year 9999'],
    [{ awards: { missing: 1 } }, 'no longer in the campaign'],
  ])('rejects %j', (input, message) => {
    expect(() => createNightFixture(game).endNight(input)).toThrow(message)
  })

  test.each([false, true])('with endsEncounter %s, leaves the board empty', (endsEncounter) => {
    const { testCampaign, rinId, endNight } = createNightFixture(game)
    testCampaign.runCommand('encounter.start')
    testCampaign.runCommand('turn.next')
    const { encounter } = testCampaign
    const kind = { ...createConditionKind('Slow'), duration: { type: 'rounds', rounds: 3 } }
    testCampaign.runCommand('condition.add', { characterIds: [rinId], kind })
    const [conditionId] = Object.keys(testCampaign.getCharacter(rinId).conditions)
    const lines = endNight({ endsEncounter, clearedConditions: [{ characterId: rinId, conditionId }] })
    expect(lines.filter((line) => line === 'Rin is no longer Slow.')).toHaveLength(1)
    expect(testCampaign.encounter).toBeNull()
    expect(testCampaign.campaign.encounters[encounter.id]).toEqual(endsEncounter ? undefined : encounter)
  })
})

describe('esper healing by the day', () => {
  test.each([
    { ruling: 'Physical', tracks: { wounds: 30 }, dayCount: 2, expected: { wounds: 14 } },
    { ruling: 'Physical', tracks: { wounds: 30 }, dayCount: 0, expected: { wounds: 30 } },
    { ruling: 'Physical', tracks: { wounds: 5 }, dayCount: 9, expected: {} },
    { ruling: ' 3 ', tracks: { wounds: 30 }, dayCount: 2, expected: { wounds: 24 } },
    { ruling: '0', tracks: { wounds: 30 }, dayCount: 2, expected: { wounds: 30 } },
    {
      ruling: 'physical',
      tracks: { wounds: 48, unconscious: 1 },
      dayCount: 1,
      expected: { wounds: 40, unconscious: 1 },
    },
    { ruling: 'Physical', tracks: { wounds: 48, unconscious: 1 }, dayCount: 2, expected: { wounds: 32 } },
    {
      ruling: 'Physical',
      tracks: { wounds: 80, unconscious: 1, dead: 1 },
      dayCount: 9,
      expected: { wounds: 80, unconscious: 1, dead: 1 },
    },
  ])('$ruling for $dayCount days takes $tracks to $expected', ({ ruling, tracks, dayCount, expected }) => {
    const { testCampaign, rinId, endNight } = createNightFixture('esper')
    testCampaign.runCommand('ruling.set', { key: 'dailyHealing', value: ruling })
    testCampaign.runCommand('track.set', { characterId: rinId, tracks })
    endNight({ dayCount, restingIds: [rinId, rinId] })
    expect(testCampaign.getCharacter(rinId).tracks).toEqual(expected)
  })

  test('rejects a ruling that is neither Physical nor a number', () => {
    expect(() => new TestCampaign().runCommand('ruling.set', { key: 'dailyHealing', value: '1d6' })).toThrow(
      '“Physical”',
    )
  })

  test('heals a wound that is corrected upwards after the rest', () => {
    const { testCampaign, rinId, endNight } = createNightFixture('esper')
    testCampaign.runCommand('damage.apply', { characterIds: [rinId], amount: 5 })
    const eventId = testCampaign.events.at(-1).id
    endNight({ dayCount: 1, restingIds: [rinId] })
    testCampaign.runCommand('log.correct', {
      encounterId: null,
      eventId,
      correctedAmounts: [{ characterId: rinId, amount: 10 }],
    })
    expect(testCampaign.getCharacter(rinId).tracks).toEqual({ wounds: 2 })
  })
})
