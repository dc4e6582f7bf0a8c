import * as z from 'zod'
import type { DiceSpec } from '../dice/roll'
import { idSchema, rollSchema } from '../util/field-schemas'
import type { Campaign } from './campaign'
import { characterRefSchema } from './event'
import type { GameDefinition } from './game-definition'

/** A roll outside a turn that waits for its players. It is logged once every roller has a `roll`. */
export const awaitedRollSchema = z.object({
  id: idSchema,
  kind: z.string(),
  startedAt: z.string(),
  encounterId: idSchema.nullable(),
  round: z.number(),
  /** Reserved for its event. */
  sequence: z.number(),
  isSecret: z.boolean(),
  rollers: z.array(z.object({ character: characterRefSchema, roll: rollSchema.nullable() })).min(1),
  /** What its kind needs besides the dice, as of `startedAt`. */
  inputs: z.unknown(),
})
export type AwaitedRoll<Inputs = unknown> = Omit<z.infer<typeof awaitedRollSchema>, 'inputs'> & {
  inputs: Inputs
}

/** What one roller is asked for. */
export interface RollPrompt {
  /** A noun phrase, such as `Perception check`. */
  label: string
  dice: DiceSpec
  /** The instruction and its odds, with only numbers that the roller's player may know. */
  text: string
}

export type DescribeRoll<Inputs = unknown> = (
  awaitedRoll: AwaitedRoll<Inputs>,
  rollerIndex: number,
  source: { game: GameDefinition; campaign: Campaign },
) => RollPrompt
