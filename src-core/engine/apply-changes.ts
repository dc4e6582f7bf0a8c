import type { Character, Condition, Id } from '../model/character'
import type { Change } from '../model/event'
import type { ChangeRequest } from '../model/event-kind'
import {
  computeTrackValues,
  createTrackChange,
  findTrackSpec,
  getDisplayValue,
  invertChange,
} from '../queries/changes'
import { isConditionRenewedBy } from '../queries/condition-rules'
import {
  createCharacterRef,
  findCharacter,
  getDisplayName,
  getTrackValue,
  requireCharacter,
} from '../queries/selectors'
import { cloneJson } from '../util/clone'
import { throwUserError } from '../util/errors'
import type { CommandContext } from './command-context'

/** Applies one request and returns the resulting changes. Tracks are clamped at 0. */
function applyChangeRequest(context: CommandContext, request: ChangeRequest): Change[] {
  const character = requireCharacter(context.draft, request.characterId)
  const characterRef = createCharacterRef(context.draft, request.characterId, character)
  if (character.template)
    throwUserError(`${character.name} is a template. Add a copy to a fight, or duplicate it.`)
  if ('condition' in request) {
    const { condition, gained } = request
    if (gained === condition.id in character.conditions) return []
    const isRenewed = (existing: Condition): boolean => isConditionRenewedBy(existing, condition)
    const removedConditions = cloneJson(
      gained ? Object.values(character.conditions).filter(isRenewed) : [condition],
    )
    for (const { id } of removedConditions) delete character.conditions[id]
    if (gained) character.conditions[condition.id] = cloneJson(condition)
    const changes = removedConditions.map((removed) => ({
      character: characterRef,
      condition: removed,
      gained: false,
    }))
    return gained
      ? [...changes, { character: characterRef, condition: cloneJson(condition), gained }]
      : changes
  }
  const { track, limit } = request
  const previousValue = getTrackValue(character, track)
  if (request.throwsIfNegative && previousValue + request.delta < 0)
    throwUserError(
      `${getDisplayName(context.draft, characterRef.id)} has only ${previousValue} ${findTrackSpec(context.game, track)?.amountLabel ?? track}.`,
    )
  const { [track]: value = 0, ...derivedValues } = computeTrackValues(context.game, character.tracks, request)
  if (request.delta === 0 && !request.isCorrectable) return []
  if (value === 0) delete character.tracks[track]
  else character.tracks[track] = value
  const displayValue = getDisplayValue(context.game, character, track)
  return [
    createTrackChange(
      {
        character: characterRef,
        track,
        delta: value - previousValue,
        value: displayValue,
        ...(limit !== undefined && { limit }),
      },
      request.delta,
    ),
    ...applyDerivedValues(context, character, derivedValues),
  ]
}

function applyDerivedValues(
  context: CommandContext,
  character: Character,
  values: Character['tracks'],
): Change[] {
  return Object.entries(values)
    .map(([track, value]) => ({
      characterId: character.id,
      track,
      delta: value - getTrackValue(character, track),
    }))
    .filter(({ delta }) => delta !== 0)
    .flatMap((request) => applyChangeRequest(context, request))
    .map((change) => ({ ...change, isDerived: true }))
}

/** Applies `game.deriveTracks`, which for example wakes a healed character. */
export function applyDerivedTracks(context: CommandContext, characterId: Id): Change[] {
  const character = requireCharacter(context.draft, characterId)
  return applyDerivedValues(context, character, context.game.deriveTracks(character))
}

export function applyChangeRequests(
  context: CommandContext,
  changeRequests: readonly ChangeRequest[],
): Change[] {
  const changes = changeRequests.flatMap((changeRequest) => applyChangeRequest(context, changeRequest))
  return [
    ...changes,
    ...[...new Set(changeRequests.map(({ characterId }) => characterId))].flatMap((characterId) =>
      applyDerivedTracks(context, characterId),
    ),
  ]
}

/** Reverts `changes` by their deltas, so that later changes are preserved. */
export function revertChanges(context: CommandContext, changes: readonly Change[]): void {
  const revertibleChanges = changes.filter(
    ({ character }) => findCharacter(context.draft, character.id)?.template === false,
  )
  applyChangeRequests(context, revertibleChanges.toReversed().map(invertChange))
}
