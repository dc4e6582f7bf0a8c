import * as z from 'zod'
import type { Result } from '../util/errors'
import { createStringSchema, idSchema } from '../util/field-schemas'
import { defineRequest } from './request'

export const playerKitApi = {
  /**
   * Saves one kit to a file, or several to a new directory. Null `characterIds` means every player character.
   * Returns the path, or null if the GM cancels.
   */
  'kit.export': defineRequest<string | null>()(z.object({ characterIds: z.array(idSchema).nullable() })),
  /** Validates each proposal in `text`. The values have the proposal type of the campaign's game. */
  'kit.parseProposals': defineRequest<Result<unknown>[]>()(
    z.object({ text: createStringSchema('The pasted text', 1_000_000) }),
  ),
  'kit.copyReply': defineRequest()(z.object({ text: z.string() })),
}
