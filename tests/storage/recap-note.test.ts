import { expect, test } from 'vitest'
import { saveRecapNote } from '../../src-main/storage/notes/recap-note'
import { createNotebookFixture, readTexts, writeFiles } from './notebook-fixture'

const PATH = 'Recaps/Game night 1.md'
const createDraft = (body) => ({ nightId: 'night1', title: 'Game night 1', body })

test('an unedited recap is replaced by each new draft, also after a move', async () => {
  const { notebook, root } = await createNotebookFixture()
  expect(await saveRecapNote(notebook, createDraft('First\n'), false)).toBeNull()
  expect(await saveRecapNote(notebook, createDraft('First\n'), true)).toEqual({
    path: PATH,
    newDraftPath: null,
  })
  await notebook.moveEntry(PATH, 'Fog.md')
  expect(await saveRecapNote(notebook, createDraft('Second\n'), false)).toEqual({
    path: 'Fog.md',
    newDraftPath: null,
  })
  expect(readTexts(root)).toEqual({ 'Fog.md': expect.stringMatching(/---\nSecond\n$/) })
})

test.each([
  ['body', (text) => `${text}Mine\n`],
  ['front matter', (text) => text.replace('---\n', '---\ntags: mine\n')],
])('a recap with an edited %s is kept, and a changed draft is saved beside it once', async (_, editText) => {
  const { notebook, root } = await createNotebookFixture()
  await saveRecapNote(notebook, createDraft('First\n'), true)
  const editedText = editText(readTexts(root)[PATH])
  writeFiles(root, { [PATH]: editedText })
  await saveRecapNote(notebook, createDraft('First\n'), true)
  await saveRecapNote(notebook, createDraft('Second\n'), false)
  expect(readTexts(root)).toEqual({ [PATH]: editedText })

  const newDraftPath = 'Recaps/Game night 1 (new draft).md'
  for (let attempt = 0; attempt < 2; attempt++)
    expect(await saveRecapNote(notebook, createDraft('Second\n'), true)).toEqual({ path: PATH, newDraftPath })
  expect(readTexts(root)).toEqual({ [PATH]: editedText, [newDraftPath]: 'Second\n' })
})

test('an unrelated note of the same name is kept', async () => {
  const { notebook, root } = await createNotebookFixture({ [PATH]: 'Mine' })
  const { path } = await saveRecapNote(notebook, createDraft('First\n'), true)
  expect(readTexts(root)).toEqual({ [PATH]: 'Mine', [path]: expect.stringContaining('First') })
  expect(path).not.toBe(PATH)
})
