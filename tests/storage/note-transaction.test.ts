import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { importNotes } from '../../src-main/storage/notes/import-notes'
import { NotesDirectory } from '../../src-main/storage/notes/note-paths'
import { runNoteTransaction } from '../../src-main/storage/notes/note-transaction'
import { StorageScenario } from './storage-scenario'

const listPaths = (directory) => Array.from(directory.walk(expect.unreachable), ({ path }) => path).sort()

test('a cancelled import of notes leaves no file and no directory', async () => {
  using scenario = new StorageScenario(1, 10)
  const vault = join(scenario.home, 'vault')
  scenario.writeFiles({ 'notes/City/Old.md': 'Old' })
  scenario.writeFiles({ 'City/A.md': 'A', 'City/Docks/B.md': 'B', 'Sea/C.md': 'C', 'Sea/D.md': 'D' }, vault)
  const directory = new NotesDirectory(scenario.directory)
  const pendingImport = importNotes(directory, [vault], (fraction) => {
    if (fraction >= 0.75) throw new Error(`Cancelled with ${listPaths(directory).length} entries`)
  })
  await expect(pendingImport).rejects.toThrow('Cancelled with 7 entries')
  expect(listPaths(directory)).toEqual(['City', 'City/Old.md'])
})

test('a rollback restores a replaced note, and keeps one that was edited meanwhile', async () => {
  using scenario = new StorageScenario(1, 10)
  scenario.writeFiles({ 'notes/Plot.md': 'Mine' })
  const directory = new NotesDirectory(scenario.directory)
  const pendingWrites = runNoteTransaction(directory, async (writeFile) => {
    for (const path of ['Plot.md', 'New/Edited.md']) await writeFile(path, Buffer.from('Theirs'))
    await directory.writeFile('New/Edited.md', 'Typed meanwhile')
    throw new Error('Cancelled')
  })
  await expect(pendingWrites).rejects.toThrow('Cancelled')
  expect(listPaths(directory)).toEqual(['New', 'New/Edited.md', 'Plot.md'])
  expect(fs.readFileSync(directory.resolvePath('Plot.md'), 'utf8')).toBe('Mine')
})
