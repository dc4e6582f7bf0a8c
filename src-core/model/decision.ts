import type { Campaign } from './campaign'
import type { Id } from './character'
import type { Turn } from './encounter'
import type { CharacterRef } from './event'
import type { GameTypeMap } from './game-definition'

/** A roll or choice that an unfinished turn needs from one character. */
export interface Decision {
  character: CharacterRef
  /** The other side of an attack or contest. */
  opponent?: CharacterRef
  /** The action that needs it, whose event keys start with this id. Null if the turn has no action yet. */
  actionId: Id | null
  /** A noun phrase, such as `dodge` or `Repair roll`. */
  label: string
  /** One line for each choice, with its odds. They contain only numbers that the player of `character` may know. */
  choices: string[]
  isSecret: boolean
  /** True if the turn's inputs cannot show that it was declined. */
  isOptional?: boolean
}

/** Lists the decisions that `turn` needs next. */
export type ListPendingDecisions<T extends GameTypeMap = GameTypeMap> = (
  campaign: Campaign<T>,
  turn: Turn<T['turnState']>,
) => Decision[]
