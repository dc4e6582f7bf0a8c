import { randomInt, randomUUID } from 'node:crypto'
import type { DieRoller } from '@core/dice/roll'

export const rollDie: DieRoller = (sides) => randomInt(sides) + 1

/** The last 12 digits of a UUID are all random. `randomUUID` draws on a cache, so it is far faster than `randomBytes`. */
export const generateId = (): string => randomUUID().slice(-12)
