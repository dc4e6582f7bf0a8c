import { join } from 'node:path'
import { app } from 'electron'
import { IpcRouter } from '../ipc/router'
import { CampaignLoader } from '../session/campaign-loader'
import { CampaignSession } from '../session/campaign-session'
import { LongTaskRunner } from '../session/long-task-runner'
import { LocalStateRepository } from '../settings/local-state'
import { Settings } from '../settings/settings'
import { NotesDirectory } from '../storage/notes/note-paths'
import { GmWindow } from '../windows/gm-window'
import { NativeDialogs } from '../windows/native-dialogs'
import { AppProtocol } from '../windows/pages'

/** The stateful objects that main's handlers share. Each handler group receives them as a parameter. */
export interface MainServices {
  settings: Settings
  localStates: LocalStateRepository
  session: CampaignSession
  longTaskRunner: LongTaskRunner
  loader: CampaignLoader
  gmWindow: GmWindow
  dialogs: NativeDialogs
  appProtocol: AppProtocol
  router: IpcRouter
}

/** Constructs the services. It reads no file and opens no window. */
export function createServices(): MainServices {
  const settings = new Settings(join(app.getPath('userData'), 'settings.json'))
  const localStates = new LocalStateRepository(join(app.getPath('userData'), 'campaign-state'))
  const session = new CampaignSession(localStates)
  const gmWindow = new GmWindow(settings)
  const longTaskRunner = new LongTaskRunner(() => gmWindow.current)
  return {
    settings,
    localStates,
    session,
    longTaskRunner,
    loader: new CampaignLoader(session, longTaskRunner),
    gmWindow,
    dialogs: new NativeDialogs(gmWindow, settings),
    appProtocol: new AppProtocol(
      (imageName) => session.store.images.getPath(imageName),
      (path) => new NotesDirectory(session.store.directory.path).readImage(path),
    ),
    router: new IpcRouter(gmWindow),
  }
}
