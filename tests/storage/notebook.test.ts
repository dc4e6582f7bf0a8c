import fs from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { createNotebookFixture, readTexts, writeFiles } from './notebook-fixture'

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
)
const OVERSIZED_TEXT = 'x'.repeat(5 * 2 ** 20 + 1)
const POLL_OPTIONS = { timeout: 10_000 }

const listPaths = (notebook) => notebook.listing.notes.map(({ path }) => path)
const searchPaths = (notebook, query) => notebook.index.searchIndex.search(query, 10).map(({ path }) => path)

describe('reading and writing', () => {
  test('lists notes with their aliases and tags, images and directories, and no hidden file', async () => {
    const { notebook } = await createNotebookFixture({
      'City/Docks.md': '---\naliases: [Harbour]\n---\n#place',
      'map.png': PNG,
      '.obsidian/a.md': '',
    })
    expect(notebook.listing).toMatchObject({
      notes: [{ path: 'City/Docks.md', aliases: ['Harbour'], tags: ['place'] }],
      imagePaths: ['map.png'],
      directoryPaths: ['City'],
      isIndexing: false,
    })
  })

  test('keeps both versions if the file changed since it was read', async () => {
    const { notebook, root } = await createNotebookFixture({ 'A.md': 'base' })
    const { version } = await notebook.readNote('A.md')
    writeFiles(root, { 'A.md': 'external\r\n' })
    const result = await notebook.writeNote('A.md', 'typed', version)
    expect(result.conflictPath).toBe('A (other version).md')
    expect((await notebook.writeNote('A.md', 'typed more', result.version)).conflictPath).toBeNull()
    expect(readTexts(root)).toEqual({ 'A.md': 'typed more', 'A (other version).md': 'external\r\n' })
  })

  test('recreates a note that was deleted during an edit', async () => {
    const { notebook, root } = await createNotebookFixture({ 'City/A.md': 'base' })
    const { version } = await notebook.readNote('City/A.md')
    fs.rmSync(root, { recursive: true })
    await notebook.writeNote('City/A.md', 'typed', version)
    expect(readTexts(root)).toEqual({ 'City/A.md': 'typed' })
  })

  test.each([
    ['Who? Me: a/b', 'Who- Me- a-b.md'],
    ['CON', 'CON-.md'],
    ['..', 'Untitled.md'],
    ['Thug #2', 'Thug -2.md'],
    ['DOCKS.md', 'DOCKS 2.md'],
    ['Mr. Wu', 'Mr. Wu.md'],
  ])('creates %j as %j', async (name, expectedPath) => {
    const { notebook } = await createNotebookFixture({ 'Docks.md': '' })
    expect(await notebook.createNote('', name, '')).toBe(expectedPath)
    expect(listPaths(notebook)).toContain(expectedPath)
  })

  test('shortens a name to what a file system accepts', async () => {
    const { notebook } = await createNotebookFixture()
    expect(await notebook.createNote('', '東'.repeat(300), '')).toMatch(/^東{50,66}\.md$/)
  })

  test.each(['../campaign.md', '/A.md', 'a/../../A.md', '..\\A.md', '.trash/A.md', ''])(
    'refuses the path %j',
    async (path) => {
      const { notebook } = await createNotebookFixture({ 'B.md': '' })
      const message = /not a path|leads outside/
      await expect(notebook.readNote(path)).rejects.toThrow(message)
      await expect(notebook.writeNote(path, 'x', '')).rejects.toThrow(message)
      await expect(notebook.deleteEntry(path)).rejects.toThrow(message)
      await expect(notebook.moveEntry('B.md', path)).rejects.toThrow(/not a path|cannot be a name/)
    },
  )

  test('follows no link to a directory', async () => {
    const { notebook, root, home } = await createNotebookFixture({ 'A.md': '' })
    writeFiles(home, { 'other/B.md': 'text', 'other/b.png': PNG })
    fs.symlinkSync(join(home, 'other'), join(root, 'link'), 'junction')
    await notebook.index.refresh()
    expect(listPaths(notebook)).toEqual(['A.md'])
    await expect(notebook.readNote('link/B.md')).rejects.toThrow('leads outside')
    await expect(notebook.directory.readImage('link/b.png')).rejects.toThrow('leads outside')
    await expect(notebook.createNote('link', 'C', '')).rejects.toThrow('leads outside')
  })

  test('lists an oversized note, and refuses to read or write one', async () => {
    const { notebook } = await createNotebookFixture({ 'Big.md': OVERSIZED_TEXT })
    expect(searchPaths(notebook, 'big')).toEqual(['Big.md'])
    await expect(notebook.readNote('Big.md')).rejects.toThrow('5 MB')
    await expect(notebook.writeNote('A.md', OVERSIZED_TEXT, '')).rejects.toThrow('5 MB')
  })

  test('gives an image a unique name and the extension of its content', async () => {
    const { notebook } = await createNotebookFixture({ 'City/Map.png': PNG })
    expect(await notebook.addImage('map.jpg', PNG)).toBe('attachments/map 2.png')
    await expect(notebook.addImage('a.png', Buffer.from('text'))).rejects.toThrow('is not a PNG')
  })

  test('purges only the listed trash entries', async () => {
    const { notebook, root } = await createNotebookFixture({ 'A.md': 'a', 'B.md': 'b', '.trash/C.md': 'c' })
    const [first, second] = [await notebook.deleteEntry('A.md'), await notebook.deleteEntry('B.md')]
    await notebook.trash.purgeEntries([first.id, 'C.md', '..', ''])
    expect(fs.readdirSync(`${root}/.trash`).sort()).toEqual([second.id, 'C.md'])
  })

  test('restores a deleted directory, and a deleted note beside its replacement', async () => {
    const { notebook, root } = await createNotebookFixture({ 'City/A.md': 'a', 'B.md': 'old' })
    const entries = [await notebook.deleteEntry('City'), await notebook.deleteEntry('B.md')]
    expect(listPaths(notebook)).toEqual([])
    expect(await notebook.trash.listEntries()).toEqual(expect.arrayContaining(entries))
    await notebook.createNote('', 'B', 'new')
    for (const { id } of entries) await notebook.restoreEntry(id)
    expect(readTexts(root)).toEqual({ 'City/A.md': 'a', 'B.md': 'new', 'B 2.md': 'old' })
    expect(await notebook.trash.listEntries()).toEqual([])
    await expect(notebook.restoreEntry(entries[0].id)).rejects.toThrow('no longer in the trash')
  })

  test('shows external changes, also after the directory is created or replaced', async () => {
    const { notebook, root } = await createNotebookFixture()
    expect(fs.existsSync(root)).toBe(false)
    for (let round = 0; round < 2; round++) {
      writeFiles(root, { 'City/A.md': 'first' })
      await expect.poll(() => searchPaths(notebook, 'first'), POLL_OPTIONS).toEqual(['City/A.md'])
      writeFiles(root, { 'City/A.md': 'second' })
      await expect.poll(() => searchPaths(notebook, 'second'), POLL_OPTIONS).toEqual(['City/A.md'])
      expect(searchPaths(notebook, 'first')).toEqual([])
      fs.rmSync(root, { recursive: true })
      await expect.poll(() => listPaths(notebook), POLL_OPTIONS).toEqual([])
    }
  }, 60_000)
})

describe('search', () => {
  const FILES = {
    'A.md': 'Title\r\nThe red door. A red herring at the Café Noir.\r\n東京の港',
    'Herring.md': 'A fish.',
  }

  test.each([
    ['RED herr', 'red herr'],
    ['cafe', 'Café'],
    ['noir door', 'door'],
    ['東京', '東京'],
  ])('%j locates %j', async (query, expectedText) => {
    const { notebook } = await createNotebookFixture(FILES)
    const [{ path, offset, length, snippet, snippetOffset }] = notebook.index.searchIndex.search(query, 10)
    expect((await notebook.readNote(path)).text.slice(offset, offset + length)).toBe(expectedText)
    expect(snippet.slice(snippetOffset, snippetOffset + length)).toBe(expectedText)
  })

  test('shows the first line after the front matter for a match in the title', async () => {
    const { notebook } = await createNotebookFixture({ 'Pier.md': '---\ntags: [a]\n---\n\n**Wet** planks' })
    expect(notebook.index.searchIndex.search('pier', 1)).toMatchObject([{ snippet: 'Wet planks' }])
  })

  test('ranks a title first, and requires every word', async () => {
    const { notebook } = await createNotebookFixture(FILES)
    expect(searchPaths(notebook, 'herring')).toEqual(['Herring.md', 'A.md'])
    expect(searchPaths(notebook, 'herring fish')).toEqual(['Herring.md'])
    expect(searchPaths(notebook, '(*')).toEqual([])
  })
})

describe('links', () => {
  test('a move rewrites links in notes and records, and keeps line endings and a BOM', async () => {
    const { notebook, root, testCampaign } = await createNotebookFixture({
      'Docks.md': '[up](Index.md)',
      'Index.md': '\uFEFF[[docks#Piers|here]]\r\n`[[Docks]]`\n[a](Docks.md)\r\n',
    })
    const id = testCampaign.addCharacter('Goro', {}, { secretNotes: 'At [[Docks]]' })
    const { recordEdits, rewrittenCount } = await notebook.moveEntry('Docks.md', 'City/Old Port.md')
    testCampaign.runCommand('links.rewrite', { edits: recordEdits })
    expect(rewrittenCount).toBe(1)
    expect(readTexts(root)['Index.md']).toBe(
      '\uFEFF[[Old Port#Piers|here]]\r\n`[[Docks]]`\n[a](City/Old%20Port.md)\r\n',
    )
    expect(await notebook.listBacklinks({ kind: 'note', path: 'City/Old Port.md' })).toMatchObject([
      { source: { kind: 'note', path: 'Index.md' }, offset: 2, length: 8 },
      { source: { kind: 'character', id, field: 'secretNotes' }, snippet: 'At Old Port' },
    ])
  })

  test('a renamed heading keeps its links, in other notes, its own note and records', async () => {
    const previousText = '## Piers\nNine piers.\n## Inns\nSee [[#Piers]].'
    const { notebook, root, testCampaign } = await createNotebookFixture({
      'Docks.md': previousText.replace('Piers', 'Quays'),
      'Index.md': '[[docks#piers|here]]\r\n[[Other#Piers]]',
      'Other.md': '## Piers\n[[#Piers]]',
    })
    testCampaign.addCharacter('Goro', {}, { notes: '![[Docks#Piers]]' })
    const { recordEdits } = await notebook.updateHeadingLinks('Docks.md', previousText)
    expect(recordEdits).toMatchObject([{ text: '![[Docks#Quays]]' }])
    expect(readTexts(root)).toEqual({
      'Docks.md': previousText.replaceAll('Piers', 'Quays'),
      'Index.md': '[[docks#Quays|here]]\r\n[[Other#Piers]]',
      'Other.md': '## Piers\n[[#Piers]]',
    })
  })

  test('a note made from a link that is not a valid file name resolves that link', async () => {
    const { notebook } = await createNotebookFixture({ 'A.md': '[[Who did it?]]' })
    const path = await notebook.createNote('', 'Who did it?', '')
    expect(await notebook.listBacklinks({ kind: 'note', path })).toHaveLength(1)
  })

  test('a directory’s move rewrites the links into it', async () => {
    const { notebook, root } = await createNotebookFixture({
      'City/A.md': '',
      'City/m.png': PNG,
      'B.md': '[[City/A]] ![](City/m.png)',
    })
    await notebook.moveEntry('City', 'Town')
    expect(readTexts(root)['B.md']).toBe('[[Town/A]] ![](Town/m.png)')
  })

  test.each([
    ['A.md', 'b.md', 'already'],
    ['A.md', 'nul.md', 'cannot be a name'],
    ['A.md', 'Who?/A.md', 'cannot be a name'],
    ['A.md', 'A.txt', 'must end in .md'],
    ['City', 'City/Inner', 'into itself'],
  ])('refuses to move %s to %s', async (path, newPath, message) => {
    const files = { 'A.md': 'a', 'B.md': 'b', 'City/C.md': 'c' }
    const { notebook, root } = await createNotebookFixture(files)
    await expect(notebook.moveEntry(path, newPath)).rejects.toThrow(message)
    expect(readTexts(root)).toEqual(files)
  })

  test('a rename may change only the case', async () => {
    const { notebook } = await createNotebookFixture({ 'docks.md': '' })
    await notebook.moveEntry('docks.md', 'Docks.md')
    expect(listPaths(notebook)).toEqual(['Docks.md'])
  })

  test('finds a link at the end of a note that is parsed in chunks', async () => {
    const text = `${'A line of text.\n\n'.repeat(15_000)}[[B]]`
    const { notebook } = await createNotebookFixture({ 'A.md': text, 'B.md': '' })
    expect(await notebook.listBacklinks({ kind: 'note', path: 'B.md' })).toMatchObject([
      { offset: text.length - 3 },
    ])
  })

  test('links to a character survive its rename, the undo of that, and reopening', async () => {
    const { notebook, testCampaign, openNotebook } = await createNotebookFixture({ 'A.md': '[[Thug #2]]' })
    const id = testCampaign.addCharacter('Thug #2')
    await notebook.updateEntities()
    for (const name of ['Ken', 'Kenji']) {
      testCampaign.runCommand('character.edit', { characterId: id, profile: { name } })
      await notebook.updateEntities()
    }
    await notebook.createNote('', 'B', '[[kenji]]')
    testCampaign.undo()
    await notebook.updateEntities()
    const reopened = await openNotebook()
    expect(reopened.listing.formerNames.map(({ name }) => name)).toEqual(['Thug #2', 'Kenji'])
    const backlinks = await reopened.listBacklinks({ kind: 'character', id })
    expect(backlinks.map(({ source }) => source.path)).toEqual(['A.md', 'B.md'])
  })
})

describe('import', () => {
  test('copies a vault, overwrites nothing, reports the rest, and adds nothing when repeated', async () => {
    const { notebook, root, home } = await createNotebookFixture({ 'city/A.md': 'mine', 'Same.md': 'same' })
    const vault = join(home, 'vault')
    writeFiles(vault, {
      '.obsidian/app.json': '{}',
      'Big.md': OVERSIZED_TEXT,
      'City/a.md': 'theirs',
      'City/B.markdown': '\uFEFFb\r\n',
      'Same.md': 'same',
      'map.png': 'pixels',
      'rules.pdf': '',
    })
    const report = await notebook.importNotes([vault])
    expect(report).toMatchObject({ noteCount: 2, imageCount: 1, unchangedCount: 1 })
    expect(report.skipped.map(({ sourcePath }) => sourcePath)).toEqual(['.obsidian', 'Big.md', 'rules.pdf'])
    expect(report.renamed.map(({ path }) => path)).toEqual(['city/B.md', 'city/a 2.md'])
    expect(await notebook.importNotes([vault])).toMatchObject({
      noteCount: 0,
      imageCount: 0,
      unchangedCount: 4,
    })
    expect(readTexts(root)).toEqual({
      'city/A.md': 'mine',
      'city/a 2.md': 'theirs',
      'city/B.md': '\uFEFFb\r\n',
      'Same.md': 'same',
      'map.png': 'pixels',
    })
  })

  test('keeps the names of several dropped items', async () => {
    const { notebook, home } = await createNotebookFixture()
    writeFiles(home, { 'x/City/A.md': '', 'x/B.md': '' })
    await notebook.importNotes([join(home, 'x/City'), join(home, 'x/B.md')])
    expect(listPaths(notebook)).toEqual(['B.md', 'City/A.md'])
  })

  test('refuses a directory that contains the campaign', async () => {
    const { notebook, home } = await createNotebookFixture()
    await expect(notebook.importNotes([home])).rejects.toThrow('holds this campaign')
  })

  test('refuses over 20,000 notes before it copies any', async () => {
    const { notebook, home, root } = await createNotebookFixture()
    fs.mkdirSync(join(home, 'vault'))
    for (let index = 0; index <= 20_000; index++) fs.writeFileSync(join(home, 'vault', `${index}.md`), '')
    await expect(notebook.importNotes([join(home, 'vault')])).rejects.toThrow('20,000')
    expect(fs.existsSync(root)).toBe(false)
  }, 120_000)
})
