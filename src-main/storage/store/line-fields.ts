import type { CommandResult } from '@core/runtime/execute-command'
import { invertEffect, type JournalLine, type JournalPosition, type StepEffect } from '../files/format'

export type Step = CommandResult & Pick<JournalLine, 'netEffect' | 'noteMove'>
/** A journal line without its position and timestamp, which are assigned when it is written. */
export type LineFields = Omit<JournalLine, keyof JournalPosition | 'parent' | 'at'>

/** Copies only the stored fields of a step's line, with the patches and events of `effect`. */
const pickLineFields = (
  { label, screen, noteMove }: Pick<JournalLine, 'label' | 'screen' | 'noteMove'>,
  { patches, inverse, added, removed }: StepEffect,
): LineFields => ({ label, screen, patches, inverse, added, removed, ...(noteMove && { noteMove }) })

export const toLineFields = (step: Step): LineFields => ({
  ...pickLineFields(step, { ...step, added: step.addedEvents, removed: step.removedEvents }),
  ...(step.netEffect && { netEffect: step.netEffect }),
})

export const toUndoFields = (line: JournalLine): LineFields => ({
  ...pickLineFields(line, invertEffect(line.netEffect ?? line)),
  undoes: line.seq,
  ...(line.noteMove && { noteMove: { path: line.noteMove.newPath, newPath: line.noteMove.path } }),
})

export const toRedoFields = (line: JournalLine): LineFields => ({
  ...pickLineFields(line, line.netEffect ?? line),
  redoes: line.seq,
})
