import * as z from 'zod'
import { createCommandFactory } from '../../../engine/command-context'
import { requireCharacter } from '../../../queries/selectors'
import { throwUserError } from '../../../util/errors'
import { createIntegerSchema } from '../../../util/field-schemas'
import { assertHasPsi } from '../rules/burning'
import { isSuccess } from '../rules/skill'
import { getCurrentPsi } from '../rules/state'
import { actionRefSchema, requireActionOfKind } from '../turn/actions'
import { getPowerFocusTarget, requirePower } from '../turn/build-action'
import { updateTurn } from '../turn/lifecycle'
import { CONTEST_SIDES, getPassiveAndEffectRolls, resolveSkillAction } from '../turn/resolve'
import type { PassiveAndEffectRolls, PsiTurnState } from '../turn/schema'
import type { PsiTypes } from '../types'

const defineCommand = createCommandFactory<PsiTypes>()
const sideRefSchema = actionRefSchema.extend({ side: z.enum(CONTEST_SIDES).default('first') })
const throwUnopposedError = (): never => throwUserError('Nobody opposes that roll.')

const requirePassiveAndEffectRolls = (
  turnState: PsiTurnState,
  { actionId, side }: z.infer<typeof sideRefSchema>,
): PassiveAndEffectRolls =>
  getPassiveAndEffectRolls(requireActionOfKind('skill', turnState, actionId), side) ?? throwUnopposedError()

/** Commands that either side of a skill action can use after its skill roll. */
export const skillCommands = {
  'psi.throwIn': defineCommand('board', sideRefSchema.extend({ throwsIn: z.boolean() }), (context, input) => {
    updateTurn(
      context,
      (turnState) =>
        ((
          requireActionOfKind('skill', turnState, input.actionId)[input.side] ?? throwUnopposedError()
        ).throwsIn = input.throwsIn),
    )
    return input.throwsIn ? 'Throw in control' : 'Take control back'
  }),

  /** Adds a passive psi roll with the power `powerIndex`, or removes it if `powerIndex` is null. */
  'psi.setPassivePower': defineCommand(
    'board',
    sideRefSchema.extend({ powerIndex: createIntegerSchema('The power', 0, 999).nullable() }),
    (context, input) => {
      updateTurn(context, (turnState) => {
        const [action, passiveAndEffectRolls] = [
          requireActionOfKind('skill', turnState, input.actionId),
          requirePassiveAndEffectRolls(turnState, input),
        ]
        if (input.powerIndex === null) return void (passiveAndEffectRolls.passive = null)
        const { result, finalResult } = resolveSkillAction(action)[input.side] ?? {}
        if (
          action[input.side]?.attributeNaturalsRule ||
          ![result, finalResult].every((skillResult) => skillResult && isSuccess(skillResult))
        )
          throwUserError('A passive psi roll follows a successful skill roll.')
        const psychic = requireCharacter(
          context.draft,
          (action[input.side] ?? throwUnopposedError()).character.id,
        )
        assertHasPsi(getCurrentPsi(psychic))
        const power = requirePower(psychic, input.powerIndex)
        const secret = psychic.sheet.unaware || context.secret
        passiveAndEffectRolls.passive = {
          power: power.name,
          chance: getPowerFocusTarget(psychic, power),
          roll: passiveAndEffectRolls.passive?.roll ?? null,
          secret,
        }
      })
      return `${input.powerIndex === null ? 'Drop' : 'Add'} passive psi`
    },
  ),

  'psi.setEffectDie': defineCommand(
    'board',
    sideRefSchema.extend({ usesEffectDie: z.boolean() }),
    (context, input) => {
      updateTurn(
        context,
        (turnState) => (requirePassiveAndEffectRolls(turnState, input).usesEffectDie = input.usesEffectDie),
      )
      return `${input.usesEffectDie ? 'Add' : 'Drop'} an effect die`
    },
  ),

  /** Sets whether the side's effect die is applied as damage to the contest's loser. */
  'psi.setDealsDamage': defineCommand(
    'board',
    sideRefSchema.extend({ dealsDamage: z.boolean() }),
    (context, input) => {
      updateTurn(
        context,
        (turnState) => (requirePassiveAndEffectRolls(turnState, input).dealsDamage = input.dealsDamage),
      )
      return input.dealsDamage ? 'Deal damage' : 'Take damage back'
    },
  ),
}
