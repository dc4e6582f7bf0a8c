/** A value that is already serialized, such as a worker thread's result, which main forwards without parsing it. */
export class RawJson {
  constructor(readonly text: string) {}
}

export const serializeJson = (value: unknown): string =>
  value instanceof RawJson ? value.text : JSON.stringify(value)

/** Serializes `fields`, embedding the text of each `RawJson` value unchanged. */
export const buildJsonObject = <T extends object>(fields: { [Key in keyof T]: T[Key] | RawJson }): RawJson =>
  new RawJson(
    // Concatenation builds a rope without copying, whereas `join` would copy.
    Object.entries(fields).reduce(
      (text, [key, value], index) => `${text}${index ? ',' : ''}"${key}":${serializeJson(value)}`,
      '{',
    ) + '}',
  )
