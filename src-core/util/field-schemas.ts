import * as z from 'zod'
import { formatRangeError, throwUserError } from './errors'

/** Ids are used as record keys and file names, so they are ASCII and never a property of `Object.prototype`. */
export const idSchema = z
  .string()
  .regex(/^[a-z0-9][a-z0-9-]{0,47}$/, 'That is not an id.')
  .refine((value) => !(value in Object.prototype), 'That is not an id.')

/** The file name of an image in the campaign's assets directory. */
export const assetNameSchema = z
  .string()
  .regex(/^[a-f0-9]{16,64}\.(png|jpg|webp|gif|avif|bmp|svg)$/, 'That is not an image.')

export function createIntegerSchema(label: string, min: number, max: number): z.ZodNumber {
  const error = formatRangeError(label, min, max)
  return z.number({ error }).int({ error }).min(min, { error }).max(max, { error })
}

export const createStringSchema = (label: string, maxLength = 200): z.ZodString =>
  z.string().max(maxLength, `${label} can be ${maxLength} characters at most.`)

export const createNameSchema = (label: string): z.ZodString =>
  createStringSchema(label).trim().min(1, `${label} cannot be blank.`)

export const modifierSchema = createIntegerSchema('A modifier', -99, 99)

/** Manually entered dice, or null if the app rolls. */
export const manualRollSchema = createStringSchema('The dice').nullable()

export const rollSchema = z.object({
  count: z.number(),
  sides: z.number(),
  faces: z.array(z.number()),
  total: z.number(),
  isManual: z.boolean(),
})

export const formulaRollSchema = z.object({ rolls: z.array(rollSchema), flat: z.number(), total: z.number() })

export const breakdownSchema = z.array(
  z.object({ label: z.string(), value: z.number(), secret: z.boolean().optional() }),
)

/** Parses `input` with `schema`, and throws a `UserError` for its first issue. */
export function parseOrThrow<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  const [issue] = result.error.issues
  return throwUserError(issue?.message ?? 'That input is not valid.', issue?.path.join('.') || null)
}
