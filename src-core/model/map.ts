import * as z from 'zod'
import { assetNameSchema, idSchema } from '../util/field-schemas'

const coordinateSchema = z.number().min(-100_000).max(100_000)

export const positionSchema = z.object({ x: coordinateSchema, y: coordinateSchema })
export type Position = z.infer<typeof positionSchema>

const WIDTH_ERROR_MESSAGE = 'A map’s width must be a number of yards from 1 to 100,000.'

/** The image's top left corner is at 0, 0. */
const backgroundSchema = z.object({
  image: assetNameSchema,
  widthYards: z
    .number({ error: WIDTH_ERROR_MESSAGE })
    .min(1, WIDTH_ERROR_MESSAGE)
    .max(100_000, WIDTH_ERROR_MESSAGE),
})
export type Background = z.infer<typeof backgroundSchema>

/** A disabled map keeps its background and positions. */
export const battleMapSchema = z.object({
  isEnabled: z.boolean(),
  background: backgroundSchema.nullable(),
  positions: z.record(idSchema, positionSchema),
})
export type BattleMap = z.infer<typeof battleMapSchema>
