import type { DiceSpec } from '../dice/roll'
import type { AwaitedRoll } from '../model/awaited-roll'
import type { Campaign } from '../model/campaign'
import type { Id } from '../model/character'
import type { Decision, ListPendingDecisions } from '../model/decision'
import type { Turn } from '../model/encounter'
import type { CharacterRef } from '../model/event'
import type { GameDefinition } from '../model/game-definition'
import { describeRollPrompt, listAwaitedRolls, refreshRollerRef } from '../queries/awaited-rolls'
import { createCharacterRef, findCharacter, getActiveEncounter, requireCharacter } from '../queries/selectors'
import { listIdsToPromptForInitiative } from '../queries/turn-order'
import { listWaitingTurns } from '../queries/waiting-turns'
import { isolateRightToLeft } from '../util/text'
import { isPublicAndUnedited } from './projection'

export interface AwaitedDecision extends Decision {
  /** True if a post may state it, which it does without a hidden `opponent`. */
  isPublic: boolean
  /** The character whose private entry it belongs to. */
  recipientId: Id | undefined
}

/** Lists the decisions of `turn` with current names, and who may read each. */
export function describeDecisions(
  campaign: Campaign,
  turn: Turn,
  listPendingDecisions: ListPendingDecisions,
): AwaitedDecision[] {
  const isOnBoard = !turn.wait || turn.wait.encounterId === campaign.activeEncounterId
  const refreshRef = (characterRef: CharacterRef): CharacterRef =>
    isOnBoard && findCharacter(campaign, characterRef.id)
      ? createCharacterRef(campaign, characterRef.id)
      : characterRef
  return listPendingDecisions(campaign, turn).map((decision) => {
    const { actionId, isSecret } = decision
    const character = refreshRef(decision.character)
    const opponent = decision.opponent && refreshRef(decision.opponent)
    const actionEvents = turn.events.flatMap(({ key, event }) =>
      actionId !== null && key.startsWith(actionId) ? event : [],
    )
    // An area attack has one event for each target.
    const event = actionEvents.find(({ participants }) => participants.some(({ id }) => id === character.id))
    const eventOverride = event && campaign.eventOverrides[event.id]
    // A hidden opponent alone makes the event GM-only. The decision is then stated without the opponent.
    const isHiddenByOpponent =
      opponent?.hidden &&
      event?.hasPublicEffects &&
      (eventOverride?.audience ?? eventOverride?.publicText) === undefined
    const isActionPublic =
      !isSecret && (!event || isHiddenByOpponent || isPublicAndUnedited(event, eventOverride))
    return {
      ...decision,
      character,
      opponent,
      isPublic: isActionPublic && character.isPc && !character.hidden,
      recipientId: eventOverride?.recipient?.id,
    }
  })
}

export interface RollDecision extends AwaitedDecision {
  dice: DiceSpec
}

/** Lists a decision for each roller of `awaitedRoll` who has yet to roll. */
export function describeRollDecisions(
  game: GameDefinition,
  campaign: Campaign,
  awaitedRoll: AwaitedRoll,
): RollDecision[] {
  const { rollers, isSecret } = awaitedRoll
  const characterRefs = rollers.map(({ character }) => refreshRollerRef(campaign, awaitedRoll, character))
  return characterRefs.flatMap((character, rollerIndex) => {
    if (rollers[rollerIndex]?.roll) return []
    const { label, dice, text } = describeRollPrompt(game, campaign, awaitedRoll, rollerIndex)
    return {
      character,
      opponent: characterRefs.find(({ id }) => id !== character.id),
      actionId: null,
      label,
      dice,
      choices: [text],
      isSecret,
      isPublic: !isSecret && character.isPc && !character.hidden,
      recipientId: undefined,
    }
  })
}

/** Lists the initiative dice that the board asks for, which are not yet awaited rolls. */
function listMissingInitiativeDecisions(game: GameDefinition, campaign: Campaign): RollDecision[] {
  const encounter = getActiveEncounter(campaign)
  if (!encounter) return []
  return listIdsToPromptForInitiative(campaign, encounter)
    .filter((id) => game.getInitiativeSpec(requireCharacter(campaign, id), campaign.rulings).dice)
    .flatMap((id) =>
      describeRollDecisions(game, campaign, {
        id,
        kind: 'initiative',
        startedAt: encounter.startedAt,
        encounterId: encounter.id,
        round: encounter.round,
        sequence: campaign.eventCount,
        isSecret: false,
        rollers: [{ character: createCharacterRef(campaign, id), roll: null }],
        inputs: null,
      }),
    )
}

/** Lists the decisions of the awaited rolls and waiting turns, and then the required ones on the board. */
export function listAwaitedDecisions(
  campaign: Campaign,
  { game, listPendingDecisions }: { game: GameDefinition; listPendingDecisions: ListPendingDecisions },
): AwaitedDecision[] {
  const boardTurns = [campaign.offTurnAction, getActiveEncounter(campaign)?.turn].flatMap(
    (turn) => turn ?? [],
  )
  return [
    ...listAwaitedRolls(campaign).flatMap((awaitedRoll) =>
      describeRollDecisions(game, campaign, awaitedRoll),
    ),
    ...listWaitingTurns(campaign).flatMap((turn) => describeDecisions(campaign, turn, listPendingDecisions)),
    ...listMissingInitiativeDecisions(game, campaign),
    ...boardTurns
      .flatMap((turn) => describeDecisions(campaign, turn, listPendingDecisions))
      .filter(({ isOptional }) => !isOptional),
  ]
}

/** Formats a decision's subject, such as `Rin’s dodge against Goro`. */
export const formatDecision = ({ character, label, opponent }: Decision): string =>
  `${isolateRightToLeft(character.name)}’s ${label}${opponent ? ` against ${isolateRightToLeft(opponent.name)}` : ''}`
