import { cloneJson } from '../../util/clone'
import { type EventsByPart, rebuildAction } from './psi-actions'
import { migrateTasks } from './psi-tasks'
import type { EventStep, LegacyJson, StateStep } from './types'

/** `RESET_DELTA` as format 2 defines it. */
const RESET_DELTA = -1_000_000

/** For each event kind that belongs to an action, the `part` to use if the event's data has none. */
const DEFAULT_PARTS: Record<string, string> = {
  ...{ skill: 'first', passive: 'passive', contest: 'contest', effect: 'effect', blow: 'damage' },
  ...{ attribute: 'check', focus: 'focus', level: 'level', burn: 'level-burn' },
}

const RULE_IDS_BY_CONDITION_NAME = new Map([
  ['Fatigued and dazed', 'dazed'],
  ['Exhausted and stunned', 'stunned'],
])

/** Format 1 identified the conditions of after-effects by name. */
function assignRuleId(condition: LegacyJson | undefined): void {
  const ruleId = RULE_IDS_BY_CONDITION_NAME.get(condition?.name)
  if (condition && ruleId) condition.ruleId = ruleId
}

const getActionId = ({ id, data }: LegacyJson): string => data.deed ?? id
const getPart = ({ kind, data }: LegacyJson): string => data.part ?? DEFAULT_PARTS[kind]

/** Lists the current turns, the delayed turns and the off-turn action. */
const listTurns = ({ aside: offTurnAction, encounters }: LegacyJson): LegacyJson[] =>
  [
    offTurnAction,
    ...Object.values<LegacyJson>(encounters).flatMap(({ turn, combatants }) => [
      turn,
      ...Object.values<LegacyJson>(combatants).map(({ delayed }) => delayed),
    ]),
  ].filter(Boolean)

const upgradeOpenAction = ({ task, ...action }: LegacyJson): LegacyJson => ({
  ...action,
  naturals: 'number',
  ...(action.kind === 'skill' && { taskId: task?.id ?? null }),
})

/** Stores each action's inputs in its first event. `openActions` are those whose inputs the state still holds. */
function attachActions(
  events: readonly LegacyJson[],
  openActions: LegacyJson[],
  eventOverrides: LegacyJson,
): void {
  const actionEvents = events.filter(({ kind }) => kind in DEFAULT_PARTS)
  for (const [actionId, group] of Map.groupBy(actionEvents, getActionId)) {
    const eventsByPart: EventsByPart = Object.fromEntries(group.map((event) => [getPart(event), event]))
    const firstEvent = eventsByPart.first ?? eventsByPart.check ?? eventsByPart.focus
    if (!firstEvent) continue
    const action =
      openActions.find(({ id }) => id === actionId) ?? rebuildAction(eventsByPart, firstEvent, eventOverrides)
    firstEvent.data.action = cloneJson(action)
    for (const part of ['focus', 'level'])
      if (eventsByPart[part]) eventsByPart[part].data.burnCount = action[part]?.burns ?? 0
  }
}

export const migratePsiState: StateStep = (state, readEvents) => {
  const events = [null, ...Object.keys({ ...state.encounters, ...state.filed })]
    .flatMap((encounterId) => readEvents(encounterId))
    .sort((a, b) => a.order - b.order)
  const turns = listTurns(state)
  for (const { play: turnState } of turns) turnState.deeds = turnState.deeds.map(upgradeOpenAction)
  const openActions = turns.flatMap(({ play: turnState }) => turnState.deeds)
  attachActions(events, openActions, state.overlays)
  migrateTasks(state, events)
  for (const { event } of turns.flatMap((turn) => turn.events))
    event.data = cloneJson(events.findLast(({ id }) => id === event.id)?.data ?? event.data)
  const copies = Object.values<LegacyJson>(state.encounters).map((encounter) => encounter.copies)
  for (const characters of [state.characters, ...copies])
    for (const { sheet, conditions } of Object.values<LegacyJson>(characters)) {
      Object.assign(sheet, { armour: 0, weapons: [] })
      Object.values<LegacyJson>(conditions).forEach(assignRuleId)
    }
  state.book.owedBurns = {}
  state.rulings = { naturals: 'number', afterEffects: 'all burns', ...state.rulings }
  return state
}

const upgradePowerRoll = ({ data: { psi, burnCount = 0, ...data } }: LegacyJson): LegacyJson => ({
  ...data,
  burnCount,
})

const DATA_UPGRADES: Record<string, (event: LegacyJson) => LegacyJson> = {
  skill: ({ data: { plain: baseResult, task: taskId, modifiers, throwsIn, control, ...data } }) => ({
    ...{ effectDie: '', isDieOwed: false },
    ...{ ...data, baseResult, taskId },
  }),
  passive: ({ data: { secret, ...data } }) => data,
  contest: ({ data: { ruling, ...data } }) => data,
  effect: ({ data: { task, ...data } }) => ({ ...data, taskId: task?.id ?? null }),
  blow: ({ data: { taken, ...data } }) => ({
    ...data,
    ...(data.isVoid &&
      taken < data.gain && { correctionBeforeVoid: [{ who: data.sides[1], track: 'wounds', by: taken }] }),
  }),
  attribute: ({ data }) => ({ ...data, naturals: 'number' }),
  focus: upgradePowerRoll,
  level: upgradePowerRoll,
  burn: ({ data: { reached, owed, ...data } }) => data,
  aftermath: ({ data: { was: previous, ...data } }) => ({
    ...data,
    groupSizes: [data.roll.count],
    naturals: 'number',
    previousFaces: previous,
  }),
  task: ({ id, data }) => ({
    clockId: data.id,
    revisionId: id,
    goal: data.goal,
    progress: data.keepsProgress ? undefined : data.done,
  }),
}

/** Returns a copy of a version 1 roster export in which after-effects have their `ruleId`. */
export function upgradePsiRoster(file: LegacyJson): LegacyJson {
  if (!Array.isArray(file.characters)) return file
  const characters = cloneJson(file.characters)
  for (const character of characters)
    Object.values<LegacyJson>(character?.conditions ?? {}).forEach(assignRuleId)
  return { ...file, characters }
}

export const upgradePsiEvent: EventStep = (event) => {
  for (const { condition } of event.changes) assignRuleId(condition)
  if (event.kind === 'rest') for (const change of event.changes) change.requested = RESET_DELTA
  const upgradedData = DATA_UPGRADES[event.kind]?.(event)
  if (!upgradedData) return event
  if (!(event.kind in DEFAULT_PARTS)) return { ...event, data: upgradedData }
  const { deed, was: previousTotal, ...data } = upgradedData
  return { ...event, data: { ...data, actionId: getActionId(event), part: getPart(event), previousTotal } }
}
