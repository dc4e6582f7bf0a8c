import { countLineEndings, listLineOffsets } from '../lines'
import { maskMarkdownCode } from './code-mask'

interface Range {
  start: number
  end: number
}

const isLineStart = (text: string, offset: number): boolean => /[\r\n]/.test(text[offset - 1] ?? '\n')

function findComments(body: string): Range[] {
  const mask = maskMarkdownCode(body)
  const comments: Range[] = []
  const openingPattern = /%%|<!--/g
  const lastHtmlClosingOffset = body.lastIndexOf('-->')
  for (let match = openingPattern.exec(mask); match; match = openingPattern.exec(mask)) {
    const start = match.index
    const closingDelimiter = match[0] === '%%' ? '%%' : '-->'
    const closingOffset =
      closingDelimiter === '-->' && lastHtmlClosingOffset < start
        ? -1
        : body.indexOf(closingDelimiter, openingPattern.lastIndex)
    // As in Obsidian, an unclosed comment that starts a line runs to the end of the note.
    if (closingOffset < 0 && !isLineStart(body, start)) continue
    let end = closingOffset < 0 ? body.length : closingOffset + closingDelimiter.length
    // A comment that fills its lines leaves no blank line, which would end a table or a quote.
    if (isLineStart(body, start)) end += /^ *(\r\n?|\n)/.exec(body.slice(end, end + 80))?.[0].length ?? 0
    comments.push({ start, end })
    openingPattern.lastIndex = end
  }
  return comments
}

/**
 * Removes `%%comments%%` and `<!-- comments -->` outside code. `lineMap[line]` is the line of `body` on which that line
 * of the result starts; it is null if there was no comment.
 */
export function removeComments(body: string): { text: string; lineMap: number[] | null } {
  if (!/%%|<!--/.test(body)) return { text: body, lineMap: null }
  const removedLines = new Set<number>()
  let text = ''
  let offset = 0
  let line = 0
  for (const { start, end } of findComments(body)) {
    const keptText = body.slice(offset, start)
    text += keptText
    line += countLineEndings(keptText)
    // A comment in mid-line joins its last line to its first, so the first line's number is the one kept.
    const firstRemovedLine = isLineStart(body, start) ? 0 : 1
    for (let count = countLineEndings(body.slice(start, end)); count > 0; count--)
      removedLines.add(line++ + firstRemovedLine)
    offset = end
  }
  const lineMap = [...listLineOffsets(body).keys()].filter((bodyLine) => !removedLines.has(bodyLine))
  return { text: text + body.slice(offset), lineMap }
}
