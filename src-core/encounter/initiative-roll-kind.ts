import * as z from 'zod'
import type { AwaitedRollKind } from '../engine/awaited-rolls'
import { initiativeEvent } from '../log/shared-events'
import { findRoller } from '../queries/awaited-rolls'
import { listGroupMemberIds } from '../queries/turn-order'
import { resolveInitiative } from './initiative'
import { resumeTurnOrder } from './turns'

export const initiativeRollKind: AwaitedRollKind<null> = {
  kind: initiativeEvent.kind,
  inputsSchema: z.null(),
  requiresActiveEncounter: true,
  isObsolete({ draft, game }, awaitedRoll) {
    const encounter = draft.encounters[awaitedRoll.encounterId ?? '']
    const character = findRoller(draft, awaitedRoll, awaitedRoll.rollers[0]?.character.id ?? '')
    if (!encounter || !character || !game.getInitiativeSpec(character, draft.rulings).dice) return true
    const isMissing = encounter.hasTurnOrder && encounter.combatants[character.id]?.initiative === null
    return !isMissing || listGroupMemberIds(encounter, character.id)[0] !== character.id
  },
  resolveRoll: (context, [{ character, roll }]) => resolveInitiative(context, character.id, roll),
  afterAnswer: resumeTurnOrder,
}
