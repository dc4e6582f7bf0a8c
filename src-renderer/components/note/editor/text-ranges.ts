interface TextRange {
  from: number
  to: number
}

interface TextChange extends TextRange {
  insert: string
}

/** Returns the one replacement, if any, that leaves the common prefix and suffix alone. */
function computeChange(previousText: string, text: string, offset: number): TextChange[] {
  if (previousText === text) return []
  const maxLength = Math.min(previousText.length, text.length)
  let prefixLength = 0
  while (prefixLength < maxLength && previousText[prefixLength] === text[prefixLength]) prefixLength++
  let suffixLength = 0
  while (
    prefixLength + suffixLength < maxLength &&
    previousText.at(-1 - suffixLength) === text.at(-1 - suffixLength)
  )
    suffixLength++
  const insert = text.slice(prefixLength, text.length - suffixLength)
  return [{ from: offset + prefixLength, to: offset + previousText.length - suffixLength, insert }]
}

/** Returns changes that turn `previousText` into `text`, and that avoid `cursorLine` if `text` still contains it. */
export function computeTextChanges(previousText: string, text: string, cursorLine: TextRange): TextChange[] {
  const changes = computeChange(previousText, text, 0)
  const [change] = changes
  if (!change || change.to <= cursorLine.from || change.from >= cursorLine.to) return changes
  // A short line is no reliable anchor, so it is extended with the text before it.
  const anchorStart = Math.max(0, Math.min(cursorLine.from, cursorLine.to - 12))
  const anchor = previousText.slice(anchorStart, cursorLine.to)
  const anchorOffset = text.indexOf(anchor, Math.min(change.from, anchorStart))
  if (anchorOffset < 0) return changes
  return [
    ...computeChange(previousText.slice(0, anchorStart), text.slice(0, anchorOffset), 0),
    ...computeChange(
      previousText.slice(cursorLine.to),
      text.slice(anchorOffset + anchor.length),
      cursorLine.to,
    ),
  ]
}

/** Finds `query` as a phrase, or else its first word that occurs, ignoring case and accents. */
export function findQueryRange(text: string, query: string, offset = 0): TextRange | null {
  // Folding keeps each character's length, so that offsets in the result are offsets in `text`.
  const foldAccents = (source: string): string =>
    source.replace(/[\u00c0-\u04ff\u1e00-\u1fff]/g, (character) => character.normalize('NFD').charAt(0))
  const foldedText = foldAccents(text)
  const foldedQuery = foldAccents(query.normalize('NFC')).trim()
  for (const term of [foldedQuery, ...foldedQuery.split(/\s+/)].filter(Boolean)) {
    const characters = [...term].map((character) => `\\u{${character.codePointAt(0)?.toString(16)}}\\p{M}*`)
    const pattern = new RegExp(characters.join(''), 'giu')
    pattern.lastIndex = offset
    // A failed search resets `lastIndex`, so the second one starts at the top.
    const match = pattern.exec(foldedText) ?? pattern.exec(foldedText)
    if (match) return { from: match.index, to: match.index + match[0].length }
  }
  return null
}
