import { listLinkSpans } from './link-spans'
import type { NoteLink } from './links'
import { getDirectory, getRelativePath, isNotePath, stripNoteExtension } from './paths'
import { createFileTarget, getTargetKey, type LinkResolver, type LinkTarget } from './resolver'

/** A rename or move of files or entities. An entity is matched across the two resolvers by its id. */
export interface LinkChange {
  previousResolver: LinkResolver
  resolver: LinkResolver
  /** The new path of each moved file, by its previous path. */
  movedPaths: ReadonlyMap<string, string>
}

/** Returns the current form of `target`, or null for a deleted entity. */
function findCurrentTarget(target: LinkTarget, { resolver, movedPaths }: LinkChange): LinkTarget | null {
  return 'path' in target
    ? createFileTarget(movedPaths.get(target.path) ?? target.path)
    : resolver.resolveLink({ path: getTargetKey(target), subpath: '', syntax: 'wiki' }, '')
}

/** Lists paths to `target` in the style of `link` (relative, absolute, with an extension), best first. */
function listCandidatePaths(link: NoteLink, sourcePath: string, target: LinkTarget): string[] {
  if (!('path' in target)) return []
  const path = isNotePath(link.path) ? target.path : stripNoteExtension(target.path)
  if (link.path.startsWith('/')) return [`/${path}`]
  const relativePath = getRelativePath(getDirectory(sourcePath), path)
  if (/^\.\.?\//.test(link.path)) return [relativePath.startsWith('../') ? relativePath : `./${relativePath}`]
  if (link.syntax === 'markdown') return [relativePath]
  return link.path.includes('/') ? [path] : []
}

/** Returns the path that keeps `link` on its target, or null if it needs no change or its target is gone. */
function findReplacementPath(link: NoteLink, previousSourcePath: string, change: LinkChange): string | null {
  const { previousResolver, resolver, movedPaths } = change
  const sourcePath = movedPaths.get(previousSourcePath) ?? previousSourcePath
  const previousTarget = previousResolver.resolveLink(link, previousSourcePath)
  const target = previousTarget && findCurrentTarget(previousTarget, change)
  if (!target || resolver.isLinkTo(link, sourcePath, target)) return null
  return (
    listCandidatePaths(link, sourcePath, target).find((path) =>
      resolver.isLinkTo({ ...link, path }, sourcePath, target),
    ) ?? resolver.formatLinkPath(target, sourcePath)
  )
}

/** Whether `rewriteLinks` would change `link`. `sourcePath` is its note's path before the change. */
export const isLinkAffected = (link: NoteLink, sourcePath: string, change: LinkChange): boolean =>
  findReplacementPath(link, sourcePath, change) !== null

/**
 * Rewrites the links in `text` that `change` would break or redirect, and no other character. `sourcePath` is the
 * note's path before the change.
 */
export function rewriteLinks(text: string, sourcePath: string, change: LinkChange): string {
  let result = ''
  let offset = 0
  for (const { link, start, end, subpathEnd, encodePath } of listLinkSpans(text)) {
    const path = start < offset ? null : findReplacementPath(link, sourcePath, change)
    if (path === null) continue
    result += text.slice(offset, start) + encodePath(path)
    // An entity has no sections: the subpath of `[[Thug #2]]` is part of the previous name.
    const previousTarget = change.previousResolver.resolveLink(link, sourcePath)
    offset = previousTarget && 'id' in previousTarget ? subpathEnd : end
  }
  return result + text.slice(offset)
}
