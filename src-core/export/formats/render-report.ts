import { buildRecapTable } from '../../log/recap'
import { groupConsecutive } from '../../util/group-consecutive'
import { formatCount, formatList } from '../../util/text'
import { AUDIENCE_LABELS, type Report, type ReportEntry, type ReportSection } from '../report'
import type { MarkupRenderer } from './markup'
import { foldEntriesIntoItems, isInStoryExport } from './passage-items'

/** Consecutive entries of one section in one night group. */
interface SectionPart {
  section: ReportSection
  entries: ReportEntry[]
  isFirst: boolean
  isLast: boolean
}

const PLAYER_TOTALS_NOTE =
  'These totals count only what the players saw. What an NPC does to itself is left out.'

/** Merges the entries of all sections into log order, and groups them by night group and section. */
function listNightGroups({
  sections,
  detail,
}: Report): (ReportEntry['nightGroup'] & { parts: SectionPart[] })[] {
  const items = sections
    .flatMap((section) =>
      (detail === 'story' ? section.entries.filter(isInStoryExport) : section.entries).map(
        (entry, index, { length }) => ({
          section,
          entry,
          isFirst: index === 0,
          isLast: index === length - 1,
        }),
      ),
    )
    .sort((first, second) => first.entry.sequence - second.entry.sequence)
  return groupConsecutive(items, ({ entry }) => entry.nightGroup.id).map((nightGroupItems) => ({
    ...nightGroupItems[0].entry.nightGroup,
    parts: groupConsecutive(nightGroupItems, ({ section }) => section).map((partItems) => ({
      section: partItems[0].section,
      entries: partItems.map(({ entry }) => entry),
      isFirst: partItems[0].isFirst,
      isLast: partItems.at(-1)?.isLast ?? false,
    })),
  }))
}

function renderRound(
  markup: MarkupRenderer,
  { detail = 'full' }: Report,
  entries: [ReportEntry, ...ReportEntry[]],
): string[] {
  const items = foldEntriesIntoItems(entries, detail)
  const [{ round }] = entries
  if (items.length === 0) return []
  return [round > 0 ? markup.renderHeading(4, `Round ${round}`) : '', markup.renderEntries(items)]
}

/** Renders a section's outcome, and in a Full report its totals. */
function renderRecap(
  markup: MarkupRenderer,
  { audience, detail }: Report,
  { recap }: ReportSection,
): string[] {
  if (!recap) return []
  if (detail === 'story')
    return recap.downedNames.length > 0
      ? [markup.renderParagraph(`Down: ${formatList(recap.downedNames)}.`)]
      : []
  const summary = [recap.roundCount && formatCount(recap.roundCount, 'round'), recap.outcome]
    .filter(Boolean)
    .join(' · ')
  const summaryBlock = summary && markup.renderParagraph(summary)
  const hasTotals = recap.combatants.length > 0
  return [
    summaryBlock,
    hasTotals ? markup.renderTable(buildRecapTable(recap)) : '',
    hasTotals && audience === 'players' ? markup.renderParagraph(PLAYER_TOTALS_NOTE) : '',
    markup.renderChart?.(recap.health) ?? '',
    recap.rulings.length > 0 ? markup.renderHeading(4, 'Rulings made') : '',
    ...recap.rulings.map((ruling) => markup.renderParagraph(ruling)),
  ]
}

/** Returns '' for play outside encounters at the start of a night group, which has no heading. */
function getPartTitle({ section, isFirst }: SectionPart, partIndex: number, partCount: number): string {
  if (section.startedAt !== null) return isFirst ? section.name : `${section.name}, continued`
  if (partIndex === 0) return ''
  return partIndex === partCount - 1 ? 'Afterwards' : section.name
}

/** Yields a report's blocks, some of which are empty. All text formats share this structure. */
function* iterateBlocks(
  markup: MarkupRenderer,
  report: Report,
  onEntriesFormatted?: (entryCount: number) => void,
): Generator<string | undefined> {
  const nightGroups = listNightGroups(report).map((nightGroup, index) => ({
    ...nightGroup,
    anchor: `night-${index + 1}`,
    sectionNames: [...new Set(nightGroup.parts.map(({ section }) => section))].flatMap(
      ({ name, startedAt }) => (startedAt === null ? [] : name),
    ),
  }))
  yield markup.renderHeading(1, report.campaign)
  yield markup.renderParagraph(AUDIENCE_LABELS[report.audience])
  yield markup.renderContents?.(nightGroups)
  for (const { title, date, anchor, parts } of nightGroups) {
    yield markup.renderHeading(2, title, anchor)
    yield date && markup.renderParagraph(date)
    yield markup.renderPortraits?.(parts.flatMap(({ entries }) => entries))
    for (const [partIndex, part] of parts.entries()) {
      const partTitle = getPartTitle(part, partIndex, parts.length)
      yield partTitle && markup.renderHeading(3, partTitle)
      for (const roundEntries of groupConsecutive(part.entries, ({ round }) => round)) {
        yield* renderRound(markup, report, roundEntries)
        onEntriesFormatted?.(roundEntries.length)
      }
      if (part.isLast) yield* renderRecap(markup, report, part.section)
    }
  }
}

/** A `ReportSerializer` for `markup`. Each chunk is one block, with the line breaks that precede it. */
export function* renderReport(
  markup: MarkupRenderer,
  report: Report,
  onEntriesFormatted?: (entryCount: number) => void,
): Generator<string> {
  let separator = ''
  for (const block of iterateBlocks(markup, report, onEntriesFormatted)) {
    if (!block) continue
    yield separator + block
    separator = '\n\n'
  }
  yield '\n'
}
