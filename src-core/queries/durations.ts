import type { Condition, ConditionKind, Duration, Id } from '../model/character'
import type { Encounter } from '../model/encounter'
import { formatCount, formatSigned } from '../util/text'

export type TurnPosition = Pick<Encounter, 'id' | 'round' | 'lastTurnRound'> & {
  turn: { characterId: Id } | null
}

/** Converts a duration to an expiry. Returns null (until removed) outside an encounter. */
function computeExpiry(
  encounter: TurnPosition | null,
  bearerId: Id,
  duration: Duration,
): Condition['expiry'] {
  if (!encounter || duration.type === 'removed') return null
  const round = Math.max(1, encounter.round)
  if (duration.type === 'rounds')
    return encounter.turn
      ? {
          encounterId: encounter.id,
          round: round + duration.rounds,
          boundary: 'start',
          combatantId: encounter.turn.characterId,
        }
      : { encounterId: encounter.id, round: round + duration.rounds - 1, boundary: 'end', combatantId: null }
  const anchorId = duration.combatantId ?? bearerId
  const hasActed = (encounter.lastTurnRound[anchorId] ?? 0) >= round
  return {
    encounterId: encounter.id,
    round: hasActed ? round + 1 : round,
    boundary: duration.type,
    combatantId: anchorId,
  }
}

/** Creates a condition kind with a name and no effects. */
export const createConditionKind = (name: string): ConditionKind => ({
  name,
  modifier: 0,
  skipsTurn: false,
  cannotDodge: false,
  duration: { type: 'removed' },
})

export function createCondition(
  { duration, ...rules }: ConditionKind,
  options: { id: Id; encounter: TurnPosition | null; bearerId: Id; secret: boolean },
): Condition {
  return {
    ...rules,
    id: options.id,
    secret: options.secret,
    expiry: computeExpiry(options.encounter, options.bearerId, duration),
  }
}

export const isExpiredAtBoundary = (
  { expiry }: Condition,
  characterId: Id,
  boundary: 'start' | 'end',
  round: number,
): boolean =>
  expiry !== null &&
  expiry.combatantId === characterId &&
  expiry.boundary === boundary &&
  expiry.round <= round

/** True if the condition expires in `round` or earlier. */
export const isExpiredAfterRound = ({ expiry }: Condition, round: number): boolean =>
  expiry !== null && expiry.round <= round

export function formatDuration(duration: Duration): string {
  if (duration.type === 'removed') return 'until removed'
  if (duration.type === 'rounds') return formatCount(duration.rounds, 'round')
  return `to the ${duration.type} of ${duration.combatantId ? 'someone’s' : 'its'} next turn`
}

export const formatConditionEffects = ({
  modifier,
  damage,
  skipsTurn,
  cannotDodge,
}: Condition | ConditionKind): string =>
  [
    modifier && `${formatSigned(modifier)} to rolls`,
    damage && `${damage} damage a turn`,
    skipsTurn && 'skips its turn',
    cannotDodge && 'cannot dodge',
  ]
    .filter(Boolean)
    .join(', ') || 'only a label'

type Expiry = NonNullable<Condition['expiry']>

function countRemainingTurns(encounter: TurnPosition, expiry: Expiry): number {
  const lastCompletedRound = expiry.combatantId
    ? (encounter.lastTurnRound[expiry.combatantId] ?? 0)
    : encounter.round - 1
  return Math.max(1, expiry.round - Math.max(lastCompletedRound, encounter.round - 1, 0))
}

/** Converts an expiry to another encounter, preserving the number of the bearer's turns that remain. */
export function rebaseExpiry(
  expiry: Expiry,
  source: TurnPosition,
  target: TurnPosition,
  bearerId: Id,
): Expiry {
  const nextTurnExpiry = computeExpiry(target, bearerId, { type: 'end', combatantId: null }) as Expiry
  return { ...nextTurnExpiry, round: nextTurnExpiry.round + countRemainingTurns(source, expiry) - 1 }
}

/** Formats a condition's expiry as a sentence and as a remaining turn count. */
export function formatExpiry(
  encounter: Encounter | null,
  { expiry }: Condition,
): { full: string; brief: string } {
  if (!expiry) return { full: 'until removed', brief: '' }
  if (expiry.encounterId !== encounter?.id) return { full: 'runs out in a paused encounter', brief: '' }
  const boundary = expiry.combatantId
    ? `the ${expiry.boundary} of ${encounter.labels[expiry.combatantId]}’s turn in`
    : 'the end of'
  return {
    full: `until ${boundary} round ${expiry.round}`,
    brief: formatCount(countRemainingTurns(encounter, expiry), 'turn'),
  }
}
