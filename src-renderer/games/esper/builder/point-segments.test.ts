import { expect, test } from 'vitest'
import { createBuild, createDuelFixture } from '../../../../tests/support/duel-fixture'
import { listPointSegments } from './point-segments'

test.each([
  [{ range: 2, area: 1 }, null, ['range power', 'area warning', 'range accent']],
  [{ area: 1 }, null, ['area warning', 'range accent']],
  [{}, null, ['range accent']],
  [{ range: 2 }, 4, ['by the GM’s price accent']],
])(
  'build %j with costOverride %j and an effect named "range" has cost segments %j',
  (buildFields, costOverride, expected) => {
    const { testCampaign, goro, rollPower } = createDuelFixture()
    const effectIds = testCampaign.runCommand('esper.saveEffect', { name: 'range', status: 'approved' })
    rollPower('7 5 9')
    testCampaign.runCommand('esper.declareAction', {
      kind: 'attack',
      build: createBuild({ ...buildFields, effectIds }),
      targetIds: [goro],
      costOverride,
    })
    const segments = listPointSegments(testCampaign.turn.state.actions[0], { points: 0, damage: 0 }, 0)
    expect(segments.map(({ label, tone }) => `${label} ${tone}`)).toEqual(expected)
  },
)
