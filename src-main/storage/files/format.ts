import { AFFECTED_SCREENS } from '@core/engine/command-context'
import type { UndoRedoResponse } from '@core/ipc/campaign'
import type { Campaign } from '@core/model/campaign'
import type { LogEvent } from '@core/model/event'
import { throwUserError } from '@core/util/errors'
import { idSchema } from '@core/util/field-schemas'
import type { Patch } from 'immer'
import * as z from 'zod'

export const FORMAT_VERSION = 2
export const UNDO_DEPTH = 1000

export const SNAPSHOT_FILE = 'campaign.json'
export const SPARE_SNAPSHOT_FILE = 'campaign.spare.json'
export const JOURNAL_NAME_PATTERN = /^\d{8,}-[^/\\]*\.jsonl$/

const countSchema = z.number().int().nonnegative()

/** Identifies a journal line by its sequence number and random id. */
const journalPositionSchema = z.object({ seq: countSchema, id: idSchema })
export type JournalPosition = z.infer<typeof journalPositionSchema>

const undoStepSchema = journalPositionSchema.extend({ label: z.string(), screen: z.enum(AFFECTED_SCREENS) })
export type UndoStep = z.infer<typeof undoStepSchema>

export interface JournalLine extends JournalPosition, UndoRedoResponse {
  /** The `id` of the previous line. */
  parent: string
  /** When the line was written, as an ISO 8601 timestamp. */
  at: string
  patches: Patch[]
  inverse: Patch[]
  added: LogEvent[]
  removed: LogEvent[]
  /** The `seq` of the line that this one undoes or redoes. */
  undoes?: number
  redoes?: number
  /** The move in `notes/` that this line stands for. It is not replayed: undo and redo perform it once. */
  noteMove?: { path: string; newPath: string }
  /** Set if the line replaces the last undo step. It is the effect of both lines together, which undo and redo use. */
  netEffect?: StepEffect
  /** Set on a line that replaces the whole state with its migration to a newer format. */
  migration?: { from: number; to: number }
}

/** Every field of a snapshot except `state`. */
export const envelopeSchema = z.object({
  format: z.number().int().min(1).max(FORMAT_VERSION),
  last: journalPositionSchema,
  undo: z.array(undoStepSchema),
  redo: z.array(undoStepSchema),
  /** The known journal files, each with its size in bytes and the `seq` of its last line. */
  journal: z.record(
    z.string().regex(JOURNAL_NAME_PATTERN),
    z.object({ size: countSchema, last: countSchema }),
  ),
  /** For each log file, the byte count and CRC-32 of the prefix that the snapshot covers. */
  logs: z.record(idSchema, z.object({ size: countSchema, sum: countSchema })),
})
export type SnapshotEnvelope = z.infer<typeof envelopeSchema>
export type LogExtent = SnapshotEnvelope['logs'][string]
export type Snapshot = SnapshotEnvelope & { state: Campaign }

/** Creates a standalone snapshot, with no journal files and no undo history. */
export const createBaseSnapshot = (
  state: Campaign,
  last: JournalPosition,
  logs: SnapshotEnvelope['logs'],
  format: number,
): Snapshot => ({
  format,
  last,
  undo: [],
  redo: [],
  journal: {},
  logs,
  state,
})

export function assertKnownFormat(format: unknown): void {
  if (typeof format === 'number' && format > FORMAT_VERSION)
    throwUserError(`A newer Backlash saved this campaign, in format ${format}. Update Backlash to open it.`)
}

export type StepEffect = Pick<JournalLine, 'patches' | 'inverse' | 'added' | 'removed'>

/** Returns the effect that reverts the given one. */
export const invertEffect = ({ patches, inverse, added, removed }: StepEffect): StepEffect => ({
  patches: inverse,
  inverse: patches,
  added: removed,
  removed: added,
})
