import { serializeReport } from '@core/export/formats'
import { EXPORT_FORMATS } from '@core/export/formats/format-list'
import { MATCH_ALL_QUERY } from '@core/log/query'
import { parse as parseCsv } from 'csv-parse/sync'
import { expect, test } from 'vitest'
import { buildReport, formatReport } from '../../src-main/session/log-report'
import { TestCampaign } from '../support/test-campaign'

const NARRATION_COUNT = 600

/** An encounter with more entries than one chunk holds, and an entry outside it. */
function createReport(text = '"entries": [ 龍') {
  const testCampaign = new TestCampaign('esper')
  testCampaign.runCommand('log.narrate', { text })
  testCampaign.runCommand('encounter.start')
  for (let index = 0; index < NARRATION_COUNT; index++) testCampaign.runCommand('log.narrate', { text })
  const { campaign, environment } = testCampaign
  return buildReport(
    { campaign, log: { listEvents: environment.listEvents } },
    { audience: 'gm', query: MATCH_ALL_QUERY },
  )
}

const report = await createReport()

test('the chunks of a JSON or CSV export form one document', () => {
  const json = serializeReport('json', report)
  const document = JSON.parse(json)
  expect(json).toBe(`${JSON.stringify(document, null, 1)}\n`)
  expect(document.chapters.map(({ entries }) => entries.length)).toEqual([NARRATION_COUNT + 1, 1])
  expect(parseCsv(serializeReport('csv', report), { bom: true, columns: true })).toHaveLength(
    NARRATION_COUNT + 2,
  )
})

test.each(Object.keys(EXPORT_FORMATS))(
  'formatting %s reports progress, and can be cancelled',
  async (format) => {
    const fractions = []
    const bytes = await formatReport(format, report, (fraction) => fractions.push(fraction))
    expect(bytes.toString()).toBe(serializeReport(format, report))
    expect(fractions[0]).toBeLessThan(1)
    expect(fractions.at(-1)).toBe(1)
    const cancelledExport = formatReport(format, report, () => {
      throw new Error('Cancelled')
    })
    await expect(cancelledExport).rejects.toThrow('Cancelled')
  },
)

test('right-to-left narration is one run in HTML, so its clauses keep their order', async () => {
  expect(serializeReport('html', await createReport('אחת, שתיים!'))).toContain(
    '<p dir="auto">אחת, שתיים!</p>',
  )
})
