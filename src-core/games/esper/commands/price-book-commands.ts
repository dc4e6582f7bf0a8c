import * as z from 'zod'
import { createCommandFactory } from '../../../engine/command-context'
import { createCharacterRef, requireCharacter } from '../../../queries/selectors'
import { throwUserError } from '../../../util/errors'
import { idSchema } from '../../../util/field-schemas'
import { POWER_CATEGORIES } from '../constants'
import { canAllowAgain, getEffectRestriction, priceAndValidateBuild } from '../price-book/builds'
import { EMPTY_EFFECT } from '../price-book/default-effects'
import { resolveEffectScope } from '../price-book/power-ids'
import { createAttackNotices, formatSavedAttackRef, listSavedAttacks } from '../price-book/repricing'
import {
  addEffectForPower,
  PRICING_KEYS,
  recordRuling,
  reportAffectedAttacks,
  validateCondition,
} from '../price-book/rule-on-effect'
import { type Effect, effectSchema, powerTableSchema } from '../price-book/schema'
import { savedAttackSchema } from '../sheet'
import { updateTurn } from '../turn/update-turn'
import type { EsperContext, EsperTypes } from '../types'

const defineCommand = createCommandFactory<EsperTypes>()

const effectFieldsSchema = effectSchema.omit({ id: true, powerId: true, ruledAt: true }).partial()

const requireEffect = (context: EsperContext, id: string): Effect =>
  context.draft.gameData.effects[id] ?? throwUserError('That effect is no longer in the book.')

export const priceBookCommands = {
  /** Creates an effect. With `id`, updates the given fields of that effect. */
  'esper.saveEffect': defineCommand(
    'powers',
    effectFieldsSchema.extend({ id: idSchema.optional() }),
    (context, input) => {
      const previousEffect = input.id === undefined ? null : requireEffect(context, input.id)
      const updatedEffect: Effect = {
        ...(previousEffect ?? EMPTY_EFFECT),
        ...input,
        id: previousEffect?.id ?? context.generateId(),
      }
      if (!updatedEffect.name) throwUserError('An effect’s name cannot be blank.', 'name')
      if (updatedEffect.power !== previousEffect?.power)
        Object.assign(
          updatedEffect,
          resolveEffectScope(context.draft.gameData, context.getReadonlyCharacters(), updatedEffect.power),
        )
      if (input.condition) updatedEffect.condition = validateCondition(context, input.condition)
      const isRuling = (['status', ...PRICING_KEYS] as const).some(
        (key) => updatedEffect[key] !== previousEffect?.[key],
      )
      if (isRuling) updatedEffect.ruledAt = updatedEffect.status === 'proposed' ? null : context.timestamp
      if (isRuling && updatedEffect.status !== 'proposed') recordRuling(context, updatedEffect)
      if (isRuling && previousEffect) reportAffectedAttacks(context, previousEffect, updatedEffect)
      context.draft.gameData.effects[updatedEffect.id] = updatedEffect
      context.createdIds.push(updatedEffect.id)
      return `${previousEffect && isRuling ? 'Rule on' : previousEffect ? 'Edit' : 'Add'} ${updatedEffect.name}`
    },
  ),

  'esper.deleteEffect': defineCommand('powers', z.object({ id: idSchema }), (context, input) => {
    const { name } = requireEffect(context, input.id)
    const attackRefs = listSavedAttacks(
      { characters: context.getReadonlyCharacters(), encounters: context.draft.encounters },
      input.id,
    )
    for (const { owner, encounterId, attack } of attackRefs) {
      const owners = encounterId ? context.draft.encounters[encounterId]?.instances : context.draft.characters
      const savedAttack = owners?.[owner.id]?.sheet.attacks.find((candidate) => candidate.id === attack.id)
      if (savedAttack) savedAttack.effectIds = attack.effectIds.filter((effectId) => effectId !== input.id)
    }
    delete context.draft.gameData.effects[input.id]
    context.notices.push(...createAttackNotices(attackRefs.map(formatSavedAttackRef), `lost ${name}`))
    return `Delete ${name}`
  }),

  /** Creates an effect that is approved for the current turn only. */
  'esper.improvise': defineCommand(
    'board',
    effectFieldsSchema.required({ name: true, size: true }),
    (context, input) => {
      updateTurn(context, (turnState, { id, sheet }) => {
        const improvisedEffect = addEffectForPower(context, sheet, {
          ...input,
          id: context.generateId(),
          status: 'once',
        })
        turnState.improvisedEffectIds.push(improvisedEffect.id)
        recordRuling(context, improvisedEffect, createCharacterRef(context.draft, id))
      })
      return `Approve ${input.name} this once`
    },
  ),

  /** Approves an effect with status `once` for the current turn too, at its existing price. */
  'esper.allowAgain': defineCommand('board', z.object({ id: idSchema }), (context, input) => {
    const effect = requireEffect(context, input.id)
    updateTurn(context, (turnState, { id, sheet }) => {
      if (!canAllowAgain(effect, sheet))
        throwUserError(
          effect.status === 'once'
            ? `${effect.name} was allowed for ${effect.power} only.`
            : (getEffectRestriction(effect, sheet) ?? `${effect.name} is already approved.`),
        )
      if (turnState.improvisedEffectIds.includes(effect.id))
        throwUserError(`${effect.name} is already allowed for this turn.`)
      turnState.improvisedEffectIds.push(effect.id)
      recordRuling(context, effect, createCharacterRef(context.draft, id))
    })
    return `Allow ${effect.name} again`
  }),

  /** Creates an approved effect for the power of `characterId`. */
  'esper.priceEffect': defineCommand(
    'powers',
    effectSchema
      .pick({ name: true, size: true, kind: true, condition: true })
      .extend({ characterId: idSchema }),
    (context, { characterId, ...fields }) => {
      const { sheet } = requireCharacter(context.draft, characterId)
      recordRuling(
        context,
        addEffectForPower(context, sheet, { ...fields, id: context.generateId(), status: 'approved' }),
      )
      return `Add ${fields.name}`
    },
  ),

  'esper.saveAttack': defineCommand(
    'powers',
    z.object({ characterId: idSchema, attack: savedAttackSchema.partial({ id: true }) }),
    (context, input) => {
      const { gameData: priceBook, rulings } = context.draft
      priceAndValidateBuild(input.attack, requireCharacter(context.draft, input.characterId).sheet, {
        effects: priceBook.effects,
        rulings,
      })
      const attack = { ...input.attack, id: input.attack.id ?? context.generateId() }
      const { attacks } = requireCharacter(context.draft, input.characterId).sheet
      const index = attacks.findIndex((candidate) => candidate.id === attack.id)
      if (index === -1 && attacks.length >= 200) throwUserError('A character has 200 saved attacks at most.')
      attacks[index === -1 ? attacks.length : index] = attack
      context.createdIds.push(attack.id)
      return `Save ${attack.name}`
    },
  ),

  'esper.deleteAttack': defineCommand(
    'powers',
    z.object({ characterId: idSchema, attackId: idSchema }),
    (context, input) => {
      const { sheet } = requireCharacter(context.draft, input.characterId)
      const { name } =
        sheet.attacks.find((candidate) => candidate.id === input.attackId) ??
        throwUserError('That attack is already gone.')
      sheet.attacks = sheet.attacks.filter((candidate) => candidate.id !== input.attackId)
      return `Delete ${name}`
    },
  ),

  'esper.setPowerTable': defineCommand(
    'powers',
    z.object({ category: z.enum(POWER_CATEGORIES), powers: powerTableSchema }),
    (context, input) => {
      context.draft.gameData.powers[input.category] = input.powers
      return `Edit the ${input.category} powers`
    },
  ),
}
