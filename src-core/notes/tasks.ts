import { throwUserError } from '../util/errors'
import { listLineOffsets } from './lines'

/** Matches a line up to the character inside a task's brackets. */
const TASK_PREFIX_PATTERN = /^[\s>]*(?:(?:[-*+]|\d+[.)])\s[\s>]*)+\[(?=[^[\]]\](?:\s|$))/

/** Sets the task on the 0-based `line`, and changes no other character of `text`. */
export function setTaskChecked(text: string, line: number, isChecked: boolean): string {
  const lineOffsets = listLineOffsets(text)
  const lineOffset = lineOffsets[line] ?? text.length
  const prefix = TASK_PREFIX_PATTERN.exec(text.slice(lineOffset, lineOffsets[line + 1]))
  if (!prefix) throwUserError(`Line ${line + 1} of the note is no longer a task.`)
  const offset = lineOffset + prefix[0].length
  if ((text[offset] !== ' ') === isChecked) return text
  return text.slice(0, offset) + (isChecked ? 'x' : ' ') + text.slice(offset + 1)
}
