// eslint-disable-next-line @typescript-eslint/no-require-imports -- A sandboxed preload cannot import.
const { contextBridge, ipcRenderer } = require('electron')

contextBridge.exposeInMainWorld('saveClick', () => ipcRenderer.invoke('click'))
