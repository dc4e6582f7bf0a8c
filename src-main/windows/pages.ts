import fs from 'node:fs'
import { extname, join } from 'node:path'
import { PAGE_POLICY } from '@core/export/html-page'
import { nativeTheme, protocol, type ProtocolResponse, type WebPreferences } from 'electron'
import { devServerUrl } from './guards'
import type { ThumbnailRenderer } from './thumbnails'

const ORIGIN = 'backlash://app'
const THUMBNAILS_PATH = '/thumbnails/'
const IMAGES_PATH = '/images/'
const NOTE_IMAGES_PATH = '/note-images/'
const RENDERER_DIRECTORY = join(import.meta.dirname, '../renderer')
// Electron cannot read an image in the packaged app by a path with `..` in it.
export const ICON_PATH = join(RENDERER_DIRECTORY, 'icon.png')
export const KIT_TEMPLATE_PATH = join(import.meta.dirname, 'player-kit.html')

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  // The hash of `display: contents;`, the one style attribute allowed, which bits-ui puts around each option.
  "style-src-attr 'unsafe-hashes' 'sha256-iaOezIDcQIoxCULa6FBKKuLUu09R7kG+Mlu+JVfU3Rw='",
  "font-src 'self'",
  "img-src 'self'",
  "worker-src 'self'",
  "frame-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

/** An SVG image is a document, which must run no script and load nothing. */
const IMAGE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"

const MIME_TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
}

/** Must be called before Electron's `ready` event. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'backlash', privileges: { standard: true, secure: true, codeCache: true } },
  ])
}

const createResponse = (
  data: Buffer,
  extension: string,
  policy = CONTENT_SECURITY_POLICY,
): ProtocolResponse => ({
  data,
  mimeType: MIME_TYPES[extension] ?? 'application/octet-stream',
  headers: { 'content-security-policy': policy },
})

/** Serves the app's pages, generated pages, and the open campaign's images and thumbnails. */
export class AppProtocol {
  /** The asset names that the player window may load. */
  playerImageNames: ReadonlySet<string> = new Set()
  #pendingPages = new Map<string, string>()
  #thumbnailRenderer: Promise<ThumbnailRenderer> | undefined

  constructor(
    private getImagePath: (imageName: string) => string,
    private readNoteImage: (path: string) => Promise<Buffer>,
  ) {}

  /** Returns a URL that serves `html` once, for a preview or for printing. */
  registerPage(html: string): string {
    const url = `${ORIGIN}/generated/${crypto.randomUUID()}`
    // A superseded preview is never fetched, so only the latest pages are retained.
    for (const staleUrl of [...this.#pendingPages.keys()].slice(0, -3)) this.#pendingPages.delete(staleUrl)
    this.#pendingPages.set(url, html)
    return url
  }

  #loadThumbnailRenderer(): Promise<ThumbnailRenderer> {
    return (this.#thumbnailRenderer ??= import('./thumbnails').then(
      (module) => new module.ThumbnailRenderer(ORIGIN),
    ))
  }

  /** The thumbnail of the open campaign's image `imageName`, as WebP. */
  async loadThumbnail(imageName: string): Promise<Buffer> {
    const imagePath = this.getImagePath(imageName)
    return (await this.#loadThumbnailRenderer()).loadThumbnail(imagePath)
  }

  /** Returns `imageName`, or throws if the requesting window may not load it. */
  #authorizeImage(imageName: string, isGmSession: boolean): string {
    if (!isGmSession && !this.playerImageNames.has(imageName))
      throw new Error(`${imageName} is not in playerImageNames`)
    return imageName
  }

  async #buildResponse(url: string, isGmSession: boolean): Promise<ProtocolResponse> {
    const page = this.#pendingPages.get(url)
    if (isGmSession && this.#pendingPages.delete(url))
      return createResponse(Buffer.from(page ?? ''), '.html', PAGE_POLICY)
    try {
      const { pathname } = new URL(url)
      if (pathname === '/blank.html') return createResponse(Buffer.from('<!doctype html>'), '.html')
      if (isGmSession && pathname.startsWith('/thumbnail-source/'))
        return createResponse(await (await this.#loadThumbnailRenderer()).readSourceImage(), '')
      if (pathname.startsWith(THUMBNAILS_PATH)) {
        const imageName = this.#authorizeImage(pathname.slice(THUMBNAILS_PATH.length), isGmSession)
        return createResponse(await this.loadThumbnail(imageName), '.webp')
      }
      if (pathname.startsWith(IMAGES_PATH)) {
        const imagePath = this.getImagePath(
          this.#authorizeImage(pathname.slice(IMAGES_PATH.length), isGmSession),
        )
        return createResponse(await fs.promises.readFile(imagePath), extname(imagePath), IMAGE_POLICY)
      }
      if (isGmSession && pathname.startsWith(NOTE_IMAGES_PATH)) {
        const path = decodeURIComponent(pathname.slice(NOTE_IMAGES_PATH.length))
        return createResponse(await this.readNoteImage(path), extname(path).toLowerCase(), IMAGE_POLICY)
      }
      // A standard scheme's URL has no `..` left in it, and escapes are never decoded.
      const file = join(RENDERER_DIRECTORY, pathname)
      return createResponse(fs.readFileSync(file), extname(file))
    } catch {
      return { statusCode: 404, data: Buffer.alloc(0) }
    }
  }

  registerHandler(sessionProtocol = protocol): void {
    // The newer `protocol.handle` first loads all of Node's `fetch`, which is an eighth of an empty app's launch.
    sessionProtocol.registerBufferProtocol(
      'backlash',
      ({ url }, respond) => void this.#buildResponse(url, sessionProtocol === protocol).then(respond),
    )
  }
}

export const getPageUrl = (page: string): string => `${devServerUrl ?? ORIGIN}/${page}.html`

export const getWebPreferences = (page: 'index' | 'players'): WebPreferences => ({
  preload: join(import.meta.dirname, `../preload/${page}.cjs`),
  sandbox: true,
  contextIsolation: true,
  spellcheck: false,
})

/** The colour of a window until its page has loaded. */
export const getBackgroundColor = (): string => (nativeTheme.shouldUseDarkColors ? '#100f17' : '#eeecf4')
