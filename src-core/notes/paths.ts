// Every path is relative to the notes directory, and separated by `/`.
import { throwUserError } from '../util/errors'

export const isNotePath = (path: string): boolean => /\.md$/i.test(path)

export const isImagePath = (path: string): boolean => /\.(avif|bmp|gif|jpe?g|png|svg|webp)$/i.test(path)

export const getFileName = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

export const getDirectory = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')))

export const isWithin = (path: string, ancestorPath: string): boolean =>
  `${path}/`.startsWith(`${ancestorPath}/`)

export const stripNoteExtension = (path: string): string => path.replace(/\.md$/i, '')

export const getNoteTitle = (path: string): string => stripNoteExtension(getFileName(path))

/** Folds case, Unicode form and no-break spaces. Accents are kept, since “Rose” and “Rosé” can be two files. */
export const foldCaseAndUnicodeForm = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replace(/[\u00a0\u202f]/g, ' ')
    .normalize('NFC')

/** Joins `relativePath` to `directory`. Returns null if the result is outside the notes directory. */
export function resolvePath(directory: string, relativePath: string): string | null {
  const segments: string[] = []
  for (const segment of `${directory}/${relativePath}`.split(/[/\\]/)) {
    if (segment === '..') {
      if (segments.pop() === undefined) return null
    } else if (segment !== '' && segment !== '.') segments.push(segment)
  }
  return segments.join('/')
}

export function getRelativePath(directory: string, path: string): string {
  const sourceSegments = directory === '' ? [] : directory.split('/')
  const targetSegments = path.split('/')
  while (targetSegments.length > 1 && sourceSegments[0] === targetSegments[0]) {
    sourceSegments.shift()
    targetSegments.shift()
  }
  return '../'.repeat(sourceSegments.length) + targetSegments.join('/')
}

/** Matches the characters that are syntax inside a wikilink. */
export const RESERVED_LINK_CHARACTERS_PATTERN = /[#^[\]|]/g

/** Returns `heading` as a link's subpath can spell it. */
export const toLinkableHeading = (heading: string): string =>
  heading.replace(RESERVED_LINK_CHARACTERS_PATTERN, ' ').replace(/\s+/g, ' ').trim()

export function assertLinkableName(name: string): void {
  const [character] = name.match(RESERVED_LINK_CHARACTERS_PATTERN) ?? []
  if (character) throwUserError(`A link cannot name “${name}”, because of its “${character}”.`, 'name')
}
