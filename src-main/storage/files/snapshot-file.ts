import fs from 'node:fs'
import { migrateCampaign } from '@core/migrations'
import type { Campaign } from '@core/model/campaign'
import { campaignHeaderSchema } from '@core/model/campaign-header'
import type { Adapter } from 'lowdb'
import type * as z from 'zod'
import { writeFileAtomic } from '../../platform/atomic-write'
import type { CampaignDirectory } from './campaign-directory'
import { hasValidChecksum } from './checksum'
import {
  assertKnownFormat,
  envelopeSchema,
  FORMAT_VERSION,
  type Snapshot,
  SNAPSHOT_FILE,
  SPARE_SNAPSHOT_FILE,
} from './format'
import { serializeSnapshot } from './serialize-snapshot'

export type SnapshotParseResult = { snapshot: Snapshot; isEdited: boolean } | { error: string }

const snapshotHeaderSchema = envelopeSchema.extend({ state: campaignHeaderSchema })

const toParseError = ({ issues: [issue] }: z.ZodError, ...pathPrefix: string[]): SnapshotParseResult => ({
  error: `is wrong at ${[...pathPrefix, ...(issue?.path ?? [])].join('.') || 'its start'}: ${issue?.message.replace(/\.$/, '')}`,
})

/** Receives the bytes of a snapshot whose checksum is valid, before they are parsed. */
export type SnapshotListener = (bytes: Uint8Array) => void

const announcedStates = new WeakSet<Campaign>()

/** True if `state` was parsed from the bytes that a `SnapshotListener` received, and no step has replaced it. */
export const isAnnouncedState = (state: Campaign): boolean => announcedStates.has(state)

/** Validates every field of `state`. The game engines load lazily, because a normal launch must not wait for them. */
export async function validateState(state: Campaign): Promise<z.ZodSafeParseResult<Campaign>> {
  const { createGameCampaignSchema } = await import('@core/runtime/create-campaign')
  return createGameCampaignSchema(state.game).safeParse(state)
}

/** Parses a snapshot. One with a valid checksum is trusted; an edited one is fully validated. */
export async function parseSnapshot(
  bytes: Uint8Array | null,
  listener?: SnapshotListener,
): Promise<SnapshotParseResult> {
  if (!bytes) return { error: 'is missing' }
  const isUnmodified = hasValidChecksum(bytes)
  if (isUnmodified) listener?.(bytes)
  let document
  try {
    // Without `fatal`, a file in another encoding would open with its non-ASCII characters corrupted.
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
    if (text.trim() === '') return { error: 'is empty' }
    document = JSON.parse(text)
  } catch (error) {
    return { error: `is cut off or garbled (${(error as Error).message})` }
  }
  assertKnownFormat(document?.format)
  const header = snapshotHeaderSchema.safeParse(document, { jitless: true })
  if (header.error) return toParseError(header.error)
  if (isUnmodified && listener) announcedStates.add(document.state)
  // An editor may have changed only the whitespace.
  if (isUnmodified || hasValidChecksum(JSON.stringify(document)))
    return { snapshot: { ...header.data, state: document.state }, isEdited: false }
  const isLegacy = header.data.format < FORMAT_VERSION
  let candidate = document.state
  try {
    // Only the current format has a schema, so an older state is validated through its migration.
    if (isLegacy) candidate = migrateCampaign(candidate, () => []).state
  } catch (error) {
    return { error: `is not a valid format ${header.data.format} campaign (${(error as Error).message})` }
  }
  const state = await validateState(candidate)
  return state.error
    ? toParseError(state.error, 'state')
    : { snapshot: { ...header.data, state: isLegacy ? document.state : state.data }, isEdited: true }
}

/** lowdb's adapter for a campaign. The built-in adapters never call fsync, so a power failure can lose a write. */
export class SnapshotFile implements Adapter<Snapshot> {
  #fingerprint: string

  /** `write` calls `onExternalChange` if another program has changed the file. */
  constructor(
    private directory: CampaignDirectory,
    private onExternalChange: () => void,
  ) {
    this.#fingerprint = this.#readFingerprint()
  }

  #readFingerprint(): string {
    const stats = fs.statSync(this.directory.resolvePath(SNAPSHOT_FILE), { throwIfNoEntry: false })
    return stats ? `${stats.size} ${stats.mtimeMs}` : ''
  }

  async read(): Promise<Snapshot | null> {
    const result = await parseSnapshot(this.directory.read(SNAPSHOT_FILE))
    return 'snapshot' in result ? result.snapshot : null
  }

  async write(snapshot: Snapshot): Promise<void> {
    const bytes = await serializeSnapshot(snapshot)
    if (![this.#fingerprint, ''].includes(this.#readFingerprint())) {
      this.directory.preserveCopy(SNAPSHOT_FILE)
      this.onExternalChange()
    }
    await writeFileAtomic(this.directory.resolvePath(SNAPSHOT_FILE), bytes)
    this.#fingerprint = this.#readFingerprint()
    await writeFileAtomic(this.directory.resolvePath(SPARE_SNAPSHOT_FILE), bytes)
  }
}
