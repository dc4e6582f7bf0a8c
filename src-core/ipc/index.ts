import type * as z from 'zod'
import type { campaignApi, CampaignEvents, launchApi } from './campaign'
import type { storageApi, StorageEvents } from './files'
import type { localStateApi } from './local-state'
import type { logApi, LogEvents } from './log'
import type { nightsApi } from './nights'
import type { NoteEvents, notesApi } from './notes'
import type { playerKitApi } from './player-kit'
import type { playerWindowApi, PlayerWindowEvents } from './players'
import type { postApi } from './post'
import type { reuseApi } from './reuse'
import type { rosterApi, rosterImportApi } from './roster'
import type { settingsApi, SettingsEvents } from './settings'
import type { keyboardApi, startupApi, WindowEvents } from './window'

type Api = typeof launchApi &
  typeof startupApi &
  typeof keyboardApi &
  typeof playerKitApi &
  typeof campaignApi &
  typeof settingsApi &
  typeof storageApi &
  typeof localStateApi &
  typeof logApi &
  typeof nightsApi &
  typeof postApi &
  typeof notesApi &
  typeof rosterApi &
  typeof rosterImportApi &
  typeof reuseApi &
  typeof playerWindowApi

export type RequestName = keyof Api
export type RequestInput<Name extends RequestName> = z.input<Api[Name]['input']>
export type RequestResponse<Name extends RequestName> = Required<Api[Name]>['response']

/** The payload of each event that main sends to the GM's window. */
export type MainEvents = WindowEvents &
  CampaignEvents &
  SettingsEvents &
  StorageEvents &
  LogEvents &
  NoteEvents &
  PlayerWindowEvents

/** The API that the preload exposes. Payloads are JSON strings, which cross IPC much faster than objects. */
export interface IpcBridge {
  invoke(name: string, json: string): Promise<string>
  subscribe(listener: (name: keyof MainEvents, json: string) => void): void
  /** Sends main the paths of dropped files. A page cannot forge a `File` that has a path. */
  registerDroppedFiles(files: File[]): void
}
