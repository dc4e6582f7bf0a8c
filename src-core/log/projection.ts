import { formatBreakdown, sumBreakdown } from '../dice/breakdown'
import type { Roll } from '../dice/roll'
import type { Id } from '../model/character'
import type { EventOverride, LogEvent } from '../model/event'
import type {
  AnyEventKind,
  EventContext,
  EventDescription,
  EventDetail,
  LogContext,
  RollDescription,
} from '../model/event-kind'
import type { GameDefinition } from '../model/game-definition'
import type { Handout } from '../model/handout'
import { getEffectiveChanges } from '../queries/changes'
import { canRead, formatChange, formatCorrection, formatPublicEffects } from './change-text'
import { maskEntry } from './mask-entry'
import { maskEventNames } from './public-names'
import { damageEvent, narrationEvent, sharedEventKinds } from './shared-events'

export type Audience = 'gm' | 'players'

export interface EntryRoll extends Roll {
  label: string
  rollerName: string | null
  target: number | null
  /** The terms of `target`: `12 Coordination + 3 level`. */
  breakdown: string | null
  result: string | null
  outcomeId?: string
  margin: string | null
}

/** An event projected for one audience. The screens, the player window and all exports display these. */
export interface LogEntry {
  id: Id
  timestamp: string
  encounterId: Id | null
  round: number
  kind: string
  kindLabel: string
  actorName: string | null
  text: string
  /** Replaces `text` in a Story export. */
  storyExportText?: string
  rolls: EntryRoll[]
  details: { label: string; value: string }[]
  changes: string[]
  recapCounts: Record<string, number>
  isRuling?: boolean
  outcomeId?: string
  handout?: Handout
  /** Whether players can read it. */
  isPublic: boolean
}

export const listEventKinds = (game: GameDefinition): AnyEventKind[] => [
  ...sharedEventKinds,
  ...game.eventKinds,
]

const findEventKind = (game: GameDefinition, kind: string): AnyEventKind | undefined =>
  sharedEventKinds.find((eventKind) => eventKind.kind === kind) ??
  game.eventKinds.find((eventKind) => eventKind.kind === kind)

export const getKindLabel = (game: GameDefinition, { kind }: LogEvent): string =>
  findEventKind(game, kind)?.label ?? kind

const createEventContext = (game: GameDefinition, campaign: LogContext, event: LogEvent): EventContext => ({
  game,
  campaign,
  encounterId: event.encounterId,
  changes: campaign.eventOverrides[event.id]?.correctedChanges ?? event.changes,
})

function describeEvent(game: GameDefinition, campaign: LogContext, event: LogEvent): EventDescription {
  const { kind, data } = event
  try {
    return (
      findEventKind(game, kind)?.describeStoredData(data, createEventContext(game, campaign, event)) ?? {
        text: 'An entry of an unknown kind.',
      }
    )
  } catch {
    // One hand-edited event must not make the whole log unreadable.
    return { text: 'An entry that cannot be read.' }
  }
}

function projectRoll(
  audience: Audience,
  { label, roller, roll, target, result, outcomeId, margin }: RollDescription,
): EntryRoll {
  // The target's total would reveal a secret term.
  const showsNumbers =
    canRead(audience, roller) && (audience === 'gm' || !target?.some(({ secret }) => secret))
  const { count, sides, faces, total, isManual } = roll
  return {
    label,
    rollerName: roller?.name ?? null,
    count,
    sides,
    faces,
    total,
    isManual,
    target: showsNumbers && target ? sumBreakdown(target) : null,
    breakdown: showsNumbers && target ? formatBreakdown(target) : null,
    result: result ?? null,
    outcomeId,
    margin: showsNumbers ? (margin ?? null) : null,
  }
}

/** Returns what players read of a GM-only event: its public effects, or `publicText` in their place. */
export function getPartialText(
  game: GameDefinition,
  campaign: LogContext,
  event: LogEvent,
  eventOverride: EventOverride,
): string {
  if (eventOverride.audience !== undefined || !event.hasPublicEffects) return ''
  const masked = maskEventNames(event, campaign)
  const effects = formatPublicEffects(createEventContext(game, masked.campaign, masked.event), masked.event)
  return effects && (eventOverride.publicText ?? masked.capitalizeNames(effects))
}

/** True if the player window shows the entry although it has no rolls. */
export function isInPlayerWindowWithoutRolls(
  game: GameDefinition,
  campaign: LogContext,
  event: LogEvent,
  { kind }: LogEntry,
): boolean {
  const { isInPlayerWindowWithoutRolls: isShown = false, rolls = [] } = describeEvent(game, campaign, event)
  if (kind === event.kind) return isShown
  // The entry is a GM-only event's public effects, or a `publicText`, which is shown wherever the original was.
  return (
    !isPublic(event, campaign.eventOverrides[event.id]) ||
    isShown ||
    rolls.some(({ visibility }) => canRead('players', visibility))
  )
}

export const isPublic = (event: LogEvent, eventOverride: EventOverride = {}): boolean =>
  (eventOverride.audience ?? event.audience) === 'all'

/** True if the event is public and has no `publicText` override. */
export const isPublicAndUnedited = (event: LogEvent, eventOverride: EventOverride = {}): boolean =>
  isPublic(event, eventOverride) && eventOverride.publicText === undefined

/** The only projection of the log. Players get only the parts whose `visibility` includes them. */
export function projectEvent(
  game: GameDefinition,
  audience: 'gm',
  event: LogEvent,
  campaign: LogContext,
): LogEntry
export function projectEvent(
  game: GameDefinition,
  audience: Audience,
  event: LogEvent,
  campaign: LogContext,
): LogEntry | null
export function projectEvent(
  game: GameDefinition,
  audience: Audience,
  event: LogEvent,
  campaign: LogContext,
): LogEntry | null {
  if (audience === 'gm') return buildEntry(game, audience, event, campaign)
  const masked = maskEventNames(event, campaign)
  const entry = buildEntry(game, audience, masked.event, masked.campaign)
  if (!entry) return null
  entry.text = masked.capitalizeNames(entry.text)
  entry.storyExportText &&= masked.capitalizeNames(entry.storyExportText)
  return campaign.secretNames && !campaign.eventOverrides[event.id]?.showsTypedNames
    ? maskEntry(entry, masked.listReplacements)
    : entry
}

function buildEntry(
  game: GameDefinition,
  audience: Audience,
  event: LogEvent,
  campaign: LogContext,
): LogEntry | null {
  const eventOverride = campaign.eventOverrides[event.id] ?? {}
  const isEventPublic = isPublic(event, eventOverride)

  const { id, timestamp, encounterId, round } = event
  const createTextEntry = ({ kind, label }: AnyEventKind, text: string): LogEntry => ({
    id,
    timestamp,
    encounterId,
    round,
    kind,
    kindLabel: label,
    isPublic: true,
    actorName: null,
    text,
    rolls: [],
    details: [],
    changes: [],
    recapCounts: {},
  })
  const partialText = getPartialText(game, campaign, event, eventOverride)
  if (audience === 'players' && !isEventPublic)
    return partialText
      ? createTextEntry(eventOverride.publicText === undefined ? damageEvent : narrationEvent, partialText)
      : null
  // `publicText` replaces the whole entry: its rolls and details would reveal the original.
  if (audience === 'players' && eventOverride.publicText !== undefined)
    return createTextEntry(narrationEvent, eventOverride.publicText)

  const description = describeEvent(game, campaign, event)
  const details: EventDetail[] = [...(description.details ?? [])]
  if (eventOverride.recipient) details.push({ label: 'Only for', value: eventOverride.recipient.name })
  const publicText = isEventPublic ? eventOverride.publicText : partialText
  if (publicText) details.push({ label: 'Players read', value: publicText })
  else if (eventOverride.publicText)
    details.push({ label: 'Once revealed, players read', value: eventOverride.publicText })
  const { text, storyExportText } =
    description.privateDescription && canRead(audience, description.privateDescription.visibility)
      ? description.privateDescription
      : description
  const changes = getEffectiveChanges(campaign, event)
  const isVoided = changes.some((change) => 'track' in change && change.minSeverity !== undefined)
  const correctionText = eventOverride.correctedChanges
    ? formatCorrection(game, audience, event, eventOverride.correctedChanges)
    : isVoided && '(A correction has set this aside.)'
  return {
    id,
    timestamp,
    encounterId,
    round,
    kind: event.kind,
    kindLabel: getKindLabel(game, event),
    isPublic: isEventPublic,
    actorName: event.participants[0]?.name ?? null,
    text: correctionText ? `${text} ${correctionText}` : text,
    storyExportText:
      storyExportText && correctionText ? `${storyExportText} ${correctionText}` : storyExportText,
    rolls: (description.rolls ?? [])
      .filter((rollDescription) => canRead(audience, rollDescription.visibility))
      .map((rollDescription) => projectRoll(audience, rollDescription)),
    details: details
      .filter((eventDetail) => canRead(audience, eventDetail.visibility))
      .map(({ label, value }) => ({ label, value })),
    changes: description.describesChanges
      ? []
      : changes.map((change) => formatChange(game, audience, change)).filter((line) => line !== null),
    recapCounts: description.recapCounts ?? {},
    outcomeId: description.outcomeId,
    isRuling: description.isRuling,
    handout: description.handout,
  }
}

/** Formats a roll, such as `Accuracy (Rin): 4 + 5 = 9 on 2d10, against 14 (12 Coordination + 2 level): success`. */
export function formatRollLine(roll: EntryRoll): string {
  const name = roll.rollerName ? `${roll.label} (${roll.rollerName})` : roll.label
  const dice = roll.faces.length > 1 ? `${roll.faces.join(' + ')} = ${roll.total}` : `${roll.total}`
  const target = roll.target === null ? '' : `, against ${roll.target} (${roll.breakdown})`
  const outcome = [roll.result, roll.margin].filter(Boolean).join(', ')
  return `${name}: ${dice} on ${roll.count}d${roll.sides}${roll.isManual ? ', real dice' : ''}${target}${outcome && `: ${outcome}`}`
}

/** Lists an entry's rolls, details and changes, one per line. */
export const listEntryLines = ({ rolls, details, changes }: LogEntry): string[] => [
  ...rolls.map(formatRollLine),
  ...details.map(({ label, value }) => `${label}: ${value}`),
  ...(changes.length > 0 ? [changes.join(' · ')] : []),
]
