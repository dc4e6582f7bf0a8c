import * as z from 'zod'
import { parseFormula, rollFormula } from '../dice/formula'
import { recordConditionChange } from '../encounter/conditions'
import { type CommandContext, type CommandSpec, defineCommand } from '../engine/command-context'
import { recordEvent } from '../engine/record-event'
import { damageEvent, freeRollEvent, overrideEvent } from '../log/shared-events'
import { characterSchema, conditionKindSchema } from '../model/character'
import { findTrackSpec } from '../queries/changes'
import { isConditionRenewedBy } from '../queries/condition-rules'
import { createCondition } from '../queries/durations'
import {
  createCharacterRef,
  getActiveEncounter,
  getDisplayName,
  getTrackValue,
  requireCharacter,
} from '../queries/selectors'
import { formatRangeError, throwUserError } from '../util/errors'
import { createIntegerSchema, createStringSchema, idSchema } from '../util/field-schemas'
import { formatList } from '../util/text'
import { characterIdsSchema } from './combatant-commands'

const MAX_AMOUNT = 9999

const manualDamageSchema = z.object({
  characterIds: characterIdsSchema,
  amount: z.union(
    [createIntegerSchema('The amount', 1, MAX_AMOUNT), z.object({ formula: createStringSchema('A roll') })],
    {
      error: formatRangeError('The amount', 1, MAX_AMOUNT),
    },
  ),
})

/** Rolls once for all targets. Players see the roll unless every target is hidden. */
function rollAmount(context: CommandContext, targetIds: string[], formula: string): number {
  const result = rollFormula(context.rollDie, null, parseFormula(formula))
  const secret =
    context.secret || targetIds.every((targetId) => createCharacterRef(context.draft, targetId).hidden)
  recordEvent(context, freeRollEvent.create({ formula, result }, { secret }))
  return Math.min(Math.max(result.total, 0), MAX_AMOUNT)
}

const defineDamageCommand = (sign: 1 | -1, verb: string): CommandSpec<typeof manualDamageSchema> =>
  defineCommand('board', manualDamageSchema, (context, input) => {
    const magnitude =
      typeof input.amount === 'number'
        ? input.amount
        : rollAmount(context, input.characterIds, input.amount.formula)
    const amount = sign * magnitude
    for (const targetId of magnitude > 0 ? input.characterIds : []) {
      const character = createCharacterRef(context.draft, targetId)
      const changeRequests = [{ characterId: targetId, track: 'wounds', delta: amount }]
      recordEvent(
        context,
        damageEvent.create({ character, amount }, { participants: [character], changeRequests }),
      )
    }
    return `${verb} ${formatList(input.characterIds.map((characterId) => getDisplayName(context.draft, characterId)))} by ${magnitude}`
  })

export const damageCommands = {
  'damage.apply': defineDamageCommand(1, 'Damage'),
  'damage.heal': defineDamageCommand(-1, 'Heal'),

  /** Sets track values directly, as a GM override. */
  'track.set': defineCommand(
    'board',
    z.object({
      characterId: idSchema,
      tracks: z.record(characterSchema.shape.tracks.keyType, createIntegerSchema('The value', 0, 99_999)),
    }),
    (context, input) => {
      const bearer = requireCharacter(context.draft, input.characterId)
      const changeRequests = Object.entries(input.tracks).map(([track, value]) => {
        if (!findTrackSpec(context.game, track)) throwUserError(`${context.game.name} has no “${track}”.`)
        return { characterId: input.characterId, track, delta: value - getTrackValue(bearer, track) }
      })
      const character = createCharacterRef(context.draft, input.characterId)
      const secret = changeRequests.every(({ track }) => findTrackSpec(context.game, track)?.secret)
      if (changeRequests.some(({ delta }) => delta !== 0))
        recordEvent(
          context,
          overrideEvent.create({ character }, { participants: [character], changeRequests, secret }),
        )
      return `Override ${character.name}’s state`
    },
  ),

  'condition.add': defineCommand(
    'board',
    z.object({
      characterIds: characterIdsSchema,
      kind: conditionKindSchema,
      secret: z.boolean().default(false),
    }),
    (context, { characterIds, kind, secret }) => {
      const encounter = getActiveEncounter(context.draft)
      for (const bearerId of characterIds) {
        const turnPosition = encounter?.combatants[bearerId] ? encounter : null
        const options = {
          id: context.generateId(),
          encounter: turnPosition,
          bearerId,
          secret: secret || context.secret,
        }
        const condition = createCondition(kind, options)
        // A rule's condition that is renewed by hand, as to give it a duration, still belongs to that rule.
        const { ruleId } =
          Object.values(requireCharacter(context.draft, bearerId).conditions).find(
            (existingCondition) =>
              existingCondition.ruleId && isConditionRenewedBy(existingCondition, condition),
          ) ?? {}
        recordConditionChange(context, bearerId, { ...condition, ...(ruleId && { ruleId }) }, true)
      }
      return `Make ${formatList(characterIds.map((characterId) => getDisplayName(context.draft, characterId)))} ${kind.name}`
    },
  ),

  'condition.remove': defineCommand(
    'board',
    z.object({ characterId: idSchema, conditionId: idSchema }),
    (context, input) => {
      const condition =
        requireCharacter(context.draft, input.characterId).conditions[input.conditionId] ??
        throwUserError('That condition has already ended.')
      recordConditionChange(context, input.characterId, condition, false)
      return `End ${condition.name} on ${getDisplayName(context.draft, input.characterId)}`
    },
  ),
}
