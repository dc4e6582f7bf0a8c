import { listEventsFrom } from '../../../engine/recompute-totals'
import { correctionEvent } from '../../../log/shared-events'
import type { Id } from '../../../model/character'
import type { LogEvent } from '../../../model/event'
import { getEffectiveChanges, isTrackChangeOf } from '../../../queries/changes'
import { createCharacter } from '../../../queries/characters'
import { throwUserError } from '../../../util/errors'
import type { PsiContext, Psychic } from '../types'
import { toPsiEvent } from './editable-rolls'

/**
 * Rebuilds from the log the tracks and the Psi of a character who was deleted, or of a copy whose scene has ended,
 * so that editing `editedEvent` still updates the running totals and chart points after it.
 * Returns the values from before the edit, so corrections are read from `previousState`.
 */
export function rebuildRemovedCharacter(
  context: PsiContext,
  characterId: Id,
  editedEvent: LogEvent,
): Psychic {
  const pausedScene = Object.values(context.draft.encounters).find(
    ({ instances }) => characterId in instances,
  )
  if (pausedScene)
    throwUserError(
      `That changes ${pausedScene.labels[characterId]}’s sheet. Resume the scene ${pausedScene.name} first.`,
    )
  const sheet = context.game.createSheet()
  const tracks: Psychic['tracks'] = {}
  const [sceneStart = editedEvent] = context.listEvents(editedEvent.encounterId)
  for (const event of listEventsFrom(context, sceneStart.sequence)) {
    const { kind, data } = toPsiEvent(event)
    if (kind === 'focus' && data.character.id === characterId && data.action?.kind === 'use' && !sheet.psi)
      sheet.psi = data.action.psi + (tracks.burned ?? 0)
    for (const change of event.kind === correctionEvent.kind
      ? []
      : getEffectiveChanges(context.previousState, event)) {
      if (!isTrackChangeOf(change, characterId)) continue
      // For `burned`, `value` is the remaining Psi.
      const { track, delta, value } = change
      tracks[track] = track === 'burned' ? Math.max(0, (tracks.burned ?? 0) + delta) : value
      if (track === 'burned') sheet.psi = value + (tracks.burned ?? 0)
    }
  }
  return { ...createCharacter(context.game, characterId, {}), sheet, tracks }
}
