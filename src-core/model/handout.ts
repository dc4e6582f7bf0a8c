import * as z from 'zod'
import { assetNameSchema } from '../util/field-schemas'

export const SPAN_STYLES = ['strong', 'em', 's', 'mark', 'code'] as const

const spansSchema = z.array(z.object({ text: z.string(), styles: z.array(z.enum(SPAN_STYLES)).optional() }))
export type HandoutSpan = z.infer<typeof spansSchema>[number]

/** A part of a handout. It has no field for a link, a file name or any other text that players do not see. */
export const handoutBlockSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.enum(['heading', 'paragraph', 'quote', 'code']),
    spans: spansSchema,
    /** The bullet or number of a list item. */
    marker: z.string().optional(),
  }),
  /** The first row is the heading. */
  z.object({ type: z.literal('table'), rows: z.array(z.array(spansSchema)) }),
  z.object({ type: z.literal('image'), image: assetNameSchema }),
  z.object({ type: z.literal('rule') }),
])
export type HandoutBlock = z.infer<typeof handoutBlockSchema>

/** What players were shown, as it was at the time. */
export interface Handout {
  /** May be empty. */
  title: string
  blocks: HandoutBlock[]
  /** True for a night's recap. */
  isRecap?: boolean
}

export const shownImageSchema = z.object({
  image: assetNameSchema,
  /** Set if it was shown as the portrait of a character with this public name. */
  publicName: z.string().optional(),
})
