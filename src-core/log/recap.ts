import type { Campaign } from '../model/campaign'
import type { Id } from '../model/character'
import type { CharacterRef, HealthSnapshot, LogEvent } from '../model/event'
import type { GameDefinition } from '../model/game-definition'
import { getEffectiveChanges } from '../queries/changes'
import { createHealthSnapshot } from '../queries/health-snapshot'
import { isScene } from '../queries/scenes'
import { listDistinctSides } from '../queries/sides'
import { formatList } from '../util/text'
import { isPublicDamage } from './change-text'
import { buildHealthHistory, listHealthSnapshots } from './health-history'
import { type Audience, type LogEntry, projectEvent } from './projection'
import { maskCharacterRefs, maskEventNames } from './public-names'
import { findEncounterRecord, type LogSection } from './sections'
import { correctionEvent, damageEvent, overrideEvent } from './shared-events'

export interface ProjectedEvent {
  event: LogEvent
  entry: LogEntry
}

/** Pairs each of `events` with its entry, and omits those that `audience` may not read. */
export const projectEvents = (
  game: GameDefinition,
  audience: Audience,
  events: readonly LogEvent[],
  campaign: Campaign,
): ProjectedEvent[] =>
  events
    .map((event) => ({ event, entry: projectEvent(game, audience, event, campaign) }))
    .filter((projectedEvent): projectedEvent is ProjectedEvent => projectedEvent.entry !== null)

interface CombatantStats {
  name: string
  damageDealt: number
  damageTaken: number
  recapCounts: Record<string, number>
}

export interface Recap {
  /** Empty for a scene in which nobody is down. */
  outcome: string
  roundCount: number
  downedNames: string[]
  combatants: CombatantStats[]
  rulings: string[]
  /** Health as a fraction of the maximum at the start of each round and at the end; null while a combatant is absent. */
  health: { timeLabels: string[]; lines: { name: string; fractions: (number | null)[] }[] }
}

function formatDowned(healthSnapshot: HealthSnapshot): string {
  const downedNames = healthSnapshot.filter(({ isDown }) => isDown).map(({ character }) => character.name)
  return downedNames.length > 0 ? `Down: ${formatList(downedNames)}.` : ''
}

function formatOutcome(healthSnapshot: HealthSnapshot, isCompleted: boolean, audience: Audience): string {
  const sides = listDistinctSides(healthSnapshot.map(({ side }) => side))
  const [winner, ...otherSides] = listDistinctSides(
    healthSnapshot.filter(({ isDown }) => !isDown).map(({ side }) => side),
  )
  // A side's name can be a secret.
  const isWon =
    audience === 'gm' && isCompleted && sides.length > 1 && winner !== undefined && otherSides.length === 0
  const downedText = formatDowned(healthSnapshot)
  if (!downedText) return isCompleted ? '' : 'Not over yet.'
  return `${isWon ? `Won by ${winner}.` : isCompleted ? 'Ended.' : 'Not over yet.'} ${downedText}`
}

function computeCombatantStats(
  campaign: Campaign,
  audience: Audience,
  projectedEvents: readonly ProjectedEvent[],
): CombatantStats[] {
  const statsById = new Map<Id, CombatantStats>()
  const getStats = ({ id, name }: CharacterRef): CombatantStats =>
    statsById.get(id) ??
    (statsById.set(id, { name, damageDealt: 0, damageTaken: 0, recapCounts: {} }).get(id) as CombatantStats)
  for (const { event, entry } of projectedEvents) {
    const [actor] = event.participants
    // A correction is counted in the event that it corrects, and a GM override is not damage.
    if (!actor || event.kind === correctionEvent.kind || event.kind === overrideEvent.kind) continue
    for (const [name, count] of Object.entries(entry.recapCounts)) {
      const { recapCounts } = getStats(actor)
      recapCounts[name] = (recapCounts[name] ?? 0) + count
    }
    const isDirectDamage = entry.kind === damageEvent.kind
    // Condition damage is credited to its source, which players may not know.
    const { source } = (event.kind === damageEvent.kind ? event.data : {}) as { source?: CharacterRef }
    const attacker = !isDirectDamage ? actor : audience === 'gm' ? source : undefined
    const eventContext = audience === 'gm' ? campaign : maskEventNames(event, campaign).campaign
    for (const change of getEffectiveChanges(eventContext, event)) {
      if (!('track' in change) || change.track !== 'wounds' || change.delta <= 0) continue

      if (audience === 'players' && !isPublicDamage(event, change)) continue
      if (attacker && attacker.id !== change.character.id) getStats(attacker).damageDealt += change.delta
      getStats(change.character).damageTaken += change.delta
    }
  }
  return [...statsById.values()]
}

/** Summarizes an encounter, from only the entries that `audience` can read. */
export function buildRecap(
  game: GameDefinition,
  campaign: Campaign,
  audience: Audience,
  section: LogSection,
  sectionEvents: readonly ProjectedEvent[],
): Recap {
  const allEvents =
    audience === 'gm'
      ? sectionEvents
      : sectionEvents.map(({ event, entry }) => ({ event: maskEventNames(event, campaign).event, entry }))
  const projectedEvents = allEvents.filter(
    ({ event, entry }) => entry.kind === event.kind || entry.kind === damageEvent.kind,
  )
  const healthSnapshots = listHealthSnapshots(allEvents)
  if (section.id === campaign.activeEncounterId) {
    const snapshot = createHealthSnapshot(game, campaign)
    healthSnapshots.push(['Now', audience === 'gm' ? snapshot : maskCharacterRefs(snapshot)])
  }
  const isVisible = (character: CharacterRef): boolean => audience === 'gm' || !character.hidden
  const lastSnapshot = healthSnapshots.at(-1)?.[1].filter(({ character }) => isVisible(character)) ?? []
  return {
    outcome: isScene(findEncounterRecord(campaign, section.id))
      ? formatDowned(lastSnapshot)
      : formatOutcome(lastSnapshot, section.isCompleted, audience),
    roundCount:
      campaign.completedEncounters[section.id ?? '']?.roundCount ??
      projectedEvents.reduce((max, { event }) => Math.max(max, event.round), 0),
    downedNames: lastSnapshot.filter(({ isDown }) => isDown).map(({ character }) => character.name),
    combatants: computeCombatantStats(campaign, audience, projectedEvents),
    rulings: projectedEvents.filter(({ entry }) => entry.isRuling).map(({ entry }) => entry.text),
    // An NPC's health fraction, with the damage that it took, would reveal its maximum.
    health: buildHealthHistory(
      healthSnapshots,
      (character) => audience === 'gm' || (character.isPc && !character.hidden),
    ),
  }
}

/** Returns the combatants' statistics as rows, with a heading row first. */
export function buildRecapTable({ combatants }: Recap): string[][] {
  const countNames = listRecapCountNames(combatants)
  // Damage that the GM applies directly has no dealer.
  const hasDamageDealt = combatants.some(({ damageDealt }) => damageDealt > 0)
  return [
    ['Who', ...(hasDamageDealt ? ['Damage dealt'] : []), 'Damage taken', ...countNames],
    ...combatants.map(({ name, damageDealt, damageTaken, recapCounts }) =>
      [
        name,
        ...(hasDamageDealt ? [damageDealt] : []),
        damageTaken,
        ...countNames.map((countName) => recapCounts[countName] ?? 0),
      ].map(String),
    ),
  ]
}

/** Lists the headings of the last columns of `buildRecapTable`. */
export const listRecapCountNames = (combatants: Recap['combatants']): string[] => [
  ...new Set(combatants.flatMap(({ recapCounts }) => Object.keys(recapCounts))),
]
