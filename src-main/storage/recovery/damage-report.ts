import { formatCount } from '@core/util/text'
import type { JournalLine, JournalPosition } from '../files/format'
import type { CampaignStore } from '../store/campaign-store'
import { findNewerFiles } from '../store/newer-files'
import { FORK_NOTICE, listUnsavedForks } from './forks'
import type { JournalScan } from './journal-scan'

export const PRESERVED_FILES_NOTICE =
  'The files as they were found are in the campaign’s folder, under “kept”.'

const toJournalPath = (name: string): string => `journal/${name}`

/** Lists the journal files that are damaged or contain a line that was not applied. */
export const listUnusableJournalFiles = (
  scan: JournalScan,
  rejectedLines: readonly JournalLine[],
): string[] =>
  [
    ...scan.suspectFiles,
    ...scan.truncatedFiles,
    ...scan.files
      .filter(({ lines }) => lines.some((line) => rejectedLines.includes(line)))
      .map(({ name }) => name),
  ].map(toJournalPath)

/** Adds a notice for each kind of file that is missing or damaged. `snapshotPosition` is the snapshot's last step. */
export async function reportFileDamage(
  store: CampaignStore,
  snapshotPosition: JournalPosition,
  scan: JournalScan,
  rejectedLines: readonly JournalLine[],
): Promise<void> {
  store.log.checkSizes()
  if (scan.truncatedFiles.length > 0)
    store.addNotice(
      'A journal file is missing or cut off, so undo stops short.',
      ...scan.truncatedFiles.map(toJournalPath),
    )
  const corruptFiles = scan.files.filter(
    ({ name, isCorrupt }) => isCorrupt && scan.suspectFiles.includes(name),
  )
  if (corruptFiles.length > 0)
    store.addNotice(
      'A journal file is garbled. The last actions before it may be missing.',
      ...corruptFiles.map(({ name }) => toJournalPath(name)),
    )
  const unappliedCount = rejectedLines.length + scan.orphans.length
  if (unappliedCount > 0)
    store.reportMissingFiles(
      `There is a gap in this campaign’s journal, and ${formatCount(unappliedCount, 'action')} beyond it could not be applied.`,
    )
  const newerFiles = await findNewerFiles(store, snapshotPosition)
  if (newerFiles.length > 0)
    store.reportMissingFiles(
      'This campaign was played further than is shown, and the journal of that play is missing.',
      ...newerFiles.map((file) => `${file} is newer`),
    )
  if (listUnsavedForks(store.directory, scan).length > 0) store.addNotice(FORK_NOTICE)
}
