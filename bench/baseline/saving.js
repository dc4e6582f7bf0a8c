// Lets the baseline app save each click through main and lowdb. Timed launches omit this file, so that it adds nothing to them.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { app, ipcMain } from 'electron'
import { Low } from 'lowdb'
import { JSONFile } from 'lowdb/node'

const db = new Low(new JSONFile(join(process.env.BASELINE_DIRECTORY, 'clicks.json')), { clicks: 0 })
ipcMain.handle('click', () => db.update((data) => data.clicks++).then(() => db.data.clicks))
app.on('session-created', (session) =>
  session.registerPreloadScript({ type: 'frame', filePath: join(import.meta.dirname, 'preload.cjs') }),
)
await import(pathToFileURL(join(process.env.BASELINE_DIRECTORY, 'main.mjs')))
