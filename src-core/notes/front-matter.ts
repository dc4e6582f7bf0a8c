import { parseDocument } from 'yaml'

export interface NoteProperty {
  name: string
  values: string[]
}

const FRONT_MATTER_PATTERN = /^\uFEFF?(?:---[ \t]*(?:\r\n?|\n)([^]*?)^---[ \t]*(?:\r\n?|\n|$))?/my

/** Splits `text` into `frontMatter` (with its delimiters and any byte order mark) and `body`. */
export function splitFrontMatter(text: string): { frontMatter: string; yaml: string; body: string } {
  FRONT_MATTER_PATTERN.lastIndex = 0
  const [frontMatter = '', yaml = ''] = FRONT_MATTER_PATTERN.exec(text) ?? []
  return { frontMatter, yaml, body: text.slice(frontMatter.length) }
}

function listValues(value: unknown): string[] {
  if (typeof value === 'string') return value.trim() === '' ? [] : [value.trim()]
  if (value instanceof Map)
    return [...value].map(([key, entry]) => `${listValues(key).join(', ')}: ${listValues(entry).join(', ')}`)
  if (!Array.isArray(value)) return []
  // YAML reads an unquoted `[[Note]]` as a list in a list.
  const [onlyItem] = value.length === 1 ? value : []
  if (Array.isArray(onlyItem) && onlyItem.length === 1 && typeof onlyItem[0] === 'string')
    return [`[[${onlyItem[0]}]]`]
  return value.flatMap(listValues)
}

/** Returns the properties that have a value, or null if `yaml` is not a valid mapping. */
export function parseProperties(yaml: string): NoteProperty[] | null {
  if (yaml.trim() === '') return []
  try {
    // The failsafe schema keeps every scalar as it was typed: `007` stays `007`.
    const parsed = parseDocument(yaml, { schema: 'failsafe', uniqueKeys: false })
    const mapping: unknown = parsed.errors.length === 0 ? parsed.toJS({ mapAsMap: true }) : null
    if (!(mapping instanceof Map)) return null
    return [...mapping]
      .map(([name, value]) => ({ name: String(name), values: listValues(value) }))
      .filter(({ values }) => values.length > 0)
  } catch {
    // An undefined, circular or excessively repeated YAML alias.
    return null
  }
}

export const isTagProperty = ({ name }: NoteProperty): boolean => /^tags?$/i.test(name)

export const splitTags = ({ values }: NoteProperty): string[] =>
  values.flatMap((value) => value.split(/[\s,#]+/)).filter(Boolean)

export const listAliases = (properties: NoteProperty[]): string[] =>
  properties.filter(({ name }) => /^alias(es)?$/i.test(name)).flatMap(({ values }) => values)
