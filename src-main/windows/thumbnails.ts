import fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { app, type WebContents, WebContentsView } from 'electron'
import pLimit from 'p-limit'
import { writeFileAtomic } from '../platform/atomic-write'
import { logError } from '../platform/diagnostics'
import { ensureDirectory } from '../storage/files/campaign-files'

/** Covers the largest portrait, 84 CSS pixels, at a device pixel ratio of 3. */
const THUMBNAIL_PIXELS = 256
const IDLE_TIMEOUT_MS = 5000

/** Runs in the decoder's page. Resolves to a centred square crop as base64 WebP. */
const RENDER_SCRIPT = `(url, maxPixels) => new Promise((resolve, reject) => {
  const image = new Image()
  image.onload = () => resolve(image)
  image.onerror = () => reject(new Error('Cannot decode ' + url))
  image.src = url
}).then((image) => {
  const side = Math.min(image.width, image.height)
  const size = Math.min(side, maxPixels)
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size })
  const context = Object.assign(canvas.getContext('2d', { willReadFrequently: true }), { imageSmoothingQuality: 'high' })
  context.drawImage(image, (image.width - side) / 2, (image.height - side) / 2, side, side, 0, 0, size, size)
  return canvas.toDataURL('image/webp', 0.9).split(',')[1]
})`

/** Renders thumbnails one at a time in a hidden page at `origin`, and caches them on disk. */
export class ThumbnailRenderer {
  #enqueueRender = pLimit(1)
  #decoder: WebContentsView | null = null
  /** The image that is being rendered. Its campaign may have closed since the request. */
  #sourcePath: string | null = null
  #idleTimer: NodeJS.Timeout | undefined

  constructor(private origin: string) {}

  #closeDecoder(): void {
    this.#decoder?.webContents.close()
    this.#decoder = null
  }

  /** A sandboxed page that is never shown. `nativeImage` would block main, and decodes neither WebP nor GIF. */
  async #getDecoder(): Promise<WebContents> {
    if (this.#decoder) return this.#decoder.webContents
    const { webContents } = (this.#decoder = new WebContentsView({ webPreferences: { sandbox: true } }))
    await webContents.loadURL(`${this.origin}/blank.html`)
    return webContents
  }

  async #renderThumbnail(imagePath: string): Promise<Buffer> {
    const imageName = basename(imagePath)
    clearTimeout(this.#idleTimer)
    this.#sourcePath = imagePath
    try {
      const webContents = await this.#getDecoder()
      const base64 = await new Promise<string>((resolve, reject) => {
        // `executeJavaScript` never settles if the process dies, which would block the queue.
        const onCrash = (): void => reject(new Error(`The image decoder crashed on ${imageName}`))
        webContents.once('render-process-gone', onCrash)
        webContents
          .executeJavaScript(
            `(${RENDER_SCRIPT})(${JSON.stringify(`/thumbnail-source/${imageName}`)}, ${THUMBNAIL_PIXELS})`,
          )
          .then(resolve, reject)
          .finally(() => webContents.off('render-process-gone', onCrash))
      })
      return Buffer.from(base64, 'base64')
    } catch (error) {
      this.#closeDecoder()
      throw error
    } finally {
      this.#sourcePath = null
      this.#idleTimer = setTimeout(() => this.#closeDecoder(), IDLE_TIMEOUT_MS)
    }
  }

  /** Serves `/thumbnail-source/` to the decoder. */
  async readSourceImage(): Promise<Buffer> {
    if (!this.#sourcePath) throw new Error('No thumbnail is being rendered')
    return fs.promises.readFile(this.#sourcePath)
  }

  /** The thumbnail of the image at `imagePath`. Cached by name, a hash of the bytes. */
  async loadThumbnail(imagePath: string): Promise<Buffer> {
    const imageName = basename(imagePath)
    const cachePath = join(app.getPath('userData'), 'thumbnails', `${imageName}.webp`)
    if (fs.existsSync(cachePath)) return fs.promises.readFile(cachePath)
    await fs.promises.access(imagePath)
    return this.#enqueueRender(async () => {
      if (fs.existsSync(cachePath)) return fs.promises.readFile(cachePath)
      const thumbnail = await this.#renderThumbnail(imagePath)
      try {
        ensureDirectory(dirname(cachePath))
        await writeFileAtomic(cachePath, thumbnail)
      } catch (error) {
        void logError(error)
      }
      return thumbnail
    })
  }
}
