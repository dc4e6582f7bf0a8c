export const STATS = ['physical', 'mental', 'social', 'coordination'] as const
export type Stat = (typeof STATS)[number]

export const POWER_CATEGORIES = ['Elemental', 'Forces', 'Mental', 'Biological', 'Anomaly'] as const
export type PowerCategory = (typeof POWER_CATEGORIES)[number]

export const EFFECT_SIZES = ['small', 'medium', 'large'] as const
export type EffectSize = (typeof EFFECT_SIZES)[number]

export const EFFECT_KINDS = ['benefit', 'deviation'] as const

/** Whether players may see an effect. `createPriceListFilter` resolves `auto`. */
export const EFFECT_VISIBILITIES = ['auto', 'public', 'gm'] as const

/** The properties of an attack that are checked against map positions. */
export const MAP_LIMITS = ['range', 'area'] as const
export type MapLimit = (typeof MAP_LIMITS)[number]

export const MENTAL_MODES = ['attack', 'suggestion', 'control'] as const

export const SUGGESTION_PLAUSIBILITIES = ['subtle', 'ordinary', 'outrageous'] as const

export const HEALTH_STATES = ['standing', 'unconscious', 'dead'] as const
export type HealthState = (typeof HEALTH_STATES)[number]

export const TACTICS = ['all-in', 'as prepared'] as const
export type Tactic = (typeof TACTICS)[number]

export const MAX_LEVEL = 5
