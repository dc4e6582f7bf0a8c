import type { PlayerWindowBridge } from '@core/ipc/players'
import { contextBridge, ipcRenderer } from 'electron'

const bridge: PlayerWindowBridge = {
  subscribe: (listener) => void ipcRenderer.on('view', (_event, json) => listener(json)),
}

contextBridge.exposeInMainWorld('backlashPlayers', bridge)
