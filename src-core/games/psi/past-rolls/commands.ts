import * as z from 'zod'
import { eventRefSchema, requireEvent } from '../../../commands/event-override-commands'
import { createCommandFactory } from '../../../engine/command-context'
import { recordEvent } from '../../../engine/record-event'
import {
  type CorrectedAmount,
  getChangeAmount,
  isInCurrentTurn,
  listCorrectableChanges,
} from '../../../log/correction'
import { isPublic } from '../../../log/projection'
import { correctionEvent } from '../../../log/shared-events'
import type { LogEvent } from '../../../model/event'
import { createCharacterRef } from '../../../queries/selectors'
import { throwUserError } from '../../../util/errors'
import { createIntegerSchema, manualRollSchema } from '../../../util/field-schemas'
import { replaceAfterEffectDice } from '../commands/after-effects'
import { ATTACK_ROLL_LABELS, attackEvent } from '../events/attack-event'
import { afterEffectsEvent, burnEvent } from '../events/power-events'
import type { PsiEventData } from '../events/schemas'
import { setRoll } from '../turn/lifecycle'
import { getPassiveAndEffectRolls, getPendingInput, getSidePart } from '../turn/resolve'
import type { PsiContext, PsiTypes } from '../types'
import { getPartSide, replaceRollDice, setBurnCount, setRollOverride } from './edit-inputs'
import { findRollOutcome, listEditableRolls, toPsiEvent } from './editable-rolls'
import { getActionData, recomputePastAction } from './recompute'

const defineCommand = createCommandFactory<PsiTypes>()

function requirePastEvent(context: PsiContext, reference: z.infer<typeof eventRefSchema>): LogEvent {
  const event = requireEvent(context, reference)
  return isInCurrentTurn(context.draft, event)
    ? throwUserError('Until its turn ends, change it on the board.')
    : event
}

function changePastBurn(context: PsiContext, event: LogEvent, burnCount: number): void {
  if (!['focus', 'level', 'burn'].includes(event.kind))
    throwUserError('That entry is not a psi roll or a burn.')
  recomputePastAction(context, event, (action) => {
    if (action.kind === 'use') setBurnCount(action, getActionData(event).part, burnCount)
  })
}

/** Handles `log.correct` for a burn, whose count is an input of its action. Returns false for any other event. */
export function correctBurnEvent(
  context: PsiContext,
  event: LogEvent,
  correctedAmounts: readonly CorrectedAmount[],
): boolean {
  const changes = listCorrectableChanges(context.game, context.draft, event)
  if (event.kind !== burnEvent.kind || changes.length === 0 || changes.length !== correctedAmounts.length)
    return false
  const changedAmounts = new Set(
    changes.flatMap((change, index) => {
      const { characterId, amount } =
        correctedAmounts[index] ?? throwUserError(`Amount ${index + 1} is missing.`)
      if (characterId !== change.character.id)
        throwUserError(`A burn belongs to ${change.character.name}’s roll, and cannot be moved.`)
      return amount === getChangeAmount(change) ? [] : amount
    }),
  )
  const [burnCount = throwUserError('Change the Psi burned first.')] = changedAmounts
  if (changedAmounts.size > 1)
    throwUserError('Each point burned owes one check, so the two amounts must be equal.')
  changePastBurn(context, event, burnCount)
  const { character } = event.data as PsiEventData['burn']
  const data = { eventId: event.id, round: event.round, subject: { character, kind: burnEvent.label } }
  const secret = !isPublic(event, context.draft.eventOverrides[event.id])
  recordEvent(
    context,
    correctionEvent.create(data, { participants: [createCharacterRef(context.draft, character.id)], secret }),
  )
  return true
}

/** Commands that edit a roll after its turn has ended. */
export const pastRollCommands = {
  /** Overrides the roll with the opposite result, or clears an existing override. */
  'psi.overrule': defineCommand('board', eventRefSchema, (context, input) => {
    const event = requirePastEvent(context, input)
    const { isDieSuccess, override } =
      findRollOutcome(event) ?? throwUserError('That entry is not a roll that can be overridden.')
    recomputePastAction(context, event, (action) =>
      setRollOverride(action, getActionData(event).part, override === null ? !isDieSuccess : null),
    )
    return `Override ${event.participants[0]?.name}’s roll`
  }),

  'psi.retype': defineCommand(
    'board',
    eventRefSchema.extend({ dice: manualRollSchema.unwrap() }),
    (context, input) => {
      const event = requirePastEvent(context, input)
      if (listEditableRolls(event).length === 0) throwUserError('That entry has no die that can be retyped.')
      if (event.kind === afterEffectsEvent.kind) replaceAfterEffectDice(context, event, input.dice)
      else
        recomputePastAction(context, event, (action) =>
          replaceRollDice(context, action, getActionData(event).part, input.dice),
        )
      return `Retype ${event.participants[0]?.name}’s die`
    },
  ),

  /** Retypes one of an attack's rolls, or sets one that an edit has made necessary. */
  'psi.setAttackRoll': defineCommand(
    'board',
    eventRefSchema.extend({ rollName: z.enum(['first', 'second', 'damage']), dice: manualRollSchema }),
    (context, { rollName, dice, ...eventRef }) => {
      const event = requirePastEvent(context, eventRef)
      if (event.kind !== attackEvent.kind) throwUserError('That entry is not an attack.')
      recomputePastAction(context, event, (action) => {
        if (getPendingInput(action) === rollName) setRoll(context, action, rollName, dice)
        else replaceRollDice(context, action, rollName, dice ?? throwUserError('Type the dice.', 'dice'))
      })
      return `Change the ${ATTACK_ROLL_LABELS[rollName]} roll of ${event.participants[0]?.name}’s attack`
    },
  ),

  'psi.changeBurn': defineCommand(
    'board',
    eventRefSchema.extend({ burnCount: createIntegerSchema('The points to burn', 0, 999) }),
    (context, input) => {
      const event = requirePastEvent(context, input)
      changePastBurn(context, event, input.burnCount)
      return `Change ${event.participants[0]?.name}’s burn`
    },
  ),

  /** Sets the missing level roll of a focus that succeeds after an edit. */
  'psi.rollLateLevel': defineCommand(
    'board',
    eventRefSchema.extend({ dice: manualRollSchema }),
    (context, input) => {
      const event = requirePastEvent(context, input)
      const { kind, data } = toPsiEvent(event)
      if (kind !== 'focus' || !data.isLevelOwed) return throwUserError('That entry is owed no level roll.')
      recomputePastAction(context, event, (action) => setRoll(context, action, 'level', input.dice))
      return `Roll ${data.character.name}’s level die`
    },
  ),

  /** Sets the missing effect die of a roll that succeeds after an edit. `dealsDamage` applies it to the other side. */
  'psi.rollLateEffectDie': defineCommand(
    'board',
    eventRefSchema.extend({ dice: manualRollSchema, dealsDamage: z.boolean().default(false) }),
    (context, input) => {
      const event = requirePastEvent(context, input)
      const { kind, data } = toPsiEvent(event)
      if (kind !== 'skill' || !data.isDieOwed) return throwUserError('That entry is owed no effect die.')
      const side = getPartSide(data.part)
      recomputePastAction(context, event, (action) => {
        const passiveAndEffectRolls = action.kind === 'skill' && getPassiveAndEffectRolls(action, side)
        if (passiveAndEffectRolls)
          Object.assign(passiveAndEffectRolls, { usesEffectDie: true, dealsDamage: input.dealsDamage })
        setRoll(context, action, getSidePart(side, 'effect'), input.dice)
      })
      return `Roll ${data.character.name}’s effect die`
    },
  ),
}
