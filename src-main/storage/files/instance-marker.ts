import fs from 'node:fs'
import { hostname, uptime } from 'node:os'
import * as z from 'zod'
import { generateId } from '../../platform/random'
import { isSameDirectory } from '../archive/backup-lookup'
import type { CampaignStore } from '../store/campaign-store'
import { parseJsonOrUndefined } from './checksum'

const MARKER_NAME_PATTERN = /^open-[a-z0-9-]+\.json$/

/** A process on another computer cannot be probed, so its marker is treated as live for this long. */
const REMOTE_MARKER_TTL_MS = 24 * 60 * 60_000

const markerSchema = z.object({
  host: z.string(),
  pid: z.int().positive(),
  directory: z.string(),
  openedAt: z.number(),
})
type Marker = z.infer<typeof markerSchema>

function isProcessRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

/** False for a marker that a crash left, or that was copied with the campaign from another directory. */
function isMarkerLive({ host, pid, directory, openedAt }: Marker, campaignDirectory: string): boolean {
  const ageMs = Date.now() - openedAt
  if (host !== hostname()) return ageMs < REMOTE_MARKER_TTL_MS
  // A pid from before the last boot may have been reused.
  return (
    pid !== process.pid &&
    ageMs < uptime() * 1000 &&
    isSameDirectory(directory, campaignDirectory) &&
    isProcessRunning(pid)
  )
}

function reportOtherInstances(store: CampaignStore): void {
  const { directory } = store
  for (const name of directory.list('.').filter((entry) => MARKER_NAME_PATTERN.test(entry))) {
    const marker = markerSchema.safeParse(parseJsonOrUndefined(`${directory.read(name)}`), {
      jitless: true,
    }).data
    if (!marker || !isMarkerLive(marker, directory.path))
      fs.rmSync(directory.resolvePath(name), { force: true })
    else
      store.addNotice(
        marker.host === hostname()
          ? 'This campaign is already open in another Backlash on this computer.'
          : `This campaign is open on the computer “${marker.host}”, or was not closed there.`,
        'Close one of them. Playing in both splits it into two campaigns, which cannot be merged.',
      )
  }
}

/**
 * Warns if another instance has the campaign open, marks it as open in this one, and returns a function that removes
 * the marker. Markers are advisory: a read-only directory has none, and still opens.
 */
export function markCampaignOpen(store: CampaignStore): () => Promise<void> {
  try {
    reportOtherInstances(store)
    const path = store.directory.resolvePath(`open-${generateId()}.json`)
    const marker: Marker = {
      host: hostname(),
      pid: process.pid,
      directory: store.directory.path,
      openedAt: Date.now(),
    }
    fs.writeFileSync(path, JSON.stringify(marker))
    return () => fs.promises.rm(path, { force: true }).catch(() => undefined)
  } catch {
    return () => Promise.resolve()
  }
}
