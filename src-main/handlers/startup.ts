import { startupApi } from '@core/ipc/window'
import type { MainServices } from './services'

async function loadDeferredServices(services: MainServices): Promise<void> {
  const { registerDeferredHandlers } = await import('./deferred')
  registerDeferredHandlers(services)
  services.gmWindow.setWindowIcon()
}

/** Runs the second stage of the launch once the GM's window has painted, then sends `ready`. */
export function registerStartupHandlers(services: MainServices): void {
  const { router } = services
  const firstPaint = Promise.withResolvers<null>()
  const pendingServices = firstPaint.promise.then(() => loadDeferredServices(services))
  router.deferRequestsUntil(pendingServices)
  router.registerHandlers(startupApi, {
    // A reloaded page reports again, and receives `ready` again.
    async 'window.reportPainted'() {
      firstPaint.resolve(null)
      await pendingServices
      router.sendToRenderer('ready', null)
    },
  })
}
