import * as z from 'zod'
import { idSchema } from '../util/field-schemas'
import { publicTitleSchema } from './encounter'

export const storyDateSchema = z.iso.date('The story date must be a date in the years 1 to 9999.')

/**
 * One evening of play, begun from a prepared game night. It owns the events whose sequences are in its range, so an
 * encounter that is paused and resumed belongs to more than one night.
 */
export const playedNightSchema = z.object({
  id: idSchema,
  /** The prepared night, which supplies the name and notes. It may have been deleted. */
  gameNightId: idSchema,
  /** A copy of the prepared night's name, stored when the prepared night is deleted. */
  formerName: z.string().optional(),
  /** The label for players. The prepared night's name is GM-only. */
  publicTitle: publicTitleSchema.optional(),
  startedAt: z.string(),
  /** Null while the night is in progress, as `lastSequence` is. */
  endedAt: z.string().nullable(),
  firstSequence: z.number(),
  lastSequence: z.number().nullable(),
  /** The encounters that have events in this night, ordered by each encounter's first event. */
  encounterIds: z.array(idSchema),
})
export type PlayedNight = z.infer<typeof playedNightSchema>
