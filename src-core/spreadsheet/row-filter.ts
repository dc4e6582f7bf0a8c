import { countWords, isNumeric, isPlaceholder } from './cell-text'

const TOTAL_LABEL_PATTERN = /^((grand |sub-?)?totals?|sum|average|avg|count)\s*(:.*|\(.*\))?$/i
const FOOTER_PATTERN =
  /^((sources?|notes?|legend|key|todo)\s*:|(last )?(updated|exported|generated|printed)\b|page \d|©|https?:)/i
const SECTION_TITLE_PATTERN = /^[-=*~—]{2,}\s.*[-=*~—]{2,}$|^[-=]{2,}.*[-=]{2,}$|:$/

/** True for a blank row, a horizontal rule or a code fence. */
export const isFillerRow = (cells: readonly string[]): boolean =>
  cells.every((cell) => /^(|:?[-=_*+–—]+:?|```\w*|\.{3}|…)$/.test(cell))

/** True for a line that starts with `#` or `//`, unless it is a numbered row such as `#1,Ada`. */
export function isCommentRow([firstCell = '', ...otherCells]: readonly string[]): boolean {
  return (
    /^(#+\s|\/\/)/.test(firstCell) ||
    (/^#[^\d]/.test(firstCell) && !/^#\S+[!?A]$/.test(firstCell) && !otherCells.some(Boolean))
  )
}

const isSentence = (cell: string): boolean =>
  countWords(cell) > 8 || (countWords(cell) > 3 && /\p{Ll}{3}[.!?]$/u.test(cell))

export interface RowContext {
  nameIndex: number
  /** True if most rows fill 3 cells or more and have a name that is not in capitals. */
  isDenseMixedCase: boolean
}

export interface IgnoreReason {
  description: string
  /** If false, the row is also listed as an issue. */
  isCertain: boolean
}

/** Returns the reason that `cells` is not a character, or undefined if it is one. */
export function findIgnoreReason(cells: readonly string[], context: RowContext): IgnoreReason | undefined {
  if (isCommentRow(cells)) return { description: 'a comment', isCertain: true }
  const [firstCell = '', ...otherCells] = cells.filter((cell) => cell && !isPlaceholder(cell))
  // "Count" and "Sum" can also be names.
  const isTotal = /total/i.test(firstCell)
  if (
    TOTAL_LABEL_PATTERN.test(firstCell) &&
    (isTotal || (otherCells.length > 0 && otherCells.every(isNumeric)))
  )
    return { description: 'a row of totals', isCertain: isTotal && otherCells.every(isNumeric) }
  if (otherCells.length > 0) return undefined
  if (FOOTER_PATTERN.test(firstCell)) return { description: 'a footnote', isCertain: true }
  if (SECTION_TITLE_PATTERN.test(firstCell)) return { description: 'a section title', isCertain: true }
  if (isSentence(firstCell)) return { description: 'a sentence', isCertain: false }
  const isEmphasized =
    /^\*\*.+\*\*$/.test(firstCell) || /^\p{Lu}{4}[^\p{Ll}\d]*$/u.test(firstCell.replace(/^THE /, ''))
  return context.isDenseMixedCase && isEmphasized && cells[context.nameIndex] === firstCell
    ? { description: 'a section title', isCertain: false }
    : undefined
}
