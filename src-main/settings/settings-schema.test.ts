import { expect, test } from 'vitest'
import { parseSettings } from './settings-schema'

const campaign = { folder: 'campaigns/Test', name: 'Test', game: 'psi' }
const validSettings = {
  theme: 'dark',
  keys: { undo: 'F2' },
  screen: 'log',
  recent: [campaign],
  reopen: 'campaigns/Test',
  window: { x: 1, y: 2, width: 1200, height: 800, maximized: false },
  playersDisplay: 2,
}

test.each(Object.keys(validSettings))(
  'an invalid %s takes its default, and the other fields are retained',
  (field) => {
    expect(parseSettings({ ...validSettings, [field]: true })).toEqual({
      ...parseSettings({}),
      ...validSettings,
      [field]: parseSettings({})[field],
    })
  },
)

test('an invalid shortcut or recent campaign is dropped alone', () => {
  const keys = { ...validSettings.keys, redo: 7 }
  const recent = [{ ...campaign, game: 'chess' }, campaign, null]
  expect(parseSettings({ ...validSettings, keys, recent })).toMatchObject(validSettings)
  expect(parseSettings({ keys }).keys).toEqual(validSettings.keys)
})

test.each([
  ['files.backups', 'backup.list'],
  ['files.move', 'storage.saveCopy'],
  ['files.show', 'storage.showDirectory'],
  ['files.unzip', 'storage.openZip'],
  ['files.zip', 'storage.exportZip'],
])('a binding stored under %s applies to %s, unless that has its own', (legacyId, currentId) => {
  expect(parseSettings({ keys: { [legacyId]: 'F3', undo: 'F2' } }).keys).toEqual({
    [currentId]: 'F3',
    undo: 'F2',
  })
  expect(parseSettings({ keys: { [currentId]: '', [legacyId]: 'F3' } }).keys).toEqual({ [currentId]: '' })
})
