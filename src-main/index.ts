import { app } from 'electron'
import { AppLifecycle, parsePathArgument } from './handlers/lifecycle'
import { createServices } from './handlers/services'
import { applyHomeDirectory } from './platform/paths'

// The single-instance lock is kept in the user data directory, so that is set first.
applyHomeDirectory()
const initialPath = parsePathArgument(process.argv)
if (app.requestSingleInstanceLock({ path: initialPath }))
  void new AppLifecycle(createServices(), initialPath).startApp()
else app.exit()
