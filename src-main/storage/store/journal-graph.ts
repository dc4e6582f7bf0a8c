import type { JournalLine, JournalPosition } from '../files/format'

export interface JournalGraph {
  /** The lines up to and including `basePosition`, oldest first. */
  ancestors: JournalLine[]
  /** The lines after `basePosition`, oldest first. */
  descendants: JournalLine[]
  /** Other histories, each starting at the line where it diverges from this one. */
  forks: JournalLine[][]
  /** Lines that are disconnected from this history by a missing line. */
  orphans: JournalLine[]
}

/** Classifies `lines` by their parent links. If history forks after `basePosition`, the most recently written branch wins. */
export function buildJournalGraph(
  lines: readonly JournalLine[],
  basePosition: JournalPosition,
): JournalGraph {
  const remaining = new Map(lines.map((line) => [line.id, line]))
  const parentIds = new Set(lines.map(({ parent }) => parent))
  const getPathTo = (id: string): JournalLine[] => {
    const path: JournalLine[] = []
    // `seq` must decrease at each step, so the loop ends even if the parent links form a cycle.
    for (
      let line = remaining.get(id);
      line && line.seq < (path.at(-1)?.seq ?? Infinity);
      line = remaining.get(line.parent)
    )
      path.push(line)
    return path.reverse()
  }
  const takeLines = (path: JournalLine[]): JournalLine[] => path.filter(({ id }) => remaining.delete(id))
  const listBranches = (): JournalLine[][] =>
    [...remaining.keys()].filter((id) => !parentIds.has(id)).map(getPathTo)
  const getLastTimestamp = (path: JournalLine[]): number => Date.parse(path.at(-1)?.at ?? '')

  const ancestors = takeLines(getPathTo(basePosition.id))
  const continuations = listBranches().filter(([first]) => first?.parent === basePosition.id)
  const descendants = takeLines(
    continuations.sort(
      (firstPath, secondPath) => getLastTimestamp(secondPath) - getLastTimestamp(firstPath),
    )[0] ?? [],
  )
  const branchPointIds = new Set([...ancestors, ...descendants].map(({ parent }) => parent))
  const forks = listBranches().filter(([first]) => branchPointIds.has(first?.parent ?? ''))
  forks.forEach(takeLines)
  return { ancestors, descendants, forks, orphans: [...remaining.values()] }
}

/** True if one of `lines` is at `journalPosition` or is its child. */
export const containsPosition = (lines: readonly JournalLine[], journalPosition: JournalPosition): boolean =>
  lines.some(({ id, parent }) => id === journalPosition.id || parent === journalPosition.id)
