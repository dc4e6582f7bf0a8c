import * as z from 'zod'
import { createCommandFactory } from '../../../engine/command-context'
import { createCharacterRef, requireCharacter } from '../../../queries/selectors'
import { idSchema } from '../../../util/field-schemas'
import { EFFECT_SIZES } from '../constants'
import { getIdeaEffectId } from '../player-kit/proposal'
import { ideaSchema } from '../player-kit/proposal-schema'
import {
  addEffectForPower,
  PRICING_KEYS,
  recordRuling,
  reportAffectedAttacks,
} from '../price-book/rule-on-effect'
import type { EsperTypes } from '../types'

const defineCommand = createCommandFactory<EsperTypes>()

export const proposalCommands = {
  /** Rules on a player's idea for the power of `characterId`. A second ruling on the same idea replaces the first. */
  'esper.ruleOnIdea': defineCommand(
    'powers',
    z.object({ characterId: idSchema, idea: ideaSchema, ruling: z.enum([...EFFECT_SIZES, 'rejected']) }),
    (context, { characterId, idea, ruling }) => {
      const { sheet } = requireCharacter(context.draft, characterId)
      const id = getIdeaEffectId(characterId, idea)
      const previousEffect = context.previousState.gameData.effects[id]
      const effect = addEffectForPower(context, sheet, {
        ...idea,
        ...previousEffect,
        id,
        ...(ruling === 'rejected'
          ? { status: 'rejected' }
          : { status: 'approved', size: ruling, price: null }),
      })
      if (
        previousEffect &&
        (['status', ...PRICING_KEYS] as const).every((key) => effect[key] === previousEffect[key])
      )
        effect.ruledAt = previousEffect.ruledAt
      else recordRuling(context, effect, createCharacterRef(context.draft, characterId))
      if (previousEffect) reportAffectedAttacks(context, previousEffect, effect)
      return `Rule on ${effect.name}`
    },
  ),
}
