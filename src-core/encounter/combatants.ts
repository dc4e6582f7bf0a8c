import type { CommandContext } from '../engine/command-context'
import { recordEvent } from '../engine/record-event'
import { encounterStartEvent } from '../log/shared-events'
import type { Id } from '../model/character'
import type { Combatant, Encounter } from '../model/encounter'
import { cloneCharacter } from '../queries/characters'
import { assignLabelsOnFirstReveal, assignProvisionalLabels, renameInstances } from '../queries/labels'
import { getDefaultSide, requireEncounter } from '../queries/selectors'
import { normalizeSide } from '../queries/sides'
import { throwUserError } from '../util/errors'
import { reassignExpiryAnchor, transferConditionTimers } from './conditions'
import { createEmptyMap } from './default-positions'
import { updatePublicLabels } from './public-labels'
import { abortTurn, endOffTurnAction, recordStatusChange } from './turns'

export const MAX_COMBATANTS = 500

export function assertCombatantLimit(count: number): void {
  if (count > MAX_COMBATANTS) throwUserError(`An encounter holds ${MAX_COMBATANTS} combatants at most.`)
}

export interface AddCombatantOptions {
  /** A roster character. A template, or a `count` above 1, is added as instances. */
  characterId: Id
  count?: number
  /** Joins as a copy even if `count` is 1 and the character is not a template. */
  isCopy?: boolean
  /** Skips the `MAX_COMBATANTS` check, for a caller that has validated the count itself. */
  skipsLimitCheck?: boolean
  side?: string
  hidden?: boolean
  reserve?: boolean
  /** True if the instances share one initiative. */
  grouped?: boolean
  firstTurn?: 'now' | 'next round'
}

export const requireCombatant = (encounter: Encounter, characterId: Id): Combatant =>
  encounter.combatants[characterId] ?? throwUserError('That combatant is not in this encounter.')

/** Creates an empty encounter and makes it active. The previous active one stays paused. */
export function createEncounter(context: CommandContext, name: string, hasTurnOrder: boolean): Encounter {
  endOffTurnAction(context)
  const id = context.generateId()
  context.draft.encounters[id] = {
    id,
    name,
    startedAt: context.timestamp,
    round: 0,
    hasTurnOrder,
    turnOrder: [],
    combatants: {},
    instances: {},
    labels: {},
    lastTurnRound: {},
    formerLabels: [],
    provisionalNames: {},
    lastPublicTurn: null,
    turn: null,
    map: createEmptyMap(),
    reminders: [],
  }
  context.draft.activeEncounterId = id
  context.createdIds.push(id)
  recordEvent(context, encounterStartEvent.create({}))
  return requireEncounter(context.draft)
}

/** Adds combatants without initiative and returns their ids. Call `rollMissingInitiatives` afterwards. */
export function addCombatants(context: CommandContext, options: AddCombatantOptions): Id[] {
  const { count = 1, hidden = false, reserve = false } = options
  const encounter = requireEncounter(context.draft)
  const source =
    context.draft.characters[options.characterId] ?? throwUserError('That character is not in the roster.')
  const isInstance = options.isCopy || source.template || count > 1
  if (!isInstance && encounter.combatants[source.id]) throwUserError(`${source.name} is already here.`)
  if (!options.skipsLimitCheck) assertCombatantLimit(encounter.turnOrder.length + count)

  const ids = isInstance ? Array.from({ length: count }, () => context.generateId()) : [source.id]
  if (isInstance)
    for (const id of ids) encounter.instances[id] = { ...cloneCharacter(source, id), template: false }
  const isReturning = !isInstance && source.id in encounter.labels
  if (!isReturning) assignProvisionalLabels(encounter, ids, source.name)
  if (!hidden && !reserve) assignLabelsOnFirstReveal(encounter, ids)
  updatePublicLabels(context.draft, encounter, ids)
  renameInstances(encounter, context.previousState.encounters[encounter.id])
  const groupId = options.grouped && count > 1 ? context.generateId() : null
  const side = options.side
    ? normalizeSide(options.side, Object.values(encounter.combatants))
    : getDefaultSide(source)
  const firstJoinIndex =
    Math.max(0, ...Object.values(encounter.combatants).map(({ joinIndex }) => joinIndex)) + 1
  return ids.map((id, index) => {
    encounter.combatants[id] = {
      id,
      side,
      hidden,
      reserve,
      groupId,
      initiative: null,
      joinIndex: firstJoinIndex + index,
      delayedTurn: null,
    }
    encounter.turnOrder.push(id)
    if (options.firstTurn === 'next round') encounter.lastTurnRound[id] = encounter.round
    transferConditionTimers(context, id)
    recordStatusChange(context, id, reserve ? 'waits' : 'joins')
    return id
  })
}

/** Removes a combatant. If it had the current turn, call `advanceTurn` afterwards. */
export function removeCombatant(context: CommandContext, characterId: Id): void {
  const encounter = requireEncounter(context.draft)
  requireCombatant(encounter, characterId)
  abortTurn(context, characterId)
  const index = encounter.turnOrder.indexOf(characterId)
  reassignExpiryAnchor(
    context,
    characterId,
    encounter.turnOrder.slice(index + 1).find((combatantId) => !encounter.combatants[combatantId]?.reserve) ??
      null,
  )
  recordStatusChange(context, characterId, 'leaves')
  encounter.turnOrder.splice(index, 1)
  delete encounter.combatants[characterId]
  delete encounter.map.positions[characterId]
  // An instance's sheet is kept until the encounter ends: the current turn or a correction may refer to it.
}
