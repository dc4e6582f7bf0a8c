import { getDirectory } from '@core/notes/paths'
import { compareText } from '@core/queries/characters'

export interface TreeRow {
  path: string
  isDirectory: boolean
  depth: number
}

/** Flattens the expanded part of the tree. In each directory, subdirectories come first, and each group is sorted by name. */
export function listTreeRows(
  directoryPaths: readonly string[],
  notePaths: readonly string[],
  isExpanded: (directoryPath: string) => boolean,
): TreeRow[] {
  const directoriesByParent = Map.groupBy(directoryPaths, getDirectory)
  const notesByParent = Map.groupBy(notePaths, getDirectory)
  const listRows = (parentPath: string, depth: number): TreeRow[] => [
    ...(directoriesByParent.get(parentPath) ?? [])
      .sort(compareText)
      .flatMap((path) => [
        { path, isDirectory: true, depth },
        ...(isExpanded(path) ? listRows(path, depth + 1) : []),
      ]),
    ...(notesByParent.get(parentPath) ?? [])
      .sort(compareText)
      .map((path) => ({ path, isDirectory: false, depth })),
  ]
  return listRows('', 0)
}
