import { formatExtra, type ImportRow } from './import-row'

/** For each source (`notes`, `secretNotes` or an `ExtraCell.key`), the hashes of the lines that it last supplied. */
export type LineHashesBySource = Record<string, string>

interface Notes {
  notes: string
  secretNotes: string
}

/** One cell's contribution to a notes field. */
interface NotePart {
  key: string
  text: string
  /** The `Heading: ` prefix that identifies the column's line in notes that have no merge base. */
  prefix?: string
  isPlaceholder?: boolean
}

/** 32-bit FNV-1a of the trimmed line. */
function hashLine(line: string): string {
  let hash = 0x811c9dc5
  for (const character of line.trim()) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193)
  return (hash >>> 0).toString(36)
}

const hashLines = (text: string): string[] =>
  text.split('\n').flatMap((line) => (line.trim() ? hashLine(line) : []))
const splitHashes = (hashes?: string): string[] => (hashes ? hashes.split(' ') : [])

/** Removes one line for each of `hashes`, and inserts `text` where the first was, or else at the end. */
function replaceLines(notes: string, hashes: readonly string[], text: string): string {
  const pendingHashes = Map.groupBy(hashes, String)
  const lines: string[] = []
  let insertionIndex = -1
  let removalIndex = -1
  for (const line of notes ? notes.split('\n') : []) {
    if (!line.trim() || !pendingHashes.get(hashLine(line))?.pop()) {
      lines.push(line)
      continue
    }
    // Blank lines between two removed lines belong to the replaced text.
    if (removalIndex !== -1 && !lines.slice(removalIndex).join('').trim()) lines.length = removalIndex
    removalIndex = lines.length
    if (insertionIndex === -1) insertionIndex = lines.length
  }
  if (text) lines.splice(insertionIndex === -1 ? lines.length : insertionIndex, 0, text)
  return lines.join('\n')
}

/** The hashes of the lines in `notes` that `part`'s source supplied earlier. */
function findPreviousHashes(
  notes: string,
  part: NotePart,
  baseHashes: LineHashesBySource | undefined,
): string[] {
  if (part.key === 'secretNotes') {
    // An export's secret notes include lines that other columns own.
    const otherHashes = Object.entries(baseHashes ?? {}).flatMap(([key, hashes]) =>
      key.includes(':') ? splitHashes(hashes) : [],
    )
    return splitHashes(baseHashes?.secretNotes).filter((hash) => !otherHashes.includes(hash))
  }
  const { key, prefix } = part
  if (baseHashes?.[key] !== undefined || !prefix) return splitHashes(baseHashes?.[key])
  const isImported = (line: string): boolean =>
    !baseHashes || splitHashes(baseHashes.secretNotes).includes(hashLine(line))
  return hashLines(notes.split('\n').find((line) => line.startsWith(prefix) && isImported(line)) ?? '')
}

/** Applies to `current` the parts that differ from `baseHashes`, and records them in `nextBaseHashes`. */
function mergeParts(
  current: string,
  parts: NotePart[],
  baseHashes: LineHashesBySource | undefined,
  nextBaseHashes: LineHashesBySource,
): string {
  const partHashes = parts.map(({ text }) => hashLines(text))
  const incomingHashes = new Set(partHashes.flat())
  let notes = current
  for (const [index, part] of parts.entries()) {
    const hashes = partHashes[index] ?? []
    if (hashes.join(' ') === baseHashes?.[part.key]) continue
    const presentHashes = new Set(hashLines(notes))
    const staleHashes = findPreviousHashes(notes, part, baseHashes).filter(
      (hash) => presentHashes.has(hash) && !incomingHashes.has(hash),
    )
    if (part.isPlaceholder && staleHashes.length === 0) continue
    if (part.text) nextBaseHashes[part.key] = hashes.join(' ')
    else delete nextBaseHashes[part.key]
    if (staleHashes.length === 0 && hashes.every((hash) => presentHashes.has(hash))) continue
    // A new column must not move a continuation line that another column also supplies.
    const isNewColumn = part.prefix !== undefined && baseHashes?.[part.key] === undefined
    notes = replaceLines(notes, isNewColumn ? staleHashes : [...staleHashes, ...hashes], part.text)
  }
  return notes
}

/**
 * Three-way merge of `row` into `current`: a line that an earlier import supplied is updated from its cell, and any other
 * line was typed by the GM and is kept. With `shouldOverwrite`, a filled Notes or Secret notes cell replaces its whole field.
 */
export function mergeNotes(
  current: Notes,
  row: ImportRow,
  baseHashes: LineHashesBySource | undefined,
  shouldOverwrite = false,
): Notes & { baseHashes: LineHashesBySource } {
  const nextBaseHashes = { ...baseHashes }
  // Removes the line of a previously rejected cell that is now valid.
  const correctedParts = Object.keys({ ...row.profile, ...row.sheet })
    .map((fieldKey) => ({ key: `field:${fieldKey}`, text: '' }))
    .filter(({ key }) => baseHashes?.[key] && !row.extras.some((extra) => extra.key === key))
  const extraParts = row.extras.map((extra) => ({
    ...extra,
    text: formatExtra(extra),
    prefix: `${extra.heading}: `,
  }))

  function mergeField(key: keyof Notes, otherParts: NotePart[]): string {
    const text = row.profile[key]
    const parts = [...(text === undefined ? [] : [{ key, text }]), ...otherParts]
    const isOverwritten = shouldOverwrite && text !== undefined
    return mergeParts(
      isOverwritten ? '' : current[key],
      parts,
      isOverwritten ? {} : baseHashes,
      nextBaseHashes,
    )
  }
  return {
    notes: mergeField('notes', []),
    secretNotes: mergeField('secretNotes', [...correctedParts, ...extraParts]),
    baseHashes: nextBaseHashes,
  }
}

/** Returns the notes of a new character, and the merge base for its first update. */
export function createNotes({ profile, extras }: ImportRow): Notes & { baseHashes: LineHashesBySource } {
  const { notes = '', secretNotes = '' } = profile
  const extraEntries = extras.flatMap((extra) =>
    extra.isPlaceholder ? [] : [[extra.key, formatExtra(extra)] as const],
  )
  const entries = [['notes', notes] as const, ['secretNotes', secretNotes] as const, ...extraEntries]
  const newLines = extraEntries
    .map(([, text]) => text)
    .filter((text) => !`\n${secretNotes}\n`.includes(`\n${text}\n`))
  return {
    notes,
    secretNotes: [secretNotes, ...newLines].filter(Boolean).join('\n'),
    baseHashes: Object.fromEntries(
      entries.flatMap(([key, text]) => (text ? [[key, hashLines(text).join(' ')]] : [])),
    ),
  }
}
