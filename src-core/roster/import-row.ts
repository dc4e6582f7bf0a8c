import * as z from 'zod'
import { characterSchema, profileSchema } from '../model/character'

/** A cell that goes to the secret notes. */
const extraCellSchema = z.object({
  /** Identifies the cell between imports: `column:<heading>`, or `field:<key>` for one that its field rejected. */
  key: z.string(),
  heading: z.string(),
  text: z.string(),
  /** A placeholder adds no line, but replaces the line of an earlier import. */
  isPlaceholder: z.boolean().optional(),
})
export type ExtraCell = z.infer<typeof extraCellSchema>

/** One character's fields as parsed from a file. A blank cell has no property. */
export const importRowSchema = z.object({
  profile: profileSchema.partial().required({ name: true }),
  sheet: z.record(z.string(), z.unknown()),
  extras: z.array(extraCellSchema),
  /** Backlash wrote the row, so a blank cell is a blank value and nothing is inferred for a new character. */
  isExported: z.boolean().optional(),
  /** The row is not imported, but is still matched to a character so that no other row updates that character. */
  isExcluded: z.boolean().optional(),
  /** The fields that only a JSON export has. */
  state: characterSchema.pick({ id: true, tracks: true, conditions: true }).optional(),
})
export type ImportRow = z.infer<typeof importRowSchema>

export const formatExtra = ({ heading, text }: ExtraCell): string => `${heading}: ${text}`
