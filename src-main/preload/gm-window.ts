import type { IpcBridge } from '@core/ipc'
import { contextBridge, ipcRenderer, webUtils } from 'electron'

// `ipcRenderer.invoke` is not used, because its response can overtake events that were sent before it.
const pendingRequests = new Map<number, (json: string) => void>()
// Starts at random, so that a response to a request from before a reload matches no pending request.
let lastRequestId = Math.floor(Math.random() * 2 ** 40)

ipcRenderer.on('response', (_event, requestId, json) => {
  pendingRequests.get(requestId)?.(json)
  pendingRequests.delete(requestId)
})

const bridge: IpcBridge = {
  invoke: (name, json) =>
    new Promise((resolve) => {
      pendingRequests.set(++lastRequestId, resolve)
      ipcRenderer.send('request', lastRequestId, name, json)
    }),
  subscribe: (listener) =>
    void ipcRenderer.on('event', (_event, name, json) =>
      listener(name, typeof json === 'string' ? json : new TextDecoder().decode(json)),
    ),
  registerDroppedFiles: (files) =>
    ipcRenderer.send(
      'drop',
      files.map((file) => webUtils.getPathForFile(file)),
    ),
}

contextBridge.exposeInMainWorld('backlash', bridge)
