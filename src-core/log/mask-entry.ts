import type { HandoutBlock, HandoutSpan } from '../model/handout'
import { applyNameReplacements, type NameReplacement } from '../queries/secret-names'
import type { LogEntry } from './projection'

type ListReplacements = (text: string) => NameReplacement[]

/** Searches `spans` as one text, because a name or a sentence can continue in the next span. */
function maskSpans(spans: readonly HandoutSpan[], listReplacements: ListReplacements): HandoutSpan[] {
  const replacements = listReplacements(spans.map(({ text }) => text).join(''))
  let offset = 0
  return spans.flatMap((span) => {
    const text = applyNameReplacements(span.text, replacements, offset)
    offset += span.text.length
    return text || !span.text ? { ...span, text } : []
  })
}

function maskBlock(block: HandoutBlock, listReplacements: ListReplacements): HandoutBlock {
  if (block.type === 'table')
    return {
      ...block,
      rows: block.rows.map((cells) => cells.map((spans) => maskSpans(spans, listReplacements))),
    }
  return 'spans' in block ? { ...block, spans: maskSpans(block.spans, listReplacements) } : block
}

/** Applies `listReplacements` to every part of `entry` that can hold text that the GM typed. */
export function maskEntry(entry: LogEntry, listReplacements: ListReplacements): LogEntry {
  const maskText = (text: string): string => applyNameReplacements(text, listReplacements(text))
  return {
    ...entry,
    text: maskText(entry.text),
    storyExportText: entry.storyExportText && maskText(entry.storyExportText),
    rolls: entry.rolls.map((roll) => ({
      ...roll,
      label: maskText(roll.label),
      breakdown: roll.breakdown && maskText(roll.breakdown),
    })),
    details: entry.details.map(({ label, value }) => ({ label, value: maskText(value) })),
    changes: entry.changes.map(maskText),
    ...(entry.handout && {
      handout: {
        ...entry.handout,
        title: maskText(entry.handout.title),
        blocks: entry.handout.blocks.map((block) => maskBlock(block, listReplacements)),
      },
    }),
  }
}
