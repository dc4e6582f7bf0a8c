import * as z from 'zod'
import { defineCommand } from '../engine/command-context'
import { recordEvent } from '../engine/record-event'
import { revealEvent } from '../log/player-screen-events'
import { createCharacterRef, findPublicLabel, getDisplayName, requireCharacter } from '../queries/selectors'
import { throwUserError } from '../util/errors'
import { idSchema } from '../util/field-schemas'
import { editCharacter } from './character-commands'

export const revealCommands = {
  /** Removes a character's public name, and logs who it is. Earlier entries keep the public name. */
  'character.reveal': defineCommand(
    'sheet',
    z.object({ characterId: idSchema }),
    (context, { characterId }) => {
      const name = getDisplayName(context.draft, characterId)
      if (requireCharacter(context.draft, characterId).template)
        throwUserError(`${name} is a template. Reveal one of its copies, or clear its public name.`)
      const publicName =
        findPublicLabel(context.draft, characterId) ?? throwUserError(`${name} has no public name.`)
      editCharacter(context, characterId, { publicName: '', isRealNameKnown: true }, {})
      const character = createCharacterRef(context.draft, characterId)
      recordEvent(context, revealEvent.create({ character, publicName }, { participants: [character] }))
      return `Reveal ${name}’s name`
    },
  ),
}
