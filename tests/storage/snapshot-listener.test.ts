import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { isAnnouncedState } from '../../src-main/storage/files/snapshot-file'
import { openStore } from '../../src-main/storage/open-store'
import { createSessionFixture } from './session-fixture'

function editSnapshot(directory, transformText) {
  const path = join(directory, 'campaign.json')
  fs.writeFileSync(path, transformText(fs.readFileSync(path, 'utf8')))
}

test.each([
  ['nothing', () => undefined, true, ['Rin']],
  [
    'a step that is only in the journal',
    ({ runCommand }) => runCommand('character.create', { profile: { name: 'Goro' }, sheet: {} }),
    false,
    ['Rin', 'Goro'],
  ],
  [
    'an edit',
    ({ directory }) => editSnapshot(directory, (text) => text.replace('"name":"Rin"', '"name":"Ren"')),
    false,
    ['Ren'],
  ],
  ['a truncation', ({ directory }) => editSnapshot(directory, (text) => text.slice(0, 200)), false, ['Rin']],
])(
  'after %s, the announced snapshot stands for the campaign only if they are equal',
  async (_name, changeFiles, isAnnounced, expectedNames) => {
    const fixture = await createSessionFixture('esper')
    fixture.runCommand('character.create', { profile: { name: 'Rin' }, sheet: {} })
    await fixture.session.store.saveSnapshot()
    changeFiles(fixture)

    let announcedState
    const { campaign } = await openStore(fixture.directory, fixture.backups, {
      onSnapshotRead: (bytes) => (announcedState = JSON.parse(new TextDecoder().decode(bytes)).state),
    })
    expect(isAnnouncedState(campaign)).toBe(isAnnounced)
    const windowState = isAnnounced ? announcedState : campaign
    expect(windowState).toEqual(campaign)
    expect(Object.values(windowState.characters).map(({ name }) => name)).toEqual(expectedNames)
  },
)
