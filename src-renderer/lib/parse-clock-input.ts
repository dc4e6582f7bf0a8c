import { containsWholeWords } from './parse-input'

export type ClockQuery<Clock> =
  | { type: 'create'; name: string; goal: number }
  | { type: 'remind'; round: number; text: string }
  | { type: 'tick'; name: string; clocks: Clock[]; delta: number }

/** Parses `clock Alarm 6`, `remind 3 the guards come`, or `alarm +2` for those of `clocks` that it names. */
export function parseClockQuery<Clock extends { name: string }>(
  query: string,
  clocks: readonly Clock[],
): ClockQuery<Clock> | null {
  const [, round, text] = /^remind(?:er)?\s+(?:round\s+)?(\d+)\s+(.+)$/i.exec(query) ?? []
  if (text) return { type: 'remind', round: Number(round), text }
  const [, newName, goal] = /^clock\s+(.*\S)\s+(\d+)$/i.exec(query) ?? []
  if (newName) return { type: 'create', name: newName, goal: Number(goal) }
  const [, name, sign, amount] = /^(?:clock\s+)?(.*?[\p{L}\d])\s*([+-])(\d*)$/iu.exec(query) ?? []
  const matches = name ? clocks.filter((clock) => containsWholeWords(clock.name, name)) : []
  return name && matches.length > 0
    ? { type: 'tick', name, clocks: matches, delta: Number(`${sign}${amount || 1}`) }
    : null
}
