import * as z from 'zod'

/** A roster NPC's real name that players do not know, or did not know. `updateSecretNames` maintains these. */
export const secretNameSchema = z.object({
  name: z.string(),
  publicName: z.string(),
  /** A template's name is a common noun, so its words are not masked separately. */
  isTemplate: z.boolean(),
  /** The campaign's `eventCount` when the public name was set. */
  setAtSequence: z.number(),
  /** The names that it had while it was secret. Each is masked in the events up to `lastSequence`. */
  formerNames: z.array(z.object({ name: z.string(), lastSequence: z.number() })).optional(),
  /** The events that are masked, once the name is no longer secret. While it is, all are. */
  maskedRange: z.object({ afterSequence: z.number(), lastSequence: z.number() }).optional(),
})
export type SecretName = z.infer<typeof secretNameSchema>
