import * as z from 'zod'
import { isSameSide } from '../../../queries/sides'
import { createIntegerSchema, createNameSchema } from '../../../util/field-schemas'
import { TACTICS } from '../constants'

const MAX_TACTIC_COUNT = 500

/** A plan's forecast settings. A null `reserveRound` excludes reserves. */
export const forecastSettingsSchema = z.object({
  tactics: z.array(z.tuple([createNameSchema('A side'), z.enum(TACTICS)])).max(MAX_TACTIC_COUNT),
  reserveRound: createIntegerSchema('The round', 1, 99).nullable(),
})
export type ForecastSettings = z.infer<typeof forecastSettingsSchema>

/** Gives `newSide` the tactic of `oldSide`, so that renaming a side keeps its tactic. */
export function copySideSettings(
  settings: ForecastSettings,
  oldSide: string,
  newSide: string,
): ForecastSettings {
  const tactic = settings.tactics.findLast(([side]) => isSameSide(side, oldSide))?.[1]
  const tactics = settings.tactics.filter(([side]) => !isSameSide(side, newSide))
  if (tactic) tactics.push([newSide, tactic])
  return { ...settings, tactics: tactics.slice(-MAX_TACTIC_COUNT) }
}
