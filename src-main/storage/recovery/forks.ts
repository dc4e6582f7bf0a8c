import { hash } from 'node:crypto'
import { basename, dirname } from 'node:path'
import { applyCampaignPatches } from '@core/model/patches'
import { formatCount } from '@core/util/text'
import { describeFsError } from '../../platform/fs-errors'
import { generateId } from '../../platform/random'
import type { CampaignDirectory } from '../files/campaign-directory'
import { listCampaignFiles, writeCampaignDirectory } from '../files/campaign-files'
import { findUnusedDirectory } from '../files/file-names'
import { invertEffect, type JournalLine } from '../files/format'
import { listNoteFiles } from '../notes/archive-notes'
import type { CampaignStore } from '../store/campaign-store'
import type { JournalScan } from './journal-scan'

export const FORK_NOTICE =
  'This campaign was played on two computers before its folder had synced. Both histories are kept.'

/** The file that records that `fork` has been saved. Recording it in the snapshot could overwrite a newer one. */
const getMarkerFile = (fork: readonly JournalLine[]): string =>
  `kept/${hash('sha256', `${fork.at(-1)?.id}`).slice(0, 8)}-other-history.txt`

export const listUnsavedForks = (directory: CampaignDirectory, scan: JournalScan): JournalLine[][] =>
  scan.forks.filter((fork) => directory.getSize(getMarkerFile(fork)) === undefined)

/** Writes `fork` as a separate campaign in a sibling directory, and returns its path. */
async function writeFork(
  store: CampaignStore,
  history: readonly JournalLine[],
  fork: readonly JournalLine[],
): Promise<string> {
  const log = store.log.copy()
  let { campaign: state, format } = store
  const divergentLines = history.slice(history.findIndex(({ parent }) => parent === fork[0]?.parent))
  for (const line of divergentLines.toReversed()) {
    state = applyCampaignPatches(state, line.inverse)
    log.recordLine(invertEffect(line))
    format = line.migration?.from ?? format
  }
  for (const line of fork) {
    state = applyCampaignPatches(state, line.patches)
    log.recordLine(line)
    format = line.migration?.to ?? format
  }
  const forkedCampaign = { ...state, id: generateId(), name: `${state.name.slice(0, 180)} (other history)` }
  const path = findUnusedDirectory(dirname(store.directory.path), forkedCampaign.name)
  const lastPosition = { seq: fork.at(-1)?.seq ?? 0, id: generateId() }
  await writeCampaignDirectory(path, [
    ...listNoteFiles(store.directory.path, store.backups),
    ...listCampaignFiles(forkedCampaign, lastPosition, log, store.images.listFiles(forkedCampaign), format),
  ])
  return path
}

/** Saves each fork once. While files are missing it waits, because the copy would lack them permanently. */
export async function saveForks(store: CampaignStore, scan: JournalScan): Promise<void> {
  for (const fork of listUnsavedForks(store.directory, scan)) {
    const subject = `The other, with ${formatCount(fork.length, 'action')} of its own,`
    store.log.verifySections(store.log.sections)
    if (store.isIncomplete) {
      store.addNotice(FORK_NOTICE, `${subject} becomes a campaign beside this one once no file is missing.`)
      continue
    }
    try {
      const name = basename(await writeFork(store, [...scan.ancestors, ...scan.descendants], fork))
      store.directory.writeAtOffset(getMarkerFile(fork), 0, Buffer.from(`${name}\n`))
      store.addNotice(FORK_NOTICE, `${subject} is the campaign “${name}” beside this one.`)
    } catch (error) {
      store.reportMissingFiles(
        FORK_NOTICE,
        `${subject} is still only in the journal. ${describeFsError(error)}`,
      )
    }
  }
}
