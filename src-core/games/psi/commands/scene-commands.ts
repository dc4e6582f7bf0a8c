import * as z from 'zod'
import { characterIdsSchema } from '../../../commands/combatant-commands'
import { createCommandFactory } from '../../../engine/command-context'
import { recordEvent } from '../../../engine/record-event'
import { RESET_DELTA } from '../../../queries/changes'
import {
  createCharacterRef,
  getDisplayName,
  getTrackValue,
  requireCharacter,
} from '../../../queries/selectors'
import { idSchema, manualRollSchema } from '../../../util/field-schemas'
import { formatList } from '../../../util/text'
import { restEvent } from '../events/power-events'
import type { PsiTypes } from '../types'
import { awaitAfterEffects, rollAfterEffects } from './after-effects'

const defineCommand = createCommandFactory<PsiTypes>()

export const sceneCommands = {
  'psi.rollAfterEffects': defineCommand(
    'board',
    z.object({
      rolls: z
        .array(z.object({ characterId: idSchema, dice: manualRollSchema }))
        .min(1, 'Nobody owes a check.'),
    }),
    (context, { rolls }) => {
      for (const { characterId, dice } of rolls) rollAfterEffects(context, characterId, dice)
      return `Roll after-effects for ${formatList(rolls.map(({ characterId }) => getDisplayName(context.draft, characterId)))}`
    },
  ),

  'psi.awaitAfterEffects': defineCommand(
    'board',
    z.object({ characterId: idSchema }),
    (context, { characterId }) => {
      awaitAfterEffects(context, characterId)
      return `Wait for ${getDisplayName(context.draft, characterId)}’s after-effects`
    },
  ),

  'psi.rest': defineCommand('board', z.object({ characterIds: characterIdsSchema }), (context, input) => {
    for (const psychic of input.characterIds.map((characterId) =>
      requireCharacter(context.draft, characterId),
    )) {
      const character = createCharacterRef(context.draft, psychic.id, psychic)
      const changeRequests = [{ characterId: character.id, track: 'burned', delta: RESET_DELTA }]
      const secret = psychic.sheet.unaware || !character.isPc
      if (getTrackValue(psychic, 'burned') > 0)
        recordEvent(
          context,
          restEvent.create({ character }, { participants: [character], changeRequests, secret }),
        )
    }
    return `Rest ${formatList(input.characterIds.map((characterId) => getDisplayName(context.draft, characterId)))}`
  }),
}
