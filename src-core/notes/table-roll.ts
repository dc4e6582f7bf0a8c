import { type FormulaRoll, parseFormula, rollFormula } from '../dice/formula'
import { type DieRoller, rollDice } from '../dice/roll'
import { throwUserError } from '../util/errors'
import type { NoteLink } from './links'

export interface TableRow {
  /** Null in a range with no lower bound, such as `3 or less`. */
  min: number | null
  /** Null in a range with no upper bound, such as `11+`. */
  max: number | null
  text: string
  links: NoteLink[]
  line: number
}

export interface RollableTable {
  path: string
  line: number
  title: string
  formula: string
  rows: TableRow[]
}

export interface TableRoll {
  title: string
  formula: string
  roll: FormulaRoll
  text: string
  path: string
  /** The source line of the row that was rolled. */
  line: number
}

/** Returns the table that `link` names, or null if it names something else. */
export type TableLookup = (link: NoteLink, sourcePath: string) => RollableTable | null

const MAX_TABLE_ROLLS = 100

/** By convention, d66 is two d6 read as tens and units, unless the table has a row below 11. */
function rollTableFormula(rollDie: DieRoller, { formula, rows }: RollableTable): FormulaRoll {
  if (!/^1?d66$/.test(formula) || rows.some(({ min }) => min !== null && min < 11))
    return rollFormula(rollDie, null, parseFormula(formula))
  const roll = rollDice(rollDie, { count: 2, sides: 6 })
  return { rolls: [roll], flat: 0, total: Number(roll.faces.join('')) }
}

/** Rolls `table`, then each table that the rolled row links to, depth first. Throws if a link leads back. */
export function rollTable(rollDie: DieRoller, table: RollableTable, findTable: TableLookup): TableRoll[] {
  const results: TableRoll[] = []
  function rollNestedTable(current: RollableTable, ancestors: RollableTable[]): void {
    const { path, title, formula } = current
    const tablePath = [...ancestors, current]
    if (ancestors.some((ancestor) => ancestor.path === path && ancestor.line === current.line))
      throwUserError(`These tables link in a loop: ${tablePath.map((entry) => entry.title).join(' → ')}.`)
    if (results.length === MAX_TABLE_ROLLS)
      throwUserError(`“${table.title}” leads to more than ${MAX_TABLE_ROLLS} rolls on other tables.`)
    const roll = rollTableFormula(rollDie, current)
    const row = current.rows.find(
      ({ min, max }) => roll.total >= (min ?? -Infinity) && roll.total <= (max ?? Infinity),
    )
    if (!row) throwUserError(`The ${formula} rolled ${roll.total}, and “${title}” has no row for it.`)
    results.push({ title, formula, roll, text: row.text, path, line: row.line })
    for (const link of row.links) {
      const linkedTable = findTable(link, path)
      if (linkedTable) rollNestedTable(linkedTable, tablePath)
    }
  }
  rollNestedTable(table, [])
  return results
}
