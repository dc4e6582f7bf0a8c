// Launch loads this directory before first paint, so it must not import engine code.
import type { Campaign, GameId } from '../model/campaign'
import { EVENT_VERSION, type LogEvent } from '../model/event'
import { cloneJson } from '../util/clone'
import { migrateEsperState, upgradeEsperEvent } from './format-1/esper'
import { renameEventKeys, renameRosterKeys, renameStateKeys } from './format-1/keys'
import { migratePsiState, upgradePsiEvent, upgradePsiRoster } from './format-1/psi'
import { migrateSharedState, upgradeSharedEvent } from './format-1/shared'
import type { EventStep, LegacyJson, ReadEvents, StateStep } from './format-1/types'

export { upgradeKeyBindings } from './format-1/action-ids'

const GAME_STEPS: Record<GameId, { migrateState: StateStep; upgradeEvent: EventStep }> = {
  esper: { migrateState: migrateEsperState, upgradeEvent: upgradeEsperEvent },
  psi: { migrateState: migratePsiState, upgradeEvent: upgradePsiEvent },
}

/** Converts a version 1 roster export to version 2. Any other value is returned as it is, for validation to reject. */
export const upgradeRosterFile = (file: LegacyJson | null): unknown =>
  file?.version === 1
    ? renameRosterKeys({ ...(file.game === 'psi' ? upgradePsiRoster(file) : file), version: 2 })
    : file

/** Returns `event` in the current version, without mutating it. */
export function upgradeEvent(gameId: GameId, event: LegacyJson): LogEvent {
  if (event.version >= EVENT_VERSION) return event as LogEvent
  const upgraded = upgradeSharedEvent(GAME_STEPS[gameId].upgradeEvent(cloneJson(event)))
  return cloneJson({ ...renameEventKeys(gameId, upgraded), version: EVENT_VERSION }) as LogEvent
}

/** Upgrades in place the events that `parent` holds at any depth, as current turns do. */
function upgradeEmbeddedEvents(gameId: GameId, parent: LegacyJson): void {
  for (const [key, child] of Object.entries(parent)) {
    if (typeof child !== 'object' || child === null) continue
    if (child.version === 1 && 'kind' in child) parent[key] = upgradeEvent(gameId, child)
    else upgradeEmbeddedEvents(gameId, child)
  }
}

interface MigrationResult {
  state: Campaign
  /** The format 1 events that a state step rewrote, and their replacements in the current version. */
  removed: LegacyJson[]
  added: LogEvent[]
}

/** Migrates a format 1 campaign without mutating `state` or the events, which may be in any order. */
export function migrateCampaign(state: LegacyJson, readEvents: ReadEvents): MigrationResult {
  const gameId: GameId = state.game
  const eventsByEncounterId = new Map<string | null, { original: LegacyJson; copy: LegacyJson }[]>()
  const readEventCopies: ReadEvents = (encounterId) => {
    const eventPairs =
      eventsByEncounterId.get(encounterId) ??
      readEvents(encounterId)
        .toSorted((first, second) => first.order - second.order)
        .map((original) => ({ original, copy: cloneJson(original) }))
    eventsByEncounterId.set(encounterId, eventPairs)
    return eventPairs.map(({ copy }) => copy)
  }
  const migrated = migrateSharedState(
    GAME_STEPS[gameId].migrateState(cloneJson(state), readEventCopies),
    readEventCopies,
  )
  upgradeEmbeddedEvents(gameId, migrated)
  const rewritten = [...eventsByEncounterId.values()]
    .flat()
    .filter(({ original, copy }) => JSON.stringify(original) !== JSON.stringify(copy))
  return {
    state: cloneJson(renameStateKeys(migrated)) as Campaign,
    removed: rewritten.map(({ original }) => original),
    added: rewritten.map(({ copy }) => upgradeEvent(gameId, copy)),
  }
}
