import type * as z from 'zod'
import { sharedEventSchemas } from '../log/event-schemas'
import { type Change, EVENT_VERSION, type LogEvent } from '../model/event'
import type { ChangeRequest, EventDraft } from '../model/event-kind'
import { getActiveEncounter } from '../queries/selectors'
import { cloneJson } from '../util/clone'
import { applyChangeRequests } from './apply-changes'
import type { CommandContext } from './command-context'

/** Copies `data` through its kind's schema, so that a field added to an in-memory type never reaches a file. */
export function parseEventData({ engine }: CommandContext, kind: string, data: unknown): unknown {
  const sharedSchemas: Record<string, z.ZodType> = sharedEventSchemas
  const schema = sharedSchemas[kind] ?? engine.eventSchemas[kind]
  if (!schema) throw new Error(`The event kind "${kind}" has no schema.`)
  return schema.parse(cloneJson(data))
}

/** A condition that is gained in a secret entry must not appear in the players' window. */
const concealCondition = (changeRequest: ChangeRequest): ChangeRequest =>
  'condition' in changeRequest && changeRequest.gained
    ? { ...changeRequest, condition: { ...changeRequest.condition, secret: true } }
    : changeRequest

/** Applies the draft's change requests and adds its event. With `previousEvent`, reuses that event's id and sequence. */
export function applyEvent(
  context: CommandContext,
  eventDraft: EventDraft,
  previousEvent?: LogEvent,
): LogEvent {
  const {
    kind,
    data,
    participants = [],
    changeRequests = [],
    secret = false,
    hasPublicEffects = false,
  } = eventDraft
  const encounter = getActiveEncounter(context.draft)
  const isSecret =
    (secret && !hasPublicEffects) ||
    (previousEvent?.audience === 'gm' && !previousEvent.hasPublicEffects) ||
    (context.secret && !previousEvent && participants.length > 0)
  const isGmOnly =
    secret || isSecret || previousEvent?.audience === 'gm' || participants.some(({ hidden }) => hidden)
  const event: LogEvent = {
    id: previousEvent?.id ?? context.generateId(),
    version: EVENT_VERSION,
    sequence: previousEvent?.sequence ?? ++context.draft.eventCount,
    timestamp: previousEvent?.timestamp ?? context.timestamp,
    encounterId: previousEvent ? previousEvent.encounterId : (encounter?.id ?? null),
    round: previousEvent?.round ?? encounter?.round ?? 0,
    kind,
    audience: isGmOnly ? 'gm' : 'all',
    ...(isGmOnly && !isSecret && { hasPublicEffects: true }),
    participants: cloneJson(participants),
    data: parseEventData(context, kind, data),
    changes: applyChangeRequests(context, isSecret ? changeRequests.map(concealCondition) : changeRequests),
  }
  context.addedEvents.push(event)
  return event
}

/** Adds an event to the log. `appliedChanges` are changes that the caller has already made for it. */
export function recordEvent(
  context: CommandContext,
  eventDraft: EventDraft,
  appliedChanges: readonly Change[] = [],
): LogEvent {
  const event = applyEvent(context, eventDraft)
  event.changes.unshift(...appliedChanges)
  return event
}

/** Inserts an event after an older one. Its sequence is fractional, so that no other event is renumbered. */
export function insertEventAfter(
  context: CommandContext,
  { encounterId, round, sequence }: LogEvent,
  eventDraft: EventDraft,
): LogEvent {
  return Object.assign(applyEvent(context, eventDraft), {
    encounterId,
    round,
    sequence: (sequence + Math.floor(sequence) + 1) / 2,
  })
}

/** Replaces an event's `data`, keeping its sequence. Applies no changes to the campaign. */
export function replaceEventData(
  context: CommandContext,
  event: LogEvent,
  data: unknown,
  changes = event.changes,
): void {
  context.removedEvents.push(event)
  context.addedEvents.push({ ...event, data: parseEventData(context, event.kind, data), changes })
}
