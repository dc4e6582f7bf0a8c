/** Returns a deep copy that shares nothing with a draft, so that it stays valid after the command. */
export const cloneJson = <T>(value: T): T => JSON.parse(JSON.stringify(value))

/** True if both values serialize alike. The order of keys is significant. */
export const isSameJson = (first: unknown, second: unknown): boolean =>
  JSON.stringify(first) === JSON.stringify(second)
