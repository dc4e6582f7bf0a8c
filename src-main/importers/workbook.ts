import { buffer } from 'node:stream/consumers'
import {
  HEADING_SCAN_ROW_COUNT,
  MAX_ROW_COUNT,
  type MergedRange,
  type SourceTable,
  throwRowLimitError,
} from '@core/spreadsheet/grid'
import { throwUserError } from '@core/util/errors'
import readXlsx from 'read-excel-file/universal'
import yauzl from 'yauzl'
import yazl from 'yazl'

const MAX_UNPACKED_MB = 200
const WORKBOOK_PATH = 'xl/workbook.xml'
const RELATIONSHIPS_PATH = 'xl/_rels/workbook.xml.rels'

/** The XML parts of the workbook by path. The size limit is checked from the zip's listing, before any is inflated. */
async function readParts(bytes: Buffer): Promise<Map<string, string>> {
  const zip = await yauzl.fromBufferPromise(bytes)
  const entries: yauzl.Entry[] = []
  for await (const entry of zip.eachEntry()) entries.push(entry)
  if (entries.reduce((total, entry) => total + entry.uncompressedSize, 0) > MAX_UNPACKED_MB * 2 ** 20)
    throwUserError(`It unpacks to over ${MAX_UNPACKED_MB} MB. Save the roster’s sheet alone.`)
  const parts = new Map<string, string>()
  for (const entry of entries.filter(({ fileName }) => /\.(xml|rels)$/.test(fileName)))
    parts.set(entry.fileName, (await buffer(await zip.openReadStreamPromise(entry))).toString())
  return parts
}

const SHEET_TAG_PATTERN = /<(?:\w+:)?sheet\s(?:"[^"]*"|[^">])*>(?:<\/(?:\w+:)?sheet>)?/g

/** Returns a function that gives the path of the worksheet for a `<sheet>` tag, or undefined for another kind of tab. */
function createWorksheetResolver(relationships: string): (sheetTag: string) => string | undefined {
  const tags = relationships.match(/<(\w+:)?Relationship\s[^>]*\/worksheet["'][^>]*>/g) ?? []
  const targets = new Map(
    tags.map((tag) => [/\sId=["']([^"']*)/.exec(tag)?.[1], /\sTarget=["']([^"']*)/.exec(tag)?.[1]]),
  )
  return (sheetTag) => {
    const target = targets.get(/\s\w+:id=["']([^"']*)/.exec(sheetTag)?.[1])
    return target && (target.startsWith('/') ? target.slice(1) : `xl/${target}`)
  }
}

const parseMergedRanges = (worksheet = ''): MergedRange[] =>
  [...worksheet.matchAll(/mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g)].map(
    ([, letters = '', firstRow, lastRow]) => ({
      columnIndex: [...letters].reduce((ordinal, letter) => ordinal * 26 + letter.charCodeAt(0) - 64, 0) - 1,
      firstRowIndex: Number(firstRow) - 1,
      lastRowIndex: Number(lastRow) - 1,
    }),
  )

/** read-excel-file reads an error cell, and a formula with no cached result, as blank. Both become error text. */
const convertErrorCells = (worksheet: string): string =>
  worksheet
    .replace(/(<(?:\w+:)?c\s[^>]*\bt=)["']e["']/g, '$1"str"')
    .replace(
      /<c r="(\w+)"(?![^>]*t="str")[^>]*><f\b[^>]*?(?:\/>|>[^<]*<\/f>)(?:<v\s*\/>|<v><\/v>)?<\/c>/g,
      '<c r="$1" t="str"><v>#UNCALCULATED!</v></c>',
    )

const formatCell = (cell: unknown): string =>
  cell instanceof Date ? cell.toISOString().slice(0, 10) : `${cell ?? ''}`.replace(/\r\n?/g, '\n')

/** The worksheets of an xlsx file by name. */
export async function readWorkbook(bytes: Buffer): Promise<Map<string, SourceTable>> {
  const parts = await readParts(bytes)
  const resolveWorksheet = createWorksheetResolver(parts.get(RELATIONSHIPS_PATH) ?? '')
  const zip = new yazl.ZipFile()
  for (const [path, xml] of parts) {
    let patchedXml = xml
    // read-excel-file throws on a tab that is not a worksheet, such as a chart.
    if (path === WORKBOOK_PATH)
      patchedXml = xml.replace(SHEET_TAG_PATTERN, (tag) => (resolveWorksheet(tag) ? tag : ''))
    else if (path.includes('worksheets/')) {
      // Counting tags is far faster than parsing a worksheet that is too long.
      if ((xml.match(/<\/row>/g)?.length ?? 0) > MAX_ROW_COUNT + HEADING_SCAN_ROW_COUNT) throwRowLimitError()
      patchedXml = convertErrorCells(xml)
    }
    zip.addBuffer(Buffer.from(patchedXml), path, { compress: false })
  }
  zip.end()
  const sheets = await readXlsx(new Blob([(await buffer(zip.outputStream)) as Buffer<ArrayBuffer>]))
  const worksheetPaths = (parts.get(WORKBOOK_PATH)?.match(SHEET_TAG_PATTERN) ?? []).flatMap(
    (tag) => resolveWorksheet(tag) ?? [],
  )
  return new Map(
    sheets.map(({ sheet, data }, index) => [
      sheet,
      {
        grid: data.map((row) => row.map(formatCell)),
        mergedRanges: parseMergedRanges(parts.get(worksheetPaths[index] ?? '')),
      },
    ]),
  )
}
