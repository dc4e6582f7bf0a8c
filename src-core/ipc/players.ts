import * as z from 'zod'
import type { PlayerView } from '../player-view/player-view'
import { idSchema } from '../util/field-schemas'
import { defineRequest } from './request'

export interface PlayerScreenStatus {
  isOpen: boolean
  isBlank: boolean
  /** What the window was last sent. Null while it is closed or blank. */
  view: PlayerView | null
}

export interface PlayerWindowEvents {
  playerScreenChanged: PlayerScreenStatus
}

const pathSchema = z.string().max(1000)

const showSubjectSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('portrait'), characterId: idSchema }),
  /** An image of the notebook. */
  z.object({ kind: z.literal('image'), path: pathSchema }),
  z.object({
    kind: z.literal('note'),
    /** Empty for the notes of a character, a plan or a night. */
    path: pathSchema,
    /** The note's Markdown. Default: the file at `path`. */
    text: z.string().optional(),
    /** A heading for players. A note's own name is never sent. */
    title: z.string().max(500).optional(),
    /** True if the note is shown as a night's recap. */
    isRecap: z.boolean().optional(),
    /** The selection: the text of each of its paragraphs in the reading view, or its Markdown in the editor. */
    passage: z.union([z.array(z.string()), z.string()]).optional(),
  }),
  /** A `handout` event, to show again. */
  z.object({ kind: z.literal('entry'), encounterId: idSchema.nullable(), eventId: idSchema }),
])
export type ShowSubject = z.infer<typeof showSubjectSchema>

export const playerWindowApi = {
  'players.getStatus': defineRequest<PlayerScreenStatus>()(z.object({})),
  'players.toggle': defineRequest()(z.object({})),
  /** Logs `subject` and puts it on the screen, which it opens and unblanks. */
  'players.show': defineRequest()(z.object({ subject: showSubjectSchema })),
  'players.toggleBlank': defineRequest()(z.object({})),
  'players.dismissHandout': defineRequest()(z.object({})),
  'players.turnPage': defineRequest()(z.object({ delta: z.union([z.literal(1), z.literal(-1)]) })),
}

/** The whole API of the players' page. It receives views and cannot send requests. */
export interface PlayerWindowBridge {
  subscribe(listener: (json: string) => void): void
}
