import * as z from 'zod'
import { POST_FORMATS, type PostFormat } from '../export/post/formats'
import { idSchema } from '../util/field-schemas'
import { defineRequest } from './request'

/** `post` is the last post, `entry` a private entry, and `awaitedRoll` a private request for dice. */
const sourceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('post') }),
  z.object({ kind: z.literal('entry'), encounterId: idSchema.nullable(), eventId: idSchema }),
  z.object({ kind: z.literal('awaitedRoll'), awaitedRollId: idSchema, characterId: idSchema }),
  z.object({ kind: z.literal('statBlock'), characterId: idSchema, audience: z.enum(['players', 'gm']) }),
])
export type CopySubject = z.infer<typeof sourceSchema>

/** A text whose first message is on the clipboard. */
export interface CopiedText {
  title: string
  format: PostFormat
  messages: string[]
  /** A message for the GM, or null. */
  notice: string | null
  /** The number of the post that `post.revoke` would revoke, or null. */
  revocablePostNumber: number | null
}

export const postApi = {
  /** Records and copies the next post. If nothing has changed, copies the last one again. */
  'post.copyNext': defineRequest<CopiedText>()(z.object({})),
  /** `format` becomes the remembered one. */
  'post.copy': defineRequest<CopiedText>()(
    z.object({ source: sourceSchema, format: z.enum(POST_FORMATS).optional() }),
  ),
  'post.revoke': defineRequest()(z.object({ postNumber: z.number() })),
}
