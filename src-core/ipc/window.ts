import * as z from 'zod'
import { defineRequest } from './request'

export interface WindowEvents {
  /** Main has loaded every service and built the menu. */
  ready: null
}

export const startupApi = {
  /** Reports the first paint, after which main loads its deferred services and sends `ready`. */
  'window.reportPainted': defineRequest()(z.object({})),
}

export const keyboardApi = {
  'window.setKeyboardLayout': defineRequest()(
    z.object({ layout: z.record(z.string().max(60), z.string().max(60)) }),
  ),
}
