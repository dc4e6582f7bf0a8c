import { isInCurrentTurn } from '../../log/correction'
import type { Campaign } from '../../model/campaign'
import type { Id } from '../../model/character'
import type { LogEvent } from '../../model/event'
import { toPsiEvent } from './past-rolls/editable-rolls'
import { isSuccess } from './rules/skill'
import type { SkillAction } from './turn/schema'

/** The event kinds that reveal a contest's winner. */
const RESULT_KINDS = ['contest', 'effect', 'blow']

/** Indexes the skill actions that have an opponent by action id. */
function indexContests(events: readonly LogEvent[]): Map<Id, SkillAction> {
  const contests = new Map<Id, SkillAction>()
  for (const { kind, data } of events.map(toPsiEvent))
    if (kind === 'skill' && data.action?.kind === 'skill' && data.action.second)
      contests.set(data.actionId, data.action)
  return contests
}

/**
 * Makes `event` public if it is GM-only just because secret passive psi decided its contest.
 * Secret rolls lack `hasPublicEffects`, and the GM's `audience` override still takes precedence.
 */
function revertConcealment({ eventOverrides }: Campaign, event: LogEvent): LogEvent {
  const isConcealed =
    event.hasPublicEffects &&
    !event.participants.some(({ hidden }) => hidden) &&
    eventOverrides[event.id]?.publicText === undefined
  return isConcealed ? { ...event, audience: 'all' } : event
}

/** Marks a skill roll's chance as secret, so that its projection omits the chance and the effect number. */
function hideEffectNumber(event: LogEvent): LogEvent {
  const { kind, data } = toPsiEvent(event)
  if (kind !== 'skill') return event
  return { ...event, data: { ...data, chance: data.chance.map((term) => ({ ...term, secret: true })) } }
}

/** Omits the result of an attack while passive psi can still change it: both rolls succeed, and the turn is open. */
function withholdAttackResult(campaign: Campaign, event: LogEvent): LogEvent {
  const { kind, data } = toPsiEvent(event)
  const isUndecided =
    kind === 'attack' && data.defence && isSuccess(data.defence.result) && isSuccess(data.attempt.result)
  return isUndecided && isInCurrentTurn(campaign, event)
    ? { ...event, data: { ...data, isHit: null, damageRoll: null }, changes: [] }
    : event
}

/**
 * Rewrites `events` so that the player window shows every contest alike, with or without secret passive psi:
 * each die without its effect number, which could contradict the winner, and the result only after the turn has
 * ended, when no passive roll can change it.
 */
export function listPlayerWindowEvents(campaign: Campaign, events: readonly LogEvent[]): LogEvent[] {
  const contests = indexContests(events)
  return events.flatMap((event) => {
    const { data } = toPsiEvent(event)
    if (event.kind === 'attack') return withholdAttackResult(campaign, event)
    const contest = 'actionId' in data && contests.get(data.actionId)
    if (!contest) return event
    if (RESULT_KINDS.includes(event.kind) && isInCurrentTurn(campaign, event)) return []
    const windowEvent = revertConcealment(campaign, event)
    // A roll against a hidden opponent must look like an unopposed roll.
    const hasHiddenSide = contest.first.character.hidden || contest.second?.character.hidden
    return hasHiddenSide ? windowEvent : hideEffectNumber(windowEvent)
  })
}
