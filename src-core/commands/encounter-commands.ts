import * as z from 'zod'
import { addCombatants, createEncounter } from '../encounter/combatants'
import { expireConditions, transferConditionTimers } from '../encounter/conditions'
import { rollMissingInitiatives } from '../encounter/initiative'
import {
  abortTurn,
  advanceTurn,
  assertTurnComplete,
  beginRound,
  captureHealthSnapshot,
  closeTurn,
  endOffTurnAction,
} from '../encounter/turns'
import { type CommandContext, defineCommand } from '../engine/command-context'
import { recordEvent } from '../engine/record-event'
import { describeDecisions, formatDecision } from '../log/decisions'
import { findEncounterRecord } from '../log/sections'
import { encounterEndEvent } from '../log/shared-events'
import type { Id } from '../model/character'
import { publicTitleSchema } from '../model/encounter'
import type { ChangeRequest } from '../model/event-kind'
import { findTrackSpec, RESET_DELTA } from '../queries/changes'
import { hasHadTurns, isScene } from '../queries/scenes'
import {
  createCharacterRef,
  findCharacter,
  getTrackValue,
  listPresentPlayerCharacters,
  requireCharacter,
  requireEncounter,
} from '../queries/selectors'
import { listIdsWithoutInitiative } from '../queries/turn-order'
import { isLateTurn, listWaitingTurns } from '../queries/waiting-turns'
import { cloneJson } from '../util/clone'
import { throwUserError } from '../util/errors'
import { createNameSchema, idSchema } from '../util/field-schemas'
import { capitalizeWord } from '../util/text'

const encounterNameSchema = createNameSchema('An encounter’s name')

function closeAllTurns(context: CommandContext): void {
  endOffTurnAction(context)
  const encounter = requireEncounter(context.draft)
  if (encounter.turn) closeTurn(context, encounter.turn)
  for (const { id, delayedTurn } of Object.values(requireEncounter(context.draft).combatants))
    if (delayedTurn) abortTurn(context, id)
  for (const { characterId } of listWaitingTurns(context.draft)) abortTurn(context, characterId)
}

/** Discards the encounter's waiting turns. Throws if one has an open action, whose result would be lost. */
function discardWaitingTurns({ draft, engine }: CommandContext, encounterId: Id): void {
  for (const turn of listWaitingTurns(draft).filter(({ wait }) => wait.encounterId === encounterId)) {
    delete draft.waitingTurns?.[turn.wait.id]
    const [decision] = isLateTurn(turn) ? describeDecisions(draft, turn, engine.listPendingDecisions) : []
    if (decision) throwUserError(`${formatDecision(decision)} is awaited. Answer it, or stop waiting, first.`)
  }
}

/** Turns the active scene into a fight. One that had turns before gets new initiatives and a new round. */
function beginTurnOrder(context: CommandContext): void {
  const encounter = requireEncounter(context.draft)
  const { offTurnAction } = context.draft
  if (offTurnAction?.events.length) assertTurnComplete(context, offTurnAction)
  endOffTurnAction(context)
  if (hasHadTurns(encounter)) {
    if (Object.values(encounter.lastTurnRound).includes(encounter.round)) beginRound(context, encounter)
    for (const combatant of Object.values(encounter.combatants)) combatant.initiative = null
  }
  encounter.hasTurnOrder = true
  rollMissingInitiatives(context)
  if (encounter.round > 0 && listIdsWithoutInitiative(encounter).length === 0) advanceTurn(context)
}

/** Returns the change requests that reset encounter-scoped tracks. A scene resets none, so stored points remain after it. */
function listEncounterEndResets(context: CommandContext): Extract<ChangeRequest, { track: string }>[] {
  const encounter = requireEncounter(context.draft)
  if (isScene(encounter)) return []
  return Object.keys(encounter.labels).flatMap((characterId) => {
    const character = encounter.instances[characterId] ? undefined : findCharacter(context.draft, characterId)
    return context.engine.encounterScopedTracks.flatMap((track) =>
      character && !character.template ? [{ characterId, track, delta: RESET_DELTA }] : [],
    )
  })
}

/** Excludes the current round if no combatant has acted in it. */
function countPlayedRounds({ draft, game }: CommandContext): number {
  const { round, turn, turnOrder, lastTurnRound } = requireEncounter(draft)
  const hasActed = (characterId: Id): boolean =>
    characterId === turn?.characterId
      ? turn.events.length > 0
      : lastTurnRound[characterId] === round && !game.getHealth(requireCharacter(draft, characterId)).isDown
  return round > 1 && turn && !turnOrder.some(hasActed) ? round - 1 : round
}

export const encounterCommands = {
  /** Starts an encounter and adds the player characters who are present. */
  'encounter.start': defineCommand(
    'board',
    z.object({ name: encounterNameSchema.optional(), hasTurnOrder: z.boolean().default(true) }),
    (context, input) => {
      const { encounters, completedEncounters } = context.draft
      const encounterNumber = Object.keys(encounters).length + Object.keys(completedEncounters).length + 1
      const label = input.hasTurnOrder ? context.game.encounterLabel : 'scene'
      const title = input.name ?? `${capitalizeWord(label)} ${encounterNumber}`
      createEncounter(context, title, input.hasTurnOrder)
      for (const member of listPresentPlayerCharacters(context.getReadonlyCharacters()))
        addCombatants(context, { characterId: member.id })
      rollMissingInitiatives(context)
      return `Start ${title}`
    },
  ),

  'encounter.rename': defineCommand('board', z.object({ name: encounterNameSchema }), (context, input) => {
    requireEncounter(context.draft).name = input.name
    return `Rename the ${context.game.encounterLabel}`
  }),

  /** Sets `publicTitle` by encounter id. A blank title restores the neutral one. */
  'encounter.setTitles': defineCommand(
    'log',
    z.object({ titles: z.record(idSchema, publicTitleSchema) }),
    (context, { titles }) => {
      for (const [encounterId, title] of Object.entries(titles)) {
        const encounter =
          findEncounterRecord(context.draft, encounterId) ??
          throwUserError('That encounter is no longer in the log.')
        if (title) encounter.publicTitle = title
        else delete encounter.publicTitle
      }
      return 'Set titles for players'
    },
  ),

  'encounter.setTurnOrder': defineCommand(
    'board',
    z.object({ hasTurnOrder: z.boolean() }),
    (context, { hasTurnOrder }) => {
      const encounter = requireEncounter(context.draft)
      if (encounter.hasTurnOrder === hasTurnOrder)
        throwUserError(
          `${encounter.name} already ${hasTurnOrder ? 'has a turn order' : 'runs without turns'}.`,
        )
      if (hasTurnOrder) {
        beginTurnOrder(context)
        return 'Roll initiative'
      }
      encounter.hasTurnOrder = false
      closeAllTurns(context)
      return 'Stop taking turns'
    },
  ),

  /** Makes the paused encounter `id` active, or pauses the active one if `id` is null. */
  'encounter.resume': defineCommand('board', z.object({ id: idSchema.nullable() }), (context, input) => {
    const encounter =
      input.id === null
        ? requireEncounter(context.draft)
        : (context.draft.encounters[input.id] ?? throwUserError('That encounter has ended.'))
    endOffTurnAction(context)
    context.draft.activeEncounterId = input.id
    if (input.id !== null)
      for (const characterId of encounter.turnOrder) transferConditionTimers(context, characterId)
    return `${input.id === null ? 'Pause' : 'Resume'} ${encounter.name}`
  }),

  'encounter.end': defineCommand('board', z.object({}), (context) => {
    const { id, name, publicTitle: title, startedAt, planId, turn } = requireEncounter(context.draft)
    const roundCount = countPlayedRounds(context)
    for (const openTurn of [context.draft.offTurnAction, turn])
      if (openTurn?.events.length) assertTurnComplete(context, openTurn)
    // The current turn is not closed: that would only store points, which the end resets.
    endOffTurnAction(context)
    discardWaitingTurns(context, id)
    expireConditions(context, () => true)
    const changeRequests = listEncounterEndResets(context)
    const visibleResets = changeRequests.filter(
      ({ characterId, track }) =>
        getTrackValue(requireCharacter(context.draft, characterId), track) > 0 &&
        createCharacterRef(context.draft, characterId).isPc,
    )
    const lostResources = [
      ...new Set(visibleResets.flatMap(({ track }) => findTrackSpec(context.game, track)?.amountLabel ?? [])),
    ]
    recordEvent(
      context,
      encounterEndEvent.create(
        { roundCount, healthSnapshot: captureHealthSnapshot(context), lostResources },
        { changeRequests },
      ),
    )
    const { publicLabels } = requireEncounter(context.draft)
    context.draft.completedEncounters[id] = {
      id,
      name,
      startedAt,
      endedAt: context.timestamp,
      roundCount,
      ...(isScene(requireEncounter(context.draft)) && { isScene: true }),
      ...(planId && { planId }),
      ...(title && { publicTitle: title }),
      ...(publicLabels && { publicLabels: cloneJson(publicLabels) }),
    }
    delete context.draft.encounters[id]
    context.draft.activeEncounterId = null
    return `End ${name}`
  }),
}
