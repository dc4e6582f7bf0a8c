/** Stored JSON of format 1. The current types do not describe it, and its schemas are not kept. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type LegacyJson = Record<string, any>

/**
 * Returns the format 1 events of an encounter (null: outside any encounter) in log order. A state step may mutate
 * them where an upgrade needs other events. Mutated events then pass through the event steps and are stored.
 */
export type ReadEvents = (encounterId: string | null) => LegacyJson[]

/** Steps receive a private copy, which they may mutate and return. */
export type StateStep = (state: LegacyJson, readEvents: ReadEvents) => LegacyJson
export type EventStep = (event: LegacyJson) => LegacyJson
