import { createManualRoll, formatRoll, parseFaces, type Roll, rollDice } from '../../../dice/roll'
import { applyChangeRequests, revertChanges } from '../../../engine/apply-changes'
import { type AwaitedRollKind, beginAwaitedRoll } from '../../../engine/awaited-rolls'
import { recordEvent, replaceEventData } from '../../../engine/record-event'
import type { Id } from '../../../model/character'
import type { LogEvent } from '../../../model/event'
import type { ChangeRequest } from '../../../model/event-kind'
import { findAwaitedRoll, findRoller } from '../../../queries/awaited-rolls'
import { createCondition, createConditionKind } from '../../../queries/durations'
import {
  createCharacterRef,
  getDisplayName,
  getTrackValue,
  requireCharacter,
} from '../../../queries/selectors'
import { cloneJson } from '../../../util/clone'
import { catchUserError, throwUserError } from '../../../util/errors'
import { D20 } from '../constants'
import { afterEffectsEvent } from '../events/power-events'
import { type PsiEventData, psiEventSchemas } from '../events/schemas'
import { listOwedCheckGroups } from '../owed-checks'
import {
  AFTER_EFFECT_LABELS,
  type AfterEffect,
  countHealthChecks,
  type HealthChecks,
  resolveAfterEffect,
} from '../rules/after-effects'
import type { PsiContext, PsiTypes, Psychic } from '../types'

/** Returns the condition changes for `state`. Stunned replaces dazed; dazed never replaces stunned. */
function getAfterEffectChanges(
  context: PsiContext,
  psychic: Psychic,
  state: AfterEffect,
  secret: boolean,
): ChangeRequest[] {
  if (state !== 'dazed' && state !== 'stunned') return []
  const { id: characterId } = psychic
  const currentConditions = cloneJson(Object.values(psychic.conditions))
  if (state === 'dazed' && currentConditions.some(({ ruleId }) => ruleId === 'stunned')) return []
  const kind = {
    ...createConditionKind(AFTER_EFFECT_LABELS[state]),
    modifier: context.draft.rulings[state],
  }
  const condition = createCondition(kind, {
    id: context.generateId(),
    encounter: null,
    bearerId: characterId,
    secret,
  })
  const replacedConditions = currentConditions.filter(
    ({ ruleId }) => state === 'stunned' && ruleId === 'dazed',
  )
  return [
    ...replacedConditions.map((condition) => ({ characterId, condition, gained: false })),
    { characterId, condition: { ...condition, ruleId: state }, gained: true },
  ]
}

/** Parses `count` separate faces. A total is rejected, because each die is a check of its own. */
const parseCheckRoll = (manualRoll: string, count: number): Roll =>
  createManualRoll(parseFaces(manualRoll), { ...D20, count })

export const afterEffectsRollKind: AwaitedRollKind<HealthChecks, PsiTypes> = {
  kind: afterEffectsEvent.kind,
  inputsSchema: psiEventSchemas.aftermath.pick({ health: true, groupSizes: true, naturalsRule: true }),
  parseManualRoll: (manualRoll, { count }) => parseCheckRoll(manualRoll, count),
  isObsolete: ({ draft }, awaitedRoll) =>
    awaitedRoll.rollers.some(({ character }) => {
      const psychic = findRoller(draft, awaitedRoll, character.id)
      return !psychic || getTrackValue(psychic, 'owed') < countHealthChecks(awaitedRoll.inputs)
    }),
  resolveRoll(context, [{ character, roll }], checks) {
    const psychic = requireCharacter(context.draft, character.id)
    const state = resolveAfterEffect(checks, roll.faces)
    const secret = psychic.sheet.unaware || context.secret
    const changeRequests = [
      { characterId: character.id, track: 'owed', delta: -roll.count },
      ...getAfterEffectChanges(context, psychic, state, secret),
    ]
    recordEvent(
      context,
      afterEffectsEvent.create(
        { character, roll, ...checks, groupSizes: [...checks.groupSizes], state },
        { participants: [character], changeRequests, secret },
      ),
    )
  },
}

/** Returns all Health checks that `characterId` owes. Throws if there are none, or if some are already awaited. */
function requireOwedChecks({ draft }: PsiContext, characterId: Id): HealthChecks {
  const psychic = requireCharacter(draft, characterId)
  const name = getDisplayName(draft, characterId)
  if (getTrackValue(psychic, 'owed') === 0) throwUserError(`${name} owes no checks.`)
  if (findAwaitedRoll(draft, afterEffectsRollKind.kind, characterId))
    throwUserError(`${name}’s after-effects are awaited. Answer them, or stop waiting, first.`)
  return {
    health: psychic.sheet.health,
    groupSizes: listOwedCheckGroups(draft, psychic),
    naturalsRule: draft.rulings.naturals,
  }
}

/** Resolves all Health checks that `characterId` owes, from `manualRoll`, or from rolled dice if it is null. */
export function rollAfterEffects(context: PsiContext, characterId: Id, manualRoll: string | null): void {
  const checks = requireOwedChecks(context, characterId)
  const character = createCharacterRef(context.draft, characterId)
  const count = countHealthChecks(checks)
  const rollResult = catchUserError(() =>
    manualRoll === null ? rollDice(context.rollDie, { ...D20, count }) : parseCheckRoll(manualRoll, count),
  )
  if (!rollResult.ok) throwUserError(`${character.name}: ${rollResult.message}`, characterId)
  afterEffectsRollKind.resolveRoll(context, [{ character, roll: rollResult.value }], checks)
}

/** Awaits the dice of the Health checks that `characterId` owes now. A later burn owes separate checks. */
export function awaitAfterEffects(context: PsiContext, characterId: Id): void {
  const checks = requireOwedChecks(context, characterId)
  const rollers = [{ character: createCharacterRef(context.draft, characterId), roll: null }]
  const { unaware } = requireCharacter(context.draft, characterId).sheet
  beginAwaitedRoll(context, afterEffectsRollKind, rollers, checks, unaware)
}

/** True if any log section has a later event with the same kind and first participant. */
function hasLaterEventOfKind(
  { draft, listEvents }: PsiContext,
  { kind, timestamp, sequence, participants: [character] }: LogEvent,
): boolean {
  const laterEncounters = Object.values(draft.completedEncounters).filter(
    ({ endedAt }) => endedAt >= timestamp,
  )
  return [null, ...Object.keys(draft.encounters), ...laterEncounters.map(({ id }) => id)].some(
    (encounterId) =>
      listEvents(encounterId).some(
        (event) =>
          event.kind === kind && event.sequence > sequence && event.participants[0]?.id === character?.id,
      ),
  )
}

/** Replaces the dice of a character's latest after-effects `event`, and its condition unless that has ended. */
export function replaceAfterEffectDice(context: PsiContext, event: LogEvent, manualRoll: string): void {
  const previousData = event.data as PsiEventData['aftermath']
  const roll = parseCheckRoll(manualRoll, previousData.roll.count)
  if (hasLaterEventOfKind(context, event))
    throwUserError(
      `${previousData.character.name} has rolled after-effects since. Change the condition on the sheet.`,
    )
  const psychic = requireCharacter(context.draft, previousData.character.id)
  const state = resolveAfterEffect(previousData, roll.faces)
  const conditionChanges = event.changes.filter((change) => 'condition' in change)
  const hasRecovered = conditionChanges.some(
    ({ condition, gained }) => gained && !psychic.conditions[condition.id],
  )
  let { changes } = event
  if (state !== previousData.state && !hasRecovered) {
    revertChanges(context, conditionChanges)
    const changeRequests = getAfterEffectChanges(
      context,
      psychic,
      state,
      event.audience === 'gm' && !event.hasPublicEffects,
    )
    changes = [
      ...changes.filter((change) => 'track' in change),
      ...applyChangeRequests(context, changeRequests),
    ]
  }
  replaceEventData(
    context,
    event,
    {
      ...previousData,
      roll,
      state,
      previousFaces: previousData.previousFaces ?? formatRoll(previousData.roll),
    },
    changes,
  )
}
