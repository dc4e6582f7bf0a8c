import {
  foldIntoPassages,
  formatFoldedLine,
  formatUnabbreviatedList,
  isFolded,
  type Passage,
} from '../../log/passages'
import { listEntryLines } from '../../log/projection'
import { capitalizeWord } from '../../util/text'
import type { ReportEntry } from '../report'
import type { ExportDetail } from './format-list'
import type { EntryItem } from './markup'

/** Record-keeping entries, and those that a heading already states. */
const KINDS_OMITTED_FROM_STORY = new Set(['sheet', 'reminder', 'payment', 'start', 'nightStart', 'nightEnd'])

export const isInStoryExport = ({ kind }: ReportEntry): boolean => !KINDS_OMITTED_FROM_STORY.has(kind)

/** Joins consecutive sentences with one subject: `Rin gathers 9 power and hits Goro.` */
function joinSentences(entries: readonly ReportEntry[]): string {
  const sentences: { subject: string; predicates: string[] }[] = []
  for (const { actorName, text: fullText, storyExportText: text = fullText } of entries) {
    // A public name such as `the stranger` is capitalized at the start of a sentence.
    const subject =
      [`${actorName} `, `${capitalizeWord(actorName ?? '')} `].find((prefix) => text.startsWith(prefix)) ?? ''
    const predicate = text.slice(subject.length)
    const previous = sentences.at(-1)
    // A predicate with inner punctuation can only end a sentence.
    if (subject && previous?.subject === subject && /^[^.,:;!?]*\.$/.test(previous.predicates.at(-1) ?? ''))
      previous.predicates.push(predicate)
    else sentences.push({ subject, predicates: [predicate] })
  }
  const conditionSentences = entries.flatMap(({ gainedConditions }) =>
    gainedConditions.map((text) => `${capitalizeWord(text)}.`),
  )
  return sentences
    .map(
      ({ subject, predicates }) =>
        subject +
        formatUnabbreviatedList(
          predicates.map((text, index) => (index < predicates.length - 1 ? text.slice(0, -1) : text)),
        ),
    )
    .concat(conditionSentences)
    .join(' ')
}

function listFoldedLines({ kind, items }: Passage<ReportEntry>): string[] {
  const parts =
    kind === 'turnOrder'
      ? items.flatMap(({ actorName, details }) => details.map(({ value }) => `${actorName} ${value}`))
      : items.flatMap(listEntryLines)
  return parts.length > 0 ? [parts.join('; ')] : []
}

function createPassageItem(passage: Passage<ReportEntry>, detail: ExportDetail): EntryItem {
  const { kind, items } = passage
  const isStory = detail === 'story'
  if (isFolded(passage))
    return {
      entry: { kind, text: formatFoldedLine(kind, items), isPublic: items[0].isPublic },
      lines: isStory ? [] : listFoldedLines(passage),
    }
  const { isPublic, portrait, handout } = items[0]
  return {
    entry: {
      kind: items[0].kind,
      text: isStory ? joinSentences(items) : items.map(({ text }) => text).join(' '),
      isPublic,
      portrait: kind === 'turn' ? portrait : null,
      handout,
    },
    // Every format quotes a handout itself, so its text is not repeated in `lines`.
    lines: isStory || handout ? [] : items.flatMap(listEntryLines),
  }
}

/** Returns one item for each passage of `entries`. */
export const foldEntriesIntoItems = (entries: readonly ReportEntry[], detail: ExportDetail): EntryItem[] =>
  foldIntoPassages(
    entries.filter(({ kind }) => kind !== 'round'),
    ({ foldingKey }) => foldingKey,
  ).map((passage) => createPassageItem(passage, detail))
