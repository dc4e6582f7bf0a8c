import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixture'

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>'

const loadImageWidth = (page, path) =>
  page.evaluate(
    async (src) => {
      const image = Object.assign(new Image(), { src })
      await image.decode().catch(() => undefined)
      return image.naturalWidth
    },
    `backlash://app/note-images/${encodeURIComponent(path)}`,
  )

test('only the GM’s window can load a note’s image', async ({ app }) => {
  await app.createCampaign()
  const path = await app.invoke('notes.addImage', { name: 'Café 100%.svg', base64: btoa(SVG) })
  expect(await loadImageWidth(app.page, path)).toBe(7)
  const windowOpened = app.electron.waitForEvent('window')
  await app.invoke('players.toggle')
  const playerPage = await windowOpened
  await playerPage.waitForLoadState()
  expect(await loadImageWidth(playerPage, path)).toBe(0)
  await expect.poll(() => app.errors).toEqual([expect.stringContaining('404')])
  app.errors = []
})

test('a dropped note is imported, keeps its links through renames, and is restored from a backup', async ({
  app,
}) => {
  await app.createCampaign()
  const id = await app.addCharacter('Goro', {}, { notes: 'Lives at [[Docks]].' })
  fs.writeFileSync(join(app.home, 'Docks.md'), 'Ask [[Goro]].\r\n')
  // A file input yields the same `File` objects as a drop.
  const input = await app.page.evaluateHandle(() =>
    Object.assign(document.createElement('input'), { type: 'file' }),
  )
  await input.setInputFiles(join(app.home, 'Docks.md'))
  await input.evaluate(({ files }) => window.backlash.registerDroppedFiles([...files]))
  expect(await app.invoke('notes.import', { source: 'drop' })).toMatchObject({ noteCount: 1 })

  await app.runCommand('character.edit', { characterId: id, profile: { name: 'Kenji' } })
  await app.invoke('notes.move', { path: 'Docks.md', newPath: 'Port.md' })
  expect((await app.getCampaign()).characters[id].notes).toBe('Lives at [[Port]].')
  await app.invoke('backup.create')
  const [backup] = (await app.invoke('backup.list')).backups

  const { version } = await app.invoke('notes.read', { path: 'Port.md' })
  fs.writeFileSync(join(backup.directory, 'notes/Port.md'), 'external')
  const campaignId = (await app.getCampaign()).id
  await app.invoke('notes.write', { campaignId, path: 'Port.md', text: 'typed', baseVersion: version })
  await expect(app.page.getByText('Both versions are kept.')).toBeVisible()

  await app.invoke('backup.restore', { path: backup.path })
  expect(fs.readFileSync(join(backup.directory, 'notes/Port.md'), 'utf8')).toBe('Ask [[Goro]].\r\n')
  expect(await app.invoke('notes.listTrash')).toMatchObject([{ path: 'Port.md' }])
  expect(await app.invoke('notes.listBacklinks', { target: { kind: 'character', id } })).toMatchObject([
    { source: { path: 'Port.md' } },
  ])
})
