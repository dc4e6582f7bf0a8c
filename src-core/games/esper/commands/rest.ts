import { recordEvent } from '../../../engine/record-event'
import type { Id } from '../../../model/character'
import { createCharacterRef, getTrackValue, requireCharacter } from '../../../queries/selectors'
import { restEvent } from '../events/rest-event'
import { computeRestHealing } from '../rules/rest'
import type { EsperContext } from '../types'

export function restCharacter(context: EsperContext, characterId: Id, dayCount: number): void {
  const esper = requireCharacter(context.draft, characterId)
  const healing = computeRestHealing(esper, dayCount, context.draft.rulings.dailyHealing)
  if (healing === 0 || getTrackValue(esper, 'wounds') === 0) return
  const character = createCharacterRef(context.draft, characterId, esper)
  const changeRequests = [{ characterId, track: 'wounds', delta: -healing }]
  recordEvent(
    context,
    restEvent.create(
      { character, dayCount },
      { participants: [character], changeRequests, secret: !character.isPc },
    ),
  )
}
