import { type Breakdown, sumBreakdown } from '../dice/breakdown'
import type { DiceSpec } from '../dice/roll'
import type { AwaitedRoll, DescribeRoll, RollPrompt } from '../model/awaited-roll'
import type { Campaign } from '../model/campaign'
import type { Character, Id } from '../model/character'
import type { CheckTarget } from '../model/check-rules'
import type { CharacterRef } from '../model/event'
import type { GameDefinition } from '../model/game-definition'
import { throwUserError } from '../util/errors'
import { formatPercent } from '../util/text'
import { createCharacterRef, findCharacter } from './selectors'

export type GroupCheckInputs = CheckTarget & { name: string }

export function throwRollNotAwaited(): never {
  throwUserError('That roll is no longer awaited.')
}

/** Lists the awaited rolls, oldest first. */
export const listAwaitedRolls = ({ awaitedRolls = {} }: Pick<Campaign, 'awaitedRolls'>): AwaitedRoll[] =>
  Object.values(awaitedRolls).sort((first, second) => first.sequence - second.sequence)

/** Finds a roll of `kind` that awaits `characterId`, in `encounterId` if that is given. */
export const findAwaitedRoll = (
  campaign: Pick<Campaign, 'awaitedRolls'>,
  kind: string,
  characterId: Id,
  encounterId?: Id,
): AwaitedRoll | undefined =>
  Object.values(campaign.awaitedRolls ?? {}).find(
    (awaitedRoll) =>
      awaitedRoll.kind === kind &&
      (encounterId === undefined || awaitedRoll.encounterId === encounterId) &&
      awaitedRoll.rollers.some(({ character, roll }) => character.id === characterId && !roll),
  )

/** Unlike `findCharacter`, also finds an instance in the roll's paused encounter. */
export const findRoller = (
  campaign: Campaign,
  { encounterId }: AwaitedRoll,
  characterId: Id,
): Character | undefined =>
  campaign.encounters[encounterId ?? '']?.instances[characterId] ?? campaign.characters[characterId]

/**
 * Returns `characterRef` with its current name. If the roll's encounter is not the active one, a character that is
 * hidden or has a public name in either of them stays so.
 */
export function refreshRollerRef(
  campaign: Campaign,
  { encounterId }: AwaitedRoll,
  characterRef: CharacterRef,
): CharacterRef {
  const { id } = characterRef
  if (!findCharacter(campaign, id)) return characterRef
  const currentRef = createCharacterRef(campaign, id)
  if (encounterId === campaign.activeEncounterId) return currentRef
  return {
    ...currentRef,
    ...characterRef,
    name: currentRef.name,
    hidden: characterRef.hidden || currentRef.hidden,
  }
}

export const formatDiceSpec = ({ count, sides }: DiceSpec): string => `${count > 1 ? count : ''}d${sides}`

/** Formats the instruction for a roll-under check. A secret term in `targetNumber` withholds the odds. */
export const formatCheckPrompt = (dice: DiceSpec, targetNumber: Breakdown, probability: number): string =>
  targetNumber.some(({ secret }) => secret)
    ? `Roll ${formatDiceSpec(dice)}.`
    : `Roll ${formatDiceSpec(dice)}, at or under ${sumBreakdown(targetNumber)}: ${formatPercent(probability)} to succeed.`

/** Adapts `describeRoll` for a record keyed by kind, which passes it only the rolls whose inputs are `Inputs`. */
export const defineRollPrompt =
  <Inputs>(describeRoll: DescribeRoll<Inputs>): DescribeRoll =>
  (awaitedRoll, rollerIndex, source) =>
    describeRoll(awaitedRoll as AwaitedRoll<Inputs>, rollerIndex, source)

const describeGroupCheck: DescribeRoll<GroupCheckInputs> = ({ inputs }, _, { game: { checks } }) => ({
  label: `${inputs.name} check`,
  dice: checks.dice,
  text: formatCheckPrompt(checks.dice, inputs.targetNumber, checks.computeProbability(inputs)),
})

const describeInitiative: DescribeRoll<null> = (awaitedRoll, rollerIndex, { game, campaign }) => {
  const character = findRoller(campaign, awaitedRoll, awaitedRoll.rollers[rollerIndex]?.character.id ?? '')
  const {
    dice,
    stat = 0,
    statName,
  } = (character && game.getInitiativeSpec(character, campaign.rulings)) ?? {}
  if (!dice) throw new Error(`The awaited initiative ${awaitedRoll.id} has no roller or no dice.`)
  const rangeText = `${stat + dice.count} to ${stat + dice.count * dice.sides}`
  return {
    label: 'initiative',
    dice,
    text: `Roll ${formatDiceSpec(dice)}, plus ${stat} ${statName}: ${rangeText}.`,
  }
}

export function describeRollPrompt(
  game: GameDefinition,
  campaign: Campaign,
  awaitedRoll: AwaitedRoll,
  rollerIndex: number,
): RollPrompt {
  const rollPrompts: Record<string, DescribeRoll> = {
    groupCheck: defineRollPrompt(describeGroupCheck),
    initiative: defineRollPrompt(describeInitiative),
    ...game.rollPrompts,
  }
  const describeRoll = rollPrompts[awaitedRoll.kind]
  if (!describeRoll) throw new Error(`The awaited roll kind "${awaitedRoll.kind}" has no prompt.`)
  return describeRoll(awaitedRoll, rollerIndex, { game, campaign })
}
