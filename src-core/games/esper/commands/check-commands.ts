import * as z from 'zod'
import { eventRefSchema, requireEvent } from '../../../commands/event-override-commands'
import { parseOrRollDice } from '../../../dice/roll'
import { type AwaitedRollKind, resolveOrAwaitRoll } from '../../../engine/awaited-rolls'
import { createCommandFactory } from '../../../engine/command-context'
import { recordEvent, replaceEventData } from '../../../engine/record-event'
import { createCharacterRef, requireCharacter } from '../../../queries/selectors'
import { throwUserError } from '../../../util/errors'
import { createIntegerSchema, idSchema, manualRollSchema, modifierSchema } from '../../../util/field-schemas'
import { STATS } from '../constants'
import {
  type CheckAttempt,
  checkEvent,
  type CheckEventData,
  type CheckInputs,
  computeCheckTarget,
  isFirstWinner,
} from '../events/checks'
import { eventSchemas } from '../events/schemas'
import { CHECK_DICE } from '../rules/check'
import type { EsperTypes } from '../types'

const defineCommand = createCommandFactory<EsperTypes>()

const checkInputSchema = z.object({
  characterId: idSchema,
  stat: z.enum(STATS),
  skillIndex: createIntegerSchema('The skill', 0, 999).nullable().default(null),
  modifier: modifierSchema.default(0),
  dice: manualRollSchema,
  isAwaited: z.boolean().default(false),
})

export const checkRollKind: AwaitedRollKind<CheckInputs, EsperTypes> = {
  kind: checkEvent.kind,
  inputsSchema: z.object({
    targets: z
      .array(eventSchemas.check.shape.first.pick({ name: true, targetNumber: true }))
      .min(1)
      .max(2),
    tieWinner: eventSchemas.check.shape.tieWinner,
  }),
  resolveRoll(context, rollers, { targets, tieWinner }) {
    const [first, second = null] = rollers.map((roller, index) => ({ ...roller, ...targets[index] })) as [
      CheckAttempt,
      CheckAttempt?,
    ]
    const participants = rollers.map(({ character }) => character)
    const event = checkEvent.create({ first, second, tieWinner, successOverride: null }, { participants })
    context.createdIds.push(recordEvent(context, event).id)
  },
}

export const checkCommands = {
  'esper.check': defineCommand(
    'board',
    checkInputSchema.extend({ opponent: checkInputSchema.optional() }),
    (context, input) => {
      if (input.opponent?.characterId === input.characterId)
        throwUserError('An opposed check takes two characters.')
      const { draft, rollDie } = context
      const requests = input.opponent ? [input, input.opponent] : [input]
      const targets = requests.map((request) =>
        computeCheckTarget(requireCharacter(draft, request.characterId), request),
      )
      const rollers = requests.map(({ characterId, dice, isAwaited }) => ({
        character: createCharacterRef(draft, characterId),
        roll: isAwaited ? null : parseOrRollDice(rollDie, dice, CHECK_DICE),
      }))
      resolveOrAwaitRoll(context, checkRollKind, rollers, { targets, tieWinner: draft.rulings.ties })
      return `Check ${rollers[0]?.character.name}’s ${targets[0]?.name}`
    },
  ),

  /** Inverts a check's result, or removes that override if it has one. */
  'esper.overrule': defineCommand('board', eventRefSchema, (context, input) => {
    const event = requireEvent(context, input)
    if (event.kind !== checkEvent.kind) throwUserError('That entry is not a check.')
    const data = event.data as CheckEventData
    replaceEventData(context, event, {
      ...data,
      successOverride: data.successOverride === null ? !isFirstWinner(data) : null,
    })
    return `Overrule ${data.first.character.name}’s check`
  }),
}
