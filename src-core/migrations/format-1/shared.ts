import { assignProvisionalLabels, type LabelState } from '../../queries/labels'
import { applyCorrectionsToTotals } from './totals'
import type { EventStep, LegacyJson, StateStep } from './types'

const isHiddenFromPlayers = (combatant: LegacyJson | undefined): boolean =>
  Boolean(combatant?.hidden || combatant?.reserve)

/** Gives provisional labels to combatants that players have never seen, so that the next visible instance is not `Guard 6`. */
function relabelUnseenCombatants(
  state: LegacyJson,
  encounter: LegacyJson,
  events: readonly LegacyJson[],
): void {
  const seenIds = new Set(
    events.flatMap(({ people }) =>
      people.flatMap((participant: LegacyJson) => (participant.hidden ? [] : participant.id)),
    ),
  )
  const unseenIds = Object.keys(encounter.labels).filter(
    (id) => !seenIds.has(id) && (isHiddenFromPlayers(encounter.combatants[id]) || !encounter.combatants[id]),
  )
  const getName = (id: string): string =>
    state.characters[id]?.name ?? encounter.labels[id].replace(/ \d+$/, '')
  const idsByName = Map.groupBy(unseenIds, getName)
  encounter.provisionalNames = {}
  for (const id of unseenIds) delete encounter.labels[id]
  for (const [name, ids] of idsByName) assignProvisionalLabels(encounter as LabelState, ids, name)
  for (const id of unseenIds) if (encounter.copies[id]) encounter.copies[id].name = encounter.labels[id]
}

/** Finds the last visible combatant to act before the current turn, in this round or else the previous one. */
function findLastPublicTurn({
  order,
  turn,
  round,
  combatants,
  lastTurnRound,
}: LegacyJson): LegacyJson | null {
  const turnIndex = turn ? order.indexOf(turn.who) : order.length
  const combatantId = [...order.slice(turnIndex + 1), ...order.slice(0, turnIndex)].findLast(
    (id: string) => !isHiddenFromPlayers(combatants[id]) && lastTurnRound[id] > 0,
  )
  return combatantId ? { combatantId, round: Math.min(round, lastTurnRound[combatantId]) } : null
}

export const migrateSharedState: StateStep = (state, readEvents) => {
  const encounterIds = [...Object.keys(state.filed), ...Object.keys(state.encounters), null]
  const sections = encounterIds.map((encounterId) => ({ encounterId, events: readEvents(encounterId) }))
  const events = sections.flatMap(({ events }) => events).sort((a, b) => a.order - b.order)

  state.playedNights = {}
  state.clocks ??= {}
  for (const plan of Object.values<LegacyJson>(state.plans))
    Object.assign(plan, { hasTurnOrder: true, clocks: plan.clocks ?? [], reminders: [] })
  state.lastSequences = Object.fromEntries(
    sections.map(({ encounterId, events }) => [encounterId ?? 'between', events.at(-1)?.order ?? 0]),
  )
  for (const { encounterId, events } of sections) {
    const encounter = state.encounters[encounterId ?? '']
    if (!encounter) continue
    encounter.reminders = []
    relabelUnseenCombatants(state, encounter, events)
    encounter.lastPublicTurn = findLastPublicTurn(encounter)
  }
  // Format 1 showed players no part of a GM-only event that was reworded, so the new text must stay GM-only.
  for (const { id, audience } of events) {
    const eventOverride = state.overlays[id]
    if (audience === 'gm' && eventOverride?.wording !== undefined) eventOverride.audience ??= 'gm'
  }
  if (events.some(({ kind }) => kind === 'correction')) applyCorrectionsToTotals(state, events)
  return state
}

export const upgradeSharedEvent: EventStep = (event) => {
  // An encounter's name is read from the campaign, so that it follows a rename and never reaches players.
  if (event.kind === 'start' || event.kind === 'end') delete event.data.name
  return event
}
