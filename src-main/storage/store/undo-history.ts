import type { UndoRedoLabels } from '@core/ipc/campaign'
import { throwUserError } from '@core/util/errors'
import {
  type JournalLine,
  type JournalPosition,
  type SnapshotEnvelope,
  UNDO_DEPTH,
  type UndoStep,
} from '../files/format'

/** The last journal line's position, and the undo and redo stacks. */
export class UndoHistory {
  last: JournalPosition
  #steps: Record<'undo' | 'redo', UndoStep[]>

  constructor({ last, undo, redo }: SnapshotEnvelope) {
    this.last = last
    this.#steps = { undo: [...undo], redo: [...redo] }
  }

  get labels(): UndoRedoLabels {
    const { undo, redo } = this.#steps
    return { undo: undo.at(-1)?.label ?? null, redo: redo.at(-1)?.label ?? null }
  }

  get persistedState(): Pick<SnapshotEnvelope, 'last' | 'undo' | 'redo'> {
    return { last: this.last, undo: [...this.#steps.undo], redo: [...this.#steps.redo] }
  }

  /** The `seq` of the oldest line to retain: for undo and redo, and for joining lines that sync late after a migration. */
  get oldestRequiredSeq(): number {
    const { undo, redo } = this.#steps
    return Math.min(this.last.seq + 1 - UNDO_DEPTH, ...[...undo, ...redo].map(({ seq }) => seq))
  }

  requireNextStep(direction: 'undo' | 'redo'): UndoStep {
    return this.#steps[direction].at(-1) ?? throwUserError(`There is nothing to ${direction}.`)
  }

  /** Replaces the id of `last` with `id`, and clears both stacks. */
  restartHistory(id: string): void {
    this.last = { seq: this.last.seq, id }
    this.clearSteps()
  }

  clearSteps(): void {
    this.#steps = { undo: [], redo: [] }
  }

  recordLine({ seq, id, label, screen, undoes, redoes, netEffect, migration }: JournalLine): void {
    const { undo, redo } = this.#steps
    this.last = { seq, id }
    if (migration) this.clearSteps()
    else if (undoes !== undefined) redo.push(...undo.splice(-1))
    else if (redoes !== undefined) undo.push(...redo.splice(-1))
    else {
      redo.length = 0
      if (netEffect) undo.pop()
      if (undo.push({ seq, id, label, screen }) > UNDO_DEPTH) undo.shift()
    }
  }
}
