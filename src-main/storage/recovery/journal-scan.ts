import type { CampaignDirectory } from '../files/campaign-directory'
import type { JournalLine, JournalPosition, SnapshotEnvelope } from '../files/format'
import { Journal, type JournalFile } from '../store/journal'
import { buildJournalGraph, type JournalGraph } from '../store/journal-graph'

/** The journal's lines and files, compared with a snapshot. */
export interface JournalScan extends JournalGraph {
  /** A migration line that follows `descendants` and has no child. */
  migration: JournalLine | undefined
  files: JournalFile[]
  /** Files in the snapshot's index that are missing or shorter than recorded. */
  truncatedFiles: string[]
  /** New files with a corrupt line, or with lines that belong to no history that can be opened. */
  suspectFiles: string[]
}

/** A migration line with no child contains no user changes, so it yields to lines of the old format that sync later. */
function buildGraphWithMigration(
  files: JournalFile[],
  last: JournalPosition,
): JournalGraph & Pick<JournalScan, 'migration'> {
  const lines = files.flatMap((file) => file.lines)
  const usedIds = new Set([last.id, ...lines.map(({ parent }) => parent)])
  const isUnusedMigration = (line: JournalLine): boolean =>
    line.migration !== undefined && !usedIds.has(line.id)
  const graph = buildJournalGraph(
    lines.filter((line) => !isUnusedMigration(line)),
    last,
  )
  const head = graph.descendants.at(-1) ?? last
  return { ...graph, migration: lines.find((line) => isUnusedMigration(line) && line.parent === head.id) }
}

/** Reads only the files that are new or changed, or every file if those contain a fork or a gap. */
export function scanJournal(
  directory: CampaignDirectory,
  { journal: fileIndex, last }: SnapshotEnvelope,
): JournalScan {
  const journal = new Journal(directory)
  const names = journal.listFileNames()
  const sizes = new Map(names.map((name) => [name, directory.getSize(`journal/${name}`)]))
  const getSizeDelta = (name: string): number => (sizes.get(name) ?? 0) - (fileIndex[name]?.size ?? -1)
  const grownFileNames = names.filter((name) => getSizeDelta(name) > 0)

  let files = names
    .filter((name) => getSizeDelta(name) !== 0 || (fileIndex[name]?.last ?? 0) > last.seq)
    .map((name) => journal.read(name))
  let graph = buildGraphWithMigration(files, last)
  if (graph.forks.length + graph.orphans.length > 0)
    graph = buildGraphWithMigration((files = journal.readAll()), last)

  // Lines that are in the snapshot's index were reported when the campaign was last opened.
  const grownFiles = files.filter(({ name }) => grownFileNames.includes(name))
  const newLines = new Set(
    grownFiles.flatMap(({ name, lines }) => lines.filter(({ seq }) => seq > (fileIndex[name]?.last ?? 0))),
  )
  const orphans = new Set(graph.orphans.filter((line) => newLines.has(line)))
  const forks = graph.forks.filter((fork) => fork.some((line) => newLines.has(line)))
  const unappliedLines = new Set([...orphans, ...forks.flat()])
  return {
    ...graph,
    forks,
    orphans: [...orphans],
    files,
    truncatedFiles: Object.keys(fileIndex).filter((name) => getSizeDelta(name) < 0),
    suspectFiles: grownFiles
      .filter(({ isCorrupt, lines }) => isCorrupt || lines.some((line) => unappliedLines.has(line)))
      .map(({ name }) => name),
  }
}
