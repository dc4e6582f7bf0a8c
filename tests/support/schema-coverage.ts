import type * as z from 'zod'

/**
 * Lists the path of each optional or nullable field that has no value in any sample. A field that several schemas share
 * is listed once, under the first path that reaches it.
 */
export function listUncoveredFields(
  samples: [name: string, schema: z.ZodType, values: unknown[]][],
): string[] {
  const fields = new Map<z.ZodType, { path: string; isCovered: boolean }>()

  function visitSchema(path, schema, values) {
    const { type, innerType, shape, element, items, valueType, options, in: input } = schema._zod.def
    if (type === 'optional' || type === 'nullable') {
      values = values.filter((value) => value !== undefined && value !== null)
      const field = fields.get(schema) ?? { path, isCovered: false }
      field.isCovered ||= values.length > 0
      fields.set(schema, field)
    }
    if (innerType ?? input) visitSchema(path, innerType ?? input, values)
    if (element) visitSchema(path, element, values.flat())
    if (valueType) visitSchema(path, valueType, values.flatMap(Object.values))
    for (const [key, fieldSchema] of Object.entries(shape ?? items ?? {}))
      visitSchema(
        `${path}.${key}`,
        fieldSchema,
        values.map((value) => value[key]),
      )
    for (const option of options ?? [])
      visitSchema(
        path,
        option,
        values.filter((value) => option.safeParse(value).success),
      )
  }

  for (const [name, schema, values] of samples) visitSchema(name, schema, values)
  return [...new Set([...fields.values()].flatMap(({ path, isCovered }) => (isCovered ? [] : path)))]
}
