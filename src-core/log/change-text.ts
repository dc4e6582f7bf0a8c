import type { Change, CharacterRef, LogEvent } from '../model/event'
import type { EventContext } from '../model/event-kind'
import type { GameDefinition } from '../model/game-definition'
import { findTrackSpec, getEffectiveChanges } from '../queries/changes'
import { isCorrectableChange, isDecrease } from './correction'
import type { Audience } from './projection'
import { conditionEvent, correctionEvent, damageEvent, overrideEvent } from './shared-events'

export const canRead = (audience: Audience, visibility: 'all' | CharacterRef | null | undefined): boolean =>
  audience === 'gm' || visibility === 'all' || (visibility?.isPc ?? false)

export function formatChange(game: GameDefinition, audience: Audience, change: Change): string | null {
  if (audience === 'players' && change.character.hidden) return null
  if ('condition' in change) {
    if (audience === 'players' && change.condition.secret) return null
    return `${change.character.name} is ${change.gained ? '' : 'no longer '}${change.condition.name}`
  }
  const spec = findTrackSpec(game, change.track)
  if (!spec || change.delta === 0 || (audience === 'players' && spec.secret)) return null
  return canRead(audience, change.character)
    ? spec.formatPrivateChange(change)
    : (spec.formatPublicChange?.(change) ?? null)
}

/** True for damage that players see. An NPC's damage to itself is excluded, because it would reveal its dice. */
export const isPublicDamage = ({ kind, participants: [actor] }: LogEvent, change: Change): boolean =>
  'track' in change &&
  change.track === 'wounds' &&
  !change.character.hidden &&
  (kind === damageEvent.kind ||
    (kind !== overrideEvent.kind && change.character.id !== actor?.id) ||
    change.character.isPc)

/** Formats the corrected changes that `audience` may read. */
export function formatCorrection(
  game: GameDefinition,
  audience: Audience,
  event: LogEvent,
  changes: readonly Change[],
): string {
  const parts = changes.flatMap((change) => {
    if (!isCorrectableChange(game, change)) return []
    if ('condition' in change) return formatChange(game, audience, change) ?? []
    const isReadable = formatChange(game, audience, { ...change, delta: 1 }) !== null
    if (!isReadable && !isPublicDamage(event, change)) return []
    const amountLabel =
      change.track === 'wounds' && isDecrease(event, change)
        ? 'healing'
        : findTrackSpec(game, change.track)?.amountLabel
    return `${Math.abs(change.delta)} ${amountLabel} for ${change.character.name}`
  })
  return parts.length > 0 ? `(Corrected: ${parts.join('; ')}.)` : '(Corrected.)'
}

/** Formats the damage and conditions that players see of an event with `hasPublicEffects`. */
export function formatPublicEffects(context: EventContext, event: LogEvent): string {
  if (event.kind === correctionEvent.kind) return ''
  const descriptions = getEffectiveChanges(context.campaign, event).flatMap((change) => {
    const { character } = change
    if ('track' in change)
      return change.delta > 0 && isPublicDamage(event, change)
        ? damageEvent.describe({ character, amount: change.delta }, context)
        : []
    const { name, secret } = change.condition
    return change.gained && !secret && !character.hidden
      ? conditionEvent.describe({ character, name, gained: true }, context)
      : []
  })
  return descriptions.map(({ text }) => text).join(' ')
}
