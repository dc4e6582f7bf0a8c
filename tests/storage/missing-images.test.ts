import { expect, test } from 'vitest'
import { reportMissingImages } from '../../src-main/session/missing-images'
import { createSessionFixture } from './session-fixture'

test('the notice of missing images names the use of each', async () => {
  const { session, runCommand } = await createSessionFixture('esper')
  const [portrait, mapImage, handoutImage] = ['a', 'b', 'c'].map((digit) => `${digit.repeat(32)}.png`)
  const [characterId] = runCommand('character.create', { profile: { name: 'Goro', portrait }, sheet: {} })
  runCommand('playerView.showPortrait', { characterId })
  const [planId] = runCommand('plan.create')
  runCommand('map.set', { planId, isEnabled: true, background: { image: mapImage, widthYards: 40 } })
  runCommand('playerView.showHandout', {
    title: '',
    sourceName: '',
    blocks: [{ type: 'image', image: handoutImage }],
  })
  reportMissingImages(session.store, 'The copy')
  const { text, details } = session.store.notices.at(-1)
  expect(text).toBe('The copy lacks 3 images that could not be found.')
  expect(details.toSorted()).toEqual([
    'A map’s background',
    'A picture that was shown to players',
    'Goro’s portrait',
  ])
})
