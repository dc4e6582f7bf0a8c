/**
 * An expected error: the rules or the input forbid something. `message` is shown to the GM, and `field` names the
 * invalid control.
 */
export class UserError extends Error {
  constructor(
    message: string,
    readonly field: string | null = null,
  ) {
    super(message)
  }
}

export function throwUserError(message: string, field: string | null = null): never {
  throw new UserError(message, field)
}

export type Result<T> = { ok: true; value: T } | { ok: false; message: string; field: string | null }

/** Runs `operation`, and returns a `UserError` as a failed result. Other errors propagate. */
export function catchUserError<T>(operation: () => T): Result<T> {
  try {
    return { ok: true, value: operation() }
  } catch (error) {
    if (error instanceof UserError) return { ok: false, message: error.message, field: error.field }
    throw error
  }
}

export const formatRangeError = (label: string, min: number, max: number): string =>
  `${label} must be a whole number from ${min} to ${max}.`

export function assertIntegerInRange(label: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max)
    throwUserError(formatRangeError(label, min, max))
}
