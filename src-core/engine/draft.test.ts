import { produce } from 'immer'
import { expect, test } from 'vitest'
import { applyCampaignPatches } from '../model/patches'
import { createCampaignDraft } from './draft'

const createCharacter = (name) => ({ name, tracks: { wounds: 1 } })
const createState = () => ({
  name: 'Test',
  characters: { ada: createCharacter('Ada'), boId: createCharacter('Bo') },
})
const recordValue = (campaign, observedValue) => (campaign.name = JSON.stringify(observedValue))

test.each([
  ['a hit', ({ characters }) => characters.ada.tracks.wounds++],
  [
    'a hit, read again',
    (draft) => recordValue(draft, [draft.characters.ada.tracks.wounds++, draft.characters.ada]),
  ],
  [
    'a newcomer',
    (draft) =>
      recordValue(draft, [(draft.characters.cy = createCharacter('Cy')), Object.keys(draft.characters)]),
  ],
  [
    'a newcomer’s hit',
    ({ characters }) => ((characters.cy = createCharacter('Cy')), characters.cy.tracks.wounds++),
  ],
  [
    'a deletion',
    (draft) => recordValue(draft, [delete draft.characters.ada, 'ada' in draft.characters, draft.characters]),
  ],
  ['a replacement', ({ characters }) => (delete characters.boId, (characters.boId = createCharacter('Bea')))],
  ['a stranger', (draft) => recordValue(draft, [draft.characters.nobody, 'nobody' in draft.characters])],
  ['a hit on all', ({ characters }) => Object.values(characters).forEach(({ tracks }) => tracks.wounds++)],
])('%s comes out as in a draft of the whole campaign, and can be undone', (_, change) => {
  const previousState = createState()
  const { campaign, finishPatches } = createCampaignDraft(previousState)
  change(campaign)
  const { patches, inverse } = finishPatches()
  const patchedState = applyCampaignPatches(previousState, patches)
  expect(patchedState).toEqual(produce(createState(), (fullDraft) => void change(fullDraft)))
  expect([previousState, applyCampaignPatches(patchedState, inverse)]).toEqual([createState(), createState()])
})
