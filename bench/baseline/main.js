// A minimal Electron and Svelte app: one window with one button.
import { join } from 'node:path'
import { app, BrowserWindow } from 'electron'

app.setPath('userData', join(import.meta.dirname, 'profile'))
app.on('session-created', (session) => {
  session.setSpellCheckerLanguages([])
  session.setSpellCheckerEnabled(false)
})
app
  .whenReady()
  .then(() =>
    new BrowserWindow({ width: 1366, height: 768 }).loadFile(join(import.meta.dirname, 'index.html')),
  )
