import type { GameDefinition, RulingSpec } from '../model/game-definition'
import { assertIntegerInRange, throwUserError } from '../util/errors'

/** Returns the value if the game allows it for that table ruling. */
export function validateRuling(game: GameDefinition, key: string, value: unknown): string | number {
  const spec = Object.hasOwn(game.rulingSpecs, key) ? game.rulingSpecs[key] : undefined
  if (!spec) throwUserError(`${game.name} has no ruling “${key}”.`)
  if ('min' in spec) {
    const number = typeof value === 'number' ? value : NaN
    assertIntegerInRange(spec.label, number, spec.min, spec.max)
    return number
  }
  if (typeof value !== 'string') throwUserError(`${spec.label} must be text.`)
  if ('validate' in spec) spec.validate(value)
  else if (!Object.hasOwn(spec.choices, value)) throwUserError(`${spec.label} cannot be “${value}”.`)
  return value
}

export const formatRuling = (spec: RulingSpec, value: string | number): string =>
  ('choices' in spec && spec.choices[value]) || `${value}`
