import { once } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import { app, BrowserWindow } from 'electron'
import type { AppProtocol } from './pages'

const LETTER_PAPER_COUNTRIES = ['US', 'CA', 'MX', 'PH', 'CL', 'CO']
const FOOTER =
  '<div style="width:100%;font:8px sans-serif;color:#5a5673;text-align:center" class="pageNumber"></div>'

async function printPage(window: BrowserWindow, url: string): Promise<Uint8Array> {
  await window.loadURL(url)
  return window.webContents.printToPDF({
    pageSize: LETTER_PAPER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4',
    displayHeaderFooter: true,
    headerTemplate: '<i></i>',
    footerTemplate: FOOTER,
  })
}

/** Renders generated `html` as a PDF, in a hidden window with JavaScript disabled. Rejects once `signal` aborts. */
export async function renderPdf(
  appProtocol: AppProtocol,
  html: string,
  signal: AbortSignal,
): Promise<Uint8Array> {
  // Serializing `html` and creating the window are each slow, so they get separate turns of the event loop.
  await setImmediate(undefined, { signal })
  const window = new BrowserWindow({ show: false, webPreferences: { javascript: false, sandbox: true } })
  const aborted = once(signal, 'abort').then(() => Promise.reject(signal.reason))
  try {
    return await Promise.race([printPage(window, appProtocol.registerPage(html)), aborted])
  } finally {
    window.destroy()
  }
}
