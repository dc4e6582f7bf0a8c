import * as z from 'zod'
import { parseOrRollDice } from '../dice/roll'
import { type AwaitedRollKind, beginAwaitedRoll } from '../engine/awaited-rolls'
import { type CommandContext, defineCommand } from '../engine/command-context'
import { recordEvent, replaceEventData } from '../engine/record-event'
import { type GroupCheckData, groupCheckEvent } from '../log/group-check-event'
import type { GroupCheckInputs } from '../queries/awaited-rolls'
import { findSkillIndex, formatCheckName } from '../queries/checks'
import { createCharacterRef, requireCharacter } from '../queries/selectors'
import { catchUserError, throwUserError } from '../util/errors'
import {
  breakdownSchema,
  createIntegerSchema,
  createStringSchema,
  idSchema,
  manualRollSchema,
  modifierSchema,
} from '../util/field-schemas'
import { formatList } from '../util/text'
import { eventRefSchema, requireEvent } from './event-override-commands'

const groupCheckSchema = z.object({
  skillName: createStringSchema('A skill’s name').trim().default(''),
  stat: z.string(),
  modifier: modifierSchema.default(0),
  multiple: createIntegerSchema('The multiple', 1, 5).optional(),
  rollers: z
    .array(z.object({ characterId: idSchema, dice: manualRollSchema, isAwaited: z.boolean().default(false) }))
    .min(1, 'Choose who rolls.')
    .max(500, 'A group check takes 500 characters at most.'),
})

function recordGroupCheck(context: CommandContext, data: GroupCheckData, secret: boolean): void {
  const participants = data.attempts.map(({ character }) => character)
  context.createdIds.push(recordEvent(context, groupCheckEvent.create(data, { participants, secret })).id)
}

export const groupCheckRollKind: AwaitedRollKind<GroupCheckInputs> = {
  kind: groupCheckEvent.kind,
  inputsSchema: z.object({
    name: z.string(),
    targetNumber: breakdownSchema,
    naturalsRule: z.string().optional(),
  }),
  resolveRoll: (context, [roller], { name, ...checkTarget }) =>
    recordGroupCheck(context, { name, attempts: [{ ...roller, ...checkTarget }] }, false),
}

export const groupCheckCommands = {
  /** Logs the rolled attempts as one entry. Each awaited one gets its own, so that no result waits for another player. */
  'check.rollGroup': defineCommand('board', groupCheckSchema, (context, { rollers, ...check }) => {
    const { draft, engine, rollDie } = context
    const rules = engine.game.checks
    if (!rules.stats.includes(check.stat))
      throwUserError(
        `“${check.stat}” is not a stat of this game, which has ${formatList([...rules.stats])}.`,
        'stat',
      )
    if (new Set(rollers.map(({ characterId }) => characterId)).size < rollers.length)
      throwUserError('Each character rolls once in a group check.')
    const attempts = rollers.map(({ characterId, dice, isAwaited }) => {
      const [character, characterRef] = [
        requireCharacter(draft, characterId),
        createCharacterRef(draft, characterId),
      ]
      const roll = catchUserError(() => (isAwaited ? null : parseOrRollDice(rollDie, dice, rules.dice)))
      return {
        character: characterRef,
        roll: roll.ok ? roll.value : throwUserError(`${characterRef.name}: ${roll.message}`, 'dice'),
        ...rules.computeTarget(draft, character, check, findSkillIndex(rules, character, check.skillName)),
      }
    })
    const name = formatCheckName(check)
    // One secret roll makes the whole entry secret: a name missing from it would identify that character.
    const secret = attempts.some(({ isSecret }) => isSecret)
    const rolledAttempts = attempts.flatMap(({ roll, ...attempt }) => (roll ? { ...attempt, roll } : []))
    if (rolledAttempts.length > 0) recordGroupCheck(context, { name, attempts: rolledAttempts }, secret)
    for (const { character, roll, ...checkTarget } of attempts)
      if (!roll)
        beginAwaitedRoll(context, groupCheckRollKind, [{ character, roll }], { name, ...checkTarget }, secret)
    return `Check ${name}`
  }),

  /** Inverts one character's result in a group check, or removes that override if it has one. */
  'check.overrule': defineCommand(
    'board',
    eventRefSchema.extend({ characterId: idSchema }),
    (context, input) => {
      const event = requireEvent(context, input)
      if (event.kind !== groupCheckEvent.kind) throwUserError('That entry is not a group check.')
      const data = event.data as GroupCheckData
      const overruledAttempt =
        data.attempts.find(({ character }) => character.id === input.characterId) ??
        throwUserError('That character did not roll in this check.')
      const attempts = data.attempts.map((attempt) =>
        attempt === overruledAttempt
          ? { ...attempt, isOverruled: attempt.isOverruled ? undefined : true }
          : attempt,
      )
      replaceEventData(context, event, { ...data, attempts })
      return `Overrule ${overruledAttempt.character.name}’s check`
    },
  ),
}
