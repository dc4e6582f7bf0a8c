/** What a natural 1 or 20 means on a psi roll, an attribute check or an after-effect roll. */
export const NATURALS_RULES = ['number', 'extreme'] as const
export type NaturalsRule = (typeof NATURALS_RULES)[number]

/** Returns true if `face` forces the best result, false if it forces the worst, and null if it forces neither. */
export const getNaturalOutcome = (face: number, rule: NaturalsRule): boolean | null =>
  rule === 'extreme' && (face === 1 || face === 20) ? face === 1 : null

/** Whether a d20 showing `face` succeeds against `chance`. */
export const isRollSuccess = (chance: number, face: number, rule: NaturalsRule): boolean =>
  getNaturalOutcome(face, rule) ?? face <= chance
