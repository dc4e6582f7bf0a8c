import type { NoteLink } from './links'
import {
  foldCaseAndUnicodeForm,
  getDirectory,
  getFileName,
  isImagePath,
  isNotePath,
  RESERVED_LINK_CHARACTERS_PATTERN,
  resolvePath,
  stripNoteExtension,
} from './paths'

export interface FileTarget {
  kind: 'note' | 'image' | 'file'
  path: string
}

/** A campaign record that a note can link to, as opposed to a file. */
export interface EntityTarget {
  kind: 'character' | 'plan' | 'effect'
  id: string
  name: string
}

export type LinkTarget = FileTarget | EntityTarget

export interface LinkableFile {
  path: string
  aliases?: readonly string[]
}

export const getTargetKey = (target: LinkTarget): string =>
  'path' in target ? `file:${target.path}` : `${target.kind}:${target.id}`

export const createFileTarget = (path: string): FileTarget => ({
  kind: isNotePath(path) ? 'note' : isImagePath(path) ? 'image' : 'file',
  path,
})

/** An entity's name without the characters that a wikilink cannot hold, or that would start code or a comment. */
const toLinkableName = (name: string): string =>
  name
    .replace(RESERVED_LINK_CHARACTERS_PATTERN, ' ')
    .replace(/%%|<!--|[\\`]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim()

const toEntityKey = (name: string): string =>
  foldCaseAndUnicodeForm(toLinkableName(name)).replace(/^(character|plan|effect): /, '$1:')

/** `[[Thug #2]]` parses as a path and a subpath, so the two are first tried as one name. */
const findEntity = (
  entitiesByKey: Map<string, EntityTarget>,
  { path, subpath }: NoteLink,
): EntityTarget | null =>
  entitiesByKey.get(toEntityKey(`${path} ${subpath}`)) ?? entitiesByKey.get(toEntityKey(path)) ?? null

const countSegments = (path: string): number => path.split('/').length

/** Resolves links against a fixed set of files and entities. It can return no target outside that set. */
export class LinkResolver {
  readonly #pathsByName: Map<string, string[]>
  readonly #pathsByKey: Map<string, string[]>
  readonly #pathsByAlias = new Map<string, string>()
  readonly #entitiesByKey = new Map<string, EntityTarget>()
  readonly #entitiesByFormerName = new Map<string, EntityTarget>()

  /** Of `linkableEntities` that share a name, the first has priority. `formerNames` keep links to renamed entities working. */
  constructor(
    readonly files: readonly LinkableFile[],
    readonly linkableEntities: readonly EntityTarget[],
    formerNames: readonly EntityTarget[] = [],
  ) {
    // Sorted, so that an ambiguous link does not depend on the order of a directory listing.
    const sortedFiles = files
      .map((file) => ({ ...file, depth: countSegments(file.path) }))
      .sort((left, right) => left.depth - right.depth || (left.path < right.path ? -1 : 1))
    const paths = sortedFiles.map(({ path }) => path)
    this.#pathsByKey = Map.groupBy(paths, foldCaseAndUnicodeForm)
    this.#pathsByName = Map.groupBy(paths, (path) => foldCaseAndUnicodeForm(getFileName(path)))
    for (const { path, aliases = [] } of sortedFiles.toReversed())
      for (const alias of aliases) this.#pathsByAlias.set(foldCaseAndUnicodeForm(alias), path)
    for (const entity of linkableEntities.toReversed()) {
      const nameKey = toEntityKey(entity.name)
      this.#entitiesByKey.set(nameKey, entity).set(`${entity.kind}:${nameKey}`, entity)
    }
    for (const entity of linkableEntities) this.#entitiesByKey.set(toEntityKey(getTargetKey(entity)), entity)
    for (const formerTarget of formerNames) {
      const entity = this.#entitiesByKey.get(toEntityKey(getTargetKey(formerTarget)))
      const nameKey = toEntityKey(formerTarget.name)
      if (entity) this.#entitiesByFormerName.set(nameKey, entity).set(`${entity.kind}:${nameKey}`, entity)
    }
  }

  /** Tries files, entities, aliases, then former names. `sourcePath` is the note that contains `link`. */
  resolveLink(link: NoteLink, sourcePath: string): LinkTarget | null {
    if (link.path === '') return { kind: 'note', path: sourcePath }
    const filePath =
      this.#findFile(`${link.path}.md`, link, sourcePath) ?? this.#findFile(link.path, link, sourcePath)
    if (filePath !== undefined) return createFileTarget(filePath)
    const entity = findEntity(this.#entitiesByKey, link)
    if (entity) return entity
    const aliasedPath = this.#pathsByAlias.get(foldCaseAndUnicodeForm(link.path))
    return aliasedPath === undefined
      ? findEntity(this.#entitiesByFormerName, link)
      : createFileTarget(aliasedPath)
  }

  /** Returns the shortest wikilink path that resolves to `target`, or null if none does. */
  formatLinkPath(target: LinkTarget, sourcePath: string): string | null {
    const candidates =
      'path' in target
        ? [
            stripNoteExtension(getFileName(target.path)),
            stripNoteExtension(target.path),
            target.path,
            `/${target.path}`,
          ]
        : [toLinkableName(target.name), `${target.kind}:${toLinkableName(target.name)}`, getTargetKey(target)]
    return (
      candidates.find((path) => this.isLinkTo({ path, subpath: '', syntax: 'wiki' }, sourcePath, target)) ??
      null
    )
  }

  isLinkTo(link: NoteLink, sourcePath: string, target: LinkTarget): boolean {
    if (link.syntax === 'wiki' && link.path.search(RESERVED_LINK_CHARACTERS_PATTERN) >= 0) return false
    const resolvedTarget = this.resolveLink(link, sourcePath)
    return resolvedTarget !== null && getTargetKey(resolvedTarget) === getTargetKey(target)
  }

  #findExactPath(directory: string, relativePath: string): string | undefined {
    const path = resolvePath(directory, relativePath)
    if (path === null) return undefined
    // A case-sensitive file system can hold paths that differ only in case.
    const matches = this.#pathsByKey.get(foldCaseAndUnicodeForm(path))
    return matches?.includes(path) ? path : matches?.[0]
  }

  #findFile(path: string, { syntax }: NoteLink, sourcePath: string): string | undefined {
    const directory = getDirectory(sourcePath)
    if (path.startsWith('/')) return this.#findExactPath('', path)
    if (/^\.\.?[/\\]/.test(path)) return this.#findExactPath(directory, path)
    const [firstBase, secondBase] = syntax === 'markdown' ? [directory, ''] : ['', directory]
    const exactPath = this.#findExactPath(firstBase, path) ?? this.#findExactPath(secondBase, path)
    if (exactPath !== undefined) return exactPath
    const suffix = foldCaseAndUnicodeForm(`/${path}`)
    const matches = this.#pathsByName
      .get(getFileName(suffix))
      ?.filter((match) => foldCaseAndUnicodeForm(match).endsWith(suffix))
    return matches?.find((match) => match.startsWith(`${directory}/`)) ?? matches?.[0]
  }
}
