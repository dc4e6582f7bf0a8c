export const EXPORT_FORMATS = {
  markdown: { name: 'Markdown', extension: 'md' },
  html: { name: 'HTML', extension: 'html' },
  pdf: { name: 'PDF', extension: 'pdf' },
  csv: { name: 'CSV', extension: 'csv' },
  json: { name: 'JSON', extension: 'json' },
  bbcode: { name: 'BBCode', extension: 'txt' },
  discord: { name: 'Discord', extension: 'txt' },
}
export type ExportFormat = keyof typeof EXPORT_FORMATS

/** `story` omits dice, calculations and record-keeping entries. CSV and JSON are always `full`. */
export const EXPORT_DETAILS = ['story', 'full'] as const
export type ExportDetail = (typeof EXPORT_DETAILS)[number]

export const isDataFormat = (format: ExportFormat): boolean => format === 'csv' || format === 'json'
export const isPageFormat = (format: ExportFormat): boolean => format === 'html' || format === 'pdf'
