import { catchUserError } from '../util/errors'
import { capitalizeWord } from '../util/text'
import { type Column, ItemSyntaxError } from './columns'

interface ListSyntax<Item> {
  /** Matches one item. Its capture groups are passed to `createItem`. */
  pattern: RegExp
  separator?: RegExp
  /** Keywords that `pattern` expects in brackets at an item's end, and that are also accepted before its number. */
  trailingKeywords?: readonly string[]
  /** One valid item, for error messages and the blank spreadsheet. */
  example?: string
  createItem(groups: string[]): Item
  /** Must pass each free-text property of `item` through `quoteText`. */
  formatItem(item: Item, quoteText: (text: string) => string): string
}

/** A semicolon, a line break, or a comma after a bracket, dice or a number of up to 2 digits (not `Colt 1911,`). */
const ITEM_SEPARATOR_PATTERN = /[;\n]|(?<=(?<!\d)\d{1,2}|\dd\d+|[)\]]),(?![^(;\n]*\))/
const OPENING_QUOTE_PATTERN = /(?<=(?:^|[;,\n(])\s*)"/
const QUOTED_TEXT_PATTERN = new RegExp(`${OPENING_QUOTE_PATTERN.source}[^"]*(?:""[^"]*)*"(?!")`, 'g')
/** Replaces each quoted span while a cell is split and matched. */
const MASK = '\0'

const quoteText = (text: string): string => `"${text.replaceAll('"', '""')}"`
const unquoteText = (text: string): string => text.slice(1, -1).replaceAll('""', '"')
const serializeTrimmed = (value: unknown): string =>
  JSON.stringify(value, (_key, member) => (typeof member === 'string' ? member.trim() : member))

/** Splits `cell` at each separator outside quotation marks. */
function splitItems<Item>({ separator = ITEM_SEPARATOR_PATTERN }: ListSyntax<Item>, cell: string): string[] {
  const quotedSpans = cell.match(QUOTED_TEXT_PATTERN) ?? []
  return cell
    .replace(QUOTED_TEXT_PATTERN, MASK)
    .split(separator)
    .flatMap((item) => item.replaceAll(MASK, () => quotedSpans.shift() ?? '').trim() || [])
}

function matchItem<Item>(syntax: ListSyntax<Item>, text: string): string[] | undefined {
  const reorderedText = text.replace(/^(.+?)\s*\((\w+)\)(.+)$/, (match, name, keyword, suffix) =>
    syntax.trailingKeywords?.includes(keyword.toLowerCase()) ? `${name}${suffix} (${keyword})` : match,
  )
  return syntax.pattern.exec(reorderedText)?.slice(1)
}

/** Quotation marks are syntax only on an item that requires them. On any other, they are part of its name. */
function parseItem<Item>(syntax: ListSyntax<Item>, text: string): Item {
  const quotedSpans = text.match(QUOTED_TEXT_PATTERN)
  const maskedParts = quotedSpans && matchItem(syntax, text.replace(QUOTED_TEXT_PATTERN, MASK))
  if (maskedParts) {
    const item = syntax.createItem(
      maskedParts.map((part) => part?.replaceAll(MASK, () => unquoteText(quotedSpans.shift() ?? ''))),
    )
    if (requiresQuotes(syntax, item)) return item
  }
  const parts = matchItem(syntax, text)
  if (!parts) throw new ItemSyntaxError(text, syntax.example)
  return syntax.createItem(parts)
}

const parseList = <Item>(syntax: ListSyntax<Item>, cell: string): Item[] =>
  splitItems(syntax, cell).map((text) => parseItem(syntax, text))

/** True if `item` would not be read back from its unquoted form, alone or next to another item. */
function requiresQuotes<Item>(syntax: ListSyntax<Item>, item: Item): boolean {
  const text = syntax.formatItem(item, String)
  if (OPENING_QUOTE_PATTERN.test(text.replace(QUOTED_TEXT_PATTERN, MASK))) return true
  const parsed = catchUserError(() => parseList(syntax, text))
  const listValues = (element: Item): unknown =>
    typeof element === 'string' ? element : Object.entries(element as object).sort()
  return !parsed.ok || serializeTrimmed(parsed.value.map(listValues)) !== serializeTrimmed([listValues(item)])
}

/** A column whose cells list several items, such as skills. */
export const createListColumn = <Item>(
  key: string,
  syntax: ListSyntax<Item>,
  ...aliases: string[]
): Column => ({
  key,
  label: capitalizeWord(key),
  kind: 'list',
  aliases,
  example: syntax.example,
  parseValue: (cell) => parseList(syntax, cell),
  splitCell: (cell) => splitItems(syntax, cell),
  formatValue: (items: Item[]) =>
    items
      .map((item) => syntax.formatItem(item, requiresQuotes(syntax, item) ? quoteText : String))
      .join('; '),
})
