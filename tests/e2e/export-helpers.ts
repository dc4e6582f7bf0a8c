import fs from 'node:fs'
import { EXPORT_FORMATS } from '@core/export/formats/format-list'
import { extractText } from 'unpdf'
import { expect } from './fixture'

export async function readPdfText(file: string) {
  const { text } = await extractText(new Uint8Array(fs.readFileSync(file)), { mergePages: true })
  return text.replace(/\s+/g, ' ')
}

/** Exports through the dialog, and returns the file's text. */
export async function exportLog(app, { audience = 'players', format = 'markdown', scope = '' } = {}) {
  const file = await app.mockSaveDialog(`${audience}.${EXPORT_FORMATS[format].extension}`)
  await app.page.keyboard.press('ControlOrMeta+e')
  const dialog = app.page.getByRole('dialog')
  await expect(dialog).toContainText('The players’ edition')
  if (scope) await dialog.getByRole('button', { name: scope }).click()
  if (audience === 'gm') await dialog.getByRole('button', { name: 'GM’s' }).click()
  await dialog.getByRole('button', { name: EXPORT_FORMATS[format].name }).click()
  await dialog.getByRole('button', { name: 'Save as' }).click()
  await expect(dialog).toHaveCount(0)
  return format === 'pdf' ? readPdfText(file) : fs.readFileSync(file, 'utf8')
}
