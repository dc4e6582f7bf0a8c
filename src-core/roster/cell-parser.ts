import type { GameEngine } from '../engine/game-engine'
import { profileSchema } from '../model/character'
import { stripMarkup, truncateCell } from '../spreadsheet/cell-text'
import { type Column, ItemSyntaxError } from '../spreadsheet/columns'
import { type Result, UserError } from '../util/errors'
import { isSheetField } from './fields'

/** Both properties are set if only part of the cell was parsed. */
interface ParsedCell {
  value?: unknown
  errorMessage?: string
}

export type CellParser = (field: Column, cell: string) => ParsedCell

const MAX_NAME_LENGTH = 200
const MAX_CACHE_SIZE = 20_000
const partialProfileSchema = profileSchema.partial()

export const stripFieldMarkup = (field: Column, cell: string): string =>
  field.kind === 'notes' ? cell : stripMarkup(cell)

/** Returns a parser that validates each value against its schema, and caches the result for repeated cells. */
export function createCellParser(engine: GameEngine): CellParser {
  const defaultSheet = engine.game.createSheet() as object
  const cache = new Map<string, ParsedCell>()

  function validateValue(field: Column, value: unknown): Result<unknown> {
    const { error } = isSheetField(engine, field)
      ? engine.sheetSchema.safeParse({ ...defaultSheet, [field.key]: value })
      : partialProfileSchema.safeParse({ [field.key]: value })
    return error ? { ok: false, message: error.issues[0]?.message ?? '', field: null } : { ok: true, value }
  }

  function parseAndValidate(field: Column, text: string): Result<unknown> & { isTextQuoted?: boolean } {
    try {
      return validateValue(field, field.parseValue(text))
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      return {
        ok: false,
        message: error.message,
        field: null,
        isTextQuoted: error instanceof ItemSyntaxError,
      }
    }
  }

  function parseCell(field: Column, cell: string): ParsedCell {
    const result = parseAndValidate(field, cell)
    if (result.ok) return { value: result.value }
    const errorMessage = result.isTextQuoted
      ? truncateCell(result.message, 200)
      : `${result.message} It is “${truncateCell(cell)}”.`
    if (field.key === 'name')
      return { value: field.parseValue(truncateCell(cell, MAX_NAME_LENGTH - 1)), errorMessage }
    const parts = field.splitCell?.(cell) ?? []
    const values = (parts.length > 1 ? parts : []).flatMap((part) => {
      const partResult = parseAndValidate(field, part)
      return partResult.ok ? [partResult.value] : []
    })
    if (values.length === 0) return { errorMessage }
    if (field.kind === 'number')
      return { value: values[0], errorMessage: `“${truncateCell(cell)}” was read as ${values[0]}.` }
    return validateValue(field, values.flat()).ok ? { value: values.flat(), errorMessage } : { errorMessage }
  }

  return (field, cell) => {
    const key = `${field.key}:${cell}`
    const parsed = cache.get(key) ?? parseCell(field, cell)
    if (cache.size < MAX_CACHE_SIZE) cache.set(key, parsed)
    return parsed
  }
}
