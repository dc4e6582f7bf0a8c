import type { Id } from '../model/character'
import type { CharacterRef, HealthSnapshot } from '../model/event'
import type { ProjectedEvent, Recap } from './recap'
import { encounterEndEvent, roundStartEvent } from './shared-events'

/** Lists the health snapshots at the start of each round and at the end, each with its time label. */
export function listHealthSnapshots(
  projectedEvents: readonly ProjectedEvent[],
): [timeLabel: string, HealthSnapshot][] {
  return projectedEvents.flatMap(({ entry, event: { kind, round, data } }): [string, HealthSnapshot][] => {
    if (entry.kind !== kind || (kind !== roundStartEvent.kind && kind !== encounterEndEvent.kind)) return []
    const { healthSnapshot } = data as { healthSnapshot: HealthSnapshot }
    return [[kind === roundStartEvent.kind ? `${round}` : 'End', healthSnapshot]]
  })
}

export function buildHealthHistory(
  healthSnapshots: [timeLabel: string, HealthSnapshot][],
  isCharted: (character: CharacterRef) => boolean,
): Recap['health'] {
  const lines = new Map<Id, Recap['health']['lines'][number]>()
  for (const [index, [, healthSnapshot]] of healthSnapshots.entries())
    for (const { character, current, max } of healthSnapshot.filter(({ character }) =>
      isCharted(character),
    )) {
      const line = lines.get(character.id) ?? {
        name: character.name,
        fractions: healthSnapshots.map((): number | null => null),
      }
      line.fractions[index] = Math.round(Math.max(0, current / max) * 1000) / 1000
      lines.set(character.id, line)
    }
  return { timeLabels: healthSnapshots.map(([timeLabel]) => timeLabel), lines: [...lines.values()] }
}
