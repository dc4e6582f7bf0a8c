import { type PowerCategory, type Stat, STATS } from '@core/games/esper/constants'
import type { Skill } from '@core/games/esper/sheet'

/** The unfinished character of the guided creation. */
export interface CreationDraft {
  name: string
  playerName: string
  /** The five stat dice, or empty until they are rolled. */
  statFaces: number[]
  /** The best four results, in the order of `STATS`. */
  statValues: number[]
  category: PowerCategory | null
  power: string
  level: number
  skills: Skill[]
}

export const createCreationDraft = (): CreationDraft => ({
  name: '',
  playerName: '',
  statFaces: [],
  statValues: [],
  category: null,
  power: '',
  level: 1,
  skills: [],
})

/** Gives `stat` the result `value`. The stat that had it gets `stat`'s former result. */
export function assignStatValue(statValues: readonly number[], stat: Stat, value: number): number[] {
  const index = STATS.indexOf(stat)
  return statValues.with(statValues.indexOf(value), statValues[index] ?? value).with(index, value)
}
