import type { LegacyJson } from './types'

/** The format 1 events of one action, keyed by part. */
export type EventsByPart = Record<string, LegacyJson | undefined>

/** The values of `key` in the events' data, keyed by part, without those that are unset. */
const collectByPart = (events: EventsByPart, key: string): LegacyJson =>
  Object.fromEntries(
    Object.entries(events)
      .map(([part, event]) => [part, event?.data[key] ?? null])
      .filter(([, value]) => value !== null),
  )

function rebuildAttempt({ data: { who, name, score, modifiers, roll, throwsIn } }: LegacyJson): LegacyJson {
  return { who, name, score, modifiers, roll, throwsIn }
}

function rebuildPassiveAndEffectRolls(events: EventsByPart, side: string): LegacyJson {
  const prefix = side === 'first' ? '' : 'second-'
  const [skill, passive, effect] = [side, `${prefix}passive`, `${prefix}effect`].map((part) => events[part])
  const { power, chance, roll, secret = false } = passive?.data ?? {}
  return {
    passive: passive ? { power, chance, roll, secret: secret || isSecret(passive) } : null,
    effectDie: skill?.data.effectDie ?? '',
    wantsDie: Boolean(effect || skill?.data.isDieOwed),
    deals: `${prefix}damage` in events,
    dieRoll: effect?.data.rolled ?? null,
  }
}

const isSecret = ({ audience, isFelt }: LegacyJson): boolean => audience === 'gm' && !isFelt

function rebuildSkillAction(events: EventsByPart, first: LegacyJson): LegacyJson {
  const { second, contest, effect } = events
  const overriddenWinner = contest?.data.isRuled ? contest.data.winner : contest?.data.ruling
  return {
    ...rebuildPassiveAndEffectRolls(events, 'first'),
    kind: 'skill',
    first: rebuildAttempt(first),
    second: second ? rebuildAttempt(second) : null,
    control: first.data.control ?? 'points',
    taskId: (effect ? effect.data.task?.id : first.data.task) ?? null,
    ruled: first.data.ruled,
    ...(second && {
      counter: rebuildPassiveAndEffectRolls(events, 'second'),
      ruled: overriddenWinner === undefined ? null : overriddenWinner === 0,
      rollOverrides: collectByPart(events, 'ruled'),
    }),
  }
}

/** Format 1 records the requested level only in a level event. Without one, it is set to 0, a simple use. */
function rebuildPowerAction(events: EventsByPart, focus: LegacyJson, eventOverrides: LegacyJson): LegacyJson {
  const { power, words, target } = focus.data
  const [{ value: psi }, talent] = target
  const previousTotals = collectByPart(events, 'was')
  let remainingPsi = psi
  const [focusStage, levelStage] = ['focus', 'level'].map((part) => {
    const burn = events[`${part}-burn`]
    const correction = eventOverrides[burn?.id]?.corrected?.find(
      ({ track }: LegacyJson) => track === 'burned',
    )
    const burnCount = Math.min(remainingPsi, correction?.by ?? burn?.data.burns ?? 0)
    if (burn && burnCount !== burn.data.burns) previousTotals[`${part}-burn`] = burn.data.burns
    remainingPsi -= burnCount
    return events[part] ? { roll: events[part].data.roll, burns: burnCount } : null
  })
  return {
    ...{ kind: 'use', power, talent, words, psi, owed: 0, focus: focusStage, level: levelStage },
    wanted: events.level?.data.wanted ?? 0,
    ruled: null,
    rollOverrides: collectByPart(events, 'ruled'),
    previousTotals,
  }
}

/** Reconstructs the action inputs from which `events` were derived. `firstEvent` is the earliest of them. */
export function rebuildAction(
  events: EventsByPart,
  firstEvent: LegacyJson,
  eventOverrides: LegacyJson,
): LegacyJson {
  const { kind, data } = firstEvent
  const commonFields = {
    id: data.deed ?? firstEvent.id,
    secret: isSecret(firstEvent),
    naturals: 'number',
    previousTotals: collectByPart(events, 'was'),
  }
  if (kind === 'skill') return { ...commonFields, ...rebuildSkillAction(events, firstEvent) }
  if (kind === 'focus') return { ...commonFields, ...rebuildPowerAction(events, firstEvent, eventOverrides) }
  const { name, chance, roll, ruled } = data
  return { ...commonFields, kind: 'attribute', name, chance, roll, ruled }
}
