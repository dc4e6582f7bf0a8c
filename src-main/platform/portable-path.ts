import fs from 'node:fs'
import { isAbsolute, join, relative, resolve, sep, win32 } from 'node:path'

/** Returns `path` relative to `baseDirectory` if it is inside it, so it stays valid when `baseDirectory` moves. */
export function encodePortablePath(baseDirectory: string, path: string): string {
  const relativePath = relative(baseDirectory, path)
  const segments = relativePath.split(sep)
  return segments[0] === '..' || isAbsolute(relativePath) ? path : segments.join('/') || '.'
}

/**
 * Inverse of `encodePortablePath`. Release 0.1.0 stored only absolute paths, so a missing `…/campaigns/<name>` is
 * also looked up under `baseDirectory`.
 */
export function decodePortablePath(baseDirectory: string, storedPath: string): string {
  // `win32.isAbsolute` accepts POSIX paths too, and the path may have been stored on either system.
  if (!win32.isAbsolute(storedPath)) return resolve(baseDirectory, storedPath)
  const [parentName, name = ''] = storedPath.split(/[\\/]/).slice(-2)
  if (parentName !== 'campaigns' || fs.existsSync(storedPath)) return storedPath
  const relocatedPath = join(baseDirectory, parentName, name)
  return fs.existsSync(relocatedPath) ? relocatedPath : storedPath
}
