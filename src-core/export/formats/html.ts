import { renderEmphasis } from '../../log/emphasis'
import { renderHandoutHtml } from '../../log/handout-content'
import { buildHealthChart, CHART_LEGEND, CHART_TITLE } from '../health-chart'
import { renderHtmlPage, renderHtmlProse, renderHtmlTable, renderHtmlText } from '../html-page'
import type { ReportSerializer } from '../report'
import { LOG_STYLE } from './html-style'
import { type EntryItem, GM_ONLY_LABEL, isProse, type MarkupRenderer, splitParagraphs } from './markup'
import { renderReport } from './render-report'

const renderChart: MarkupRenderer['renderChart'] = (health) => {
  const chartLayout = buildHealthChart(health)
  if (!chartLayout) return ''
  const { viewBox, left, right, labelY, levels, timeLabels, lines, omittedCount } = chartLayout
  const renderStroke = (path: string, { colour, dashes }: (typeof lines)[number]): string =>
    `<path class="line" d="${path}" stroke="${colour}" stroke-dasharray="${dashes}"/>`
  return [
    `<figure><svg viewBox="${viewBox}" role="img" aria-label="${CHART_TITLE}">`,
    ...levels.map(
      ({ y, label }) =>
        `<path d="M${left} ${y}H${right}" stroke="#dcd8e8"/><text x="${left - 4}" y="${y + 3}" text-anchor="end">${label}</text>`,
    ),
    ...timeLabels.map(
      ({ x, label }) => `<text x="${x}" y="${labelY}" text-anchor="middle">${renderHtmlText(label)}</text>`,
    ),
    ...lines.map((line) => renderStroke(line.path, line)),
    `</svg><figcaption><b>${CHART_TITLE}, ${CHART_LEGEND}</b>`,
    ...lines.map(
      (line) =>
        `<span><svg viewBox="0 0 24 6">${renderStroke('M1 3H23', line)}</svg> ${renderHtmlText(line.name)}</span>`,
    ),
    omittedCount ? `<span>and ${omittedCount} more</span>` : '',
    '</figcaption></figure>',
  ].join('')
}

const MAX_PORTRAIT_COUNT = 16

const renderContents: MarkupRenderer['renderContents'] = (nightGroups) => {
  const items = nightGroups.map(
    ({ anchor, title, date, sectionNames }) =>
      `<li><a href="#${anchor}">${renderHtmlText(title)}</a><time>${date}</time><span>${renderHtmlText(sectionNames.join(' · '))}</span></li>`,
  )
  return items.length > 1
    ? `<nav aria-label="Contents"><h4>Contents</h4><ol>${items.join('')}</ol></nav>`
    : ''
}

const renderProseLine = (line: string): string =>
  renderEmphasis(line, renderHtmlProse, (tag, isOpening) => `<${isOpening ? '' : '/'}${tag}>`)

/** `imageUrls` maps image names to data URLs. A portrait is a CSS class, so that its data is in the page once. */
function createHtmlRenderer(
  imageUrls: ReadonlyMap<string, string>,
  portraitIndexes: Map<string, number>,
): MarkupRenderer {
  function renderPortrait(imageName: string | null | undefined): string {
    const url = imageName && imageUrls.get(imageName)
    if (!url) return ''
    if (!portraitIndexes.has(imageName)) portraitIndexes.set(imageName, portraitIndexes.size)
    return `<i class="portrait portrait-${portraitIndexes.get(imageName)}"></i>`
  }

  function renderItem({ entry, lines }: EntryItem): string {
    const gmOnlyPrefix = entry.isPublic ? '' : `<mark dir="ltr">${GM_ONLY_LABEL}</mark> `
    if (entry.handout) {
      const blocks = entry.handout.blocks.filter(
        (block) => block.type !== 'image' || imageUrls.has(block.image),
      )
      const content = renderHandoutHtml(blocks, (imageName) => imageUrls.get(imageName) ?? '')
      const caption = `<p class="entry">${gmOnlyPrefix}${renderHtmlText(entry.text)}</p>`
      return content ? `${caption}<div class="handout">${content}</div>` : caption
    }
    const details = lines.length > 0 ? `<small>${renderHtmlText(lines.join('\n'))}</small>` : ''
    if (!isProse(entry)) {
      const text =
        entry.kind === 'note' ? `<bdi>${renderHtmlProse(entry.text)}</bdi>` : renderHtmlText(entry.text)
      return `<p class="entry">${renderPortrait(entry.portrait)}${gmOnlyPrefix}${text}${details}</p>`
    }
    const paragraphs = splitParagraphs(entry.text).map(
      (paragraph, index) =>
        `<p dir="auto">${index ? '' : gmOnlyPrefix}${paragraph.map(renderProseLine).join('\n')}</p>`,
    )
    return `<blockquote>${paragraphs.join('')}${details}</blockquote>`
  }

  return {
    renderHeading: (level, text, anchor) =>
      `<h${level}${anchor ? ` id="${anchor}"` : ''}>${renderHtmlText(text)}</h${level}>`,
    renderParagraph: (text) => `<p class="aside">${renderHtmlText(text)}</p>`,
    renderTable: (rows) => renderHtmlTable(rows, 'figures'),
    renderChart,
    renderContents,
    renderPortraits(entries) {
      const names = new Map<string, string>()
      for (const { portrait, actorName } of entries)
        if (portrait && actorName && imageUrls.has(portrait) && !names.has(portrait))
          names.set(portrait, actorName)
      const items = [...names]
        .slice(0, MAX_PORTRAIT_COUNT)
        .map(([imageName, name]) => `<li>${renderPortrait(imageName)}${renderHtmlText(name)}</li>`)
      return items.length > 0 ? `<ul class="cast">${items.join('')}</ul>` : ''
    },
    renderEntries: (items) => items.map(renderItem).join('\n'),
  }
}

export const renderReportPage: ReportSerializer = function* (report, onEntriesFormatted) {
  const { imageUrls = new Map<string, string>() } = report
  const portraitIndexes = new Map<string, number>()
  let body = ''
  for (const chunk of renderReport(
    createHtmlRenderer(imageUrls, portraitIndexes),
    report,
    onEntriesFormatted,
  )) {
    body += chunk
    // The page's head lists the portraits that its body uses, so no text can be yielded yet.
    yield ''
  }
  const portraitRules = [...portraitIndexes].map(
    ([imageName, index]) => `.portrait-${index} { background-image: url(${imageUrls.get(imageName)}) }\n`,
  )
  yield renderHtmlPage(report.campaign, body, LOG_STYLE + portraitRules.join(''))
}
