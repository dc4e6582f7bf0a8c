import * as z from 'zod'
import { addCombatants, MAX_COMBATANTS, removeCombatant, requireCombatant } from '../encounter/combatants'
import { moveBefore, rollMissingInitiatives } from '../encounter/initiative'
import { updatePublicLabels } from '../encounter/public-labels'
import { recordPublicTurn } from '../encounter/public-turn'
import { advanceTurn, endOffTurnAction, recordStatusChange } from '../encounter/turns'
import { type CommandContext, defineCommand } from '../engine/command-context'
import type { Id } from '../model/character'
import { assignLabelsOnFirstReveal, renameInstances } from '../queries/labels'
import { getDisplayName, isHiddenFromPlayers, requireEncounter } from '../queries/selectors'
import { normalizeSide } from '../queries/sides'
import { throwUserError } from '../util/errors'
import { createIntegerSchema, createNameSchema, idSchema } from '../util/field-schemas'
import { formatList } from '../util/text'
import { assignDefaultPositions } from './map-commands'

export const characterIdsSchema = z
  .array(idSchema)
  .min(1, 'Select someone first.')
  .transform((ids) => [...new Set(ids)])

const firstTurnSchema = z.enum(['now', 'next round']).default('now')

function numberVisibleCombatants(context: CommandContext, ids: readonly Id[]): void {
  const encounter = requireEncounter(context.draft)
  const visibleIds = encounter.turnOrder.filter(
    (id) => ids.includes(id) && !isHiddenFromPlayers(encounter.combatants[id]),
  )
  assignLabelsOnFirstReveal(encounter, visibleIds)
  updatePublicLabels(context.draft, encounter, visibleIds)
  renameInstances(encounter, requireEncounter(context.previousState))
}

export const combatantCommands = {
  'combatant.join': defineCommand(
    'board',
    z.object({
      characterId: idSchema,
      count: createIntegerSchema('The count', 1, MAX_COMBATANTS).default(1),
      side: createNameSchema('A side').optional(),
      hidden: z.boolean().optional(),
      reserve: z.boolean().optional(),
      grouped: z.boolean().optional(),
      firstTurn: firstTurnSchema,
    }),
    (context, options) => {
      const ids = addCombatants(context, options)
      assignDefaultPositions(context)
      rollMissingInitiatives(context)
      context.createdIds.push(...ids)
      return `Add ${formatList(ids.map((characterId) => getDisplayName(context.draft, characterId)))}`
    },
  ),

  'combatant.leave': defineCommand(
    'board',
    z.object({ characterIds: characterIdsSchema }),
    (context, { characterIds }) => {
      endOffTurnAction(context)
      const hasCurrentTurn = requireEncounter(context.draft).turn !== null
      for (const characterId of characterIds) removeCombatant(context, characterId)
      if (hasCurrentTurn) advanceTurn(context)
      return `Remove ${formatList(characterIds.map((characterId) => getDisplayName(context.draft, characterId)))}`
    },
  ),

  'combatant.arrive': defineCommand(
    'board',
    z.object({ characterIds: characterIdsSchema, firstTurn: firstTurnSchema }),
    (context, input) => {
      const encounter = requireEncounter(context.draft)
      for (const characterId of input.characterIds) {
        const combatant = requireCombatant(encounter, characterId)
        if (!combatant.reserve)
          throwUserError(`${getDisplayName(context.draft, characterId)} is already here.`)
        combatant.reserve = false
        if (input.firstTurn === 'next round') encounter.lastTurnRound[characterId] = encounter.round
      }
      numberVisibleCombatants(context, input.characterIds)
      for (const characterId of input.characterIds) recordStatusChange(context, characterId, 'arrives')
      rollMissingInitiatives(context)
      return 'Bring in reinforcements'
    },
  ),

  'combatant.hide': defineCommand(
    'board',
    z.object({ characterIds: characterIdsSchema, hidden: z.boolean() }),
    (context, { characterIds, hidden }) => {
      const encounter = requireEncounter(context.draft)
      const changedIds = characterIds.filter(
        (characterId) => requireCombatant(encounter, characterId).hidden !== hidden,
      )
      for (const changedId of changedIds) {
        recordPublicTurn(encounter, changedId)
        requireCombatant(encounter, changedId).hidden = hidden
      }
      numberVisibleCombatants(context, changedIds)
      for (const changedId of changedIds) recordStatusChange(context, changedId, hidden ? 'hides' : 'appears')
      return `${hidden ? 'Hide' : 'Reveal'} ${formatList(characterIds.map((characterId) => getDisplayName(context.draft, characterId)))}`
    },
  ),

  'combatant.setSide': defineCommand(
    'board',
    z.object({ characterIds: characterIdsSchema, side: createNameSchema('A side') }),
    (context, { characterIds, side: typedSide }) => {
      const otherCombatants = Object.values(requireEncounter(context.draft).combatants).filter(
        ({ id }) => !characterIds.includes(id),
      )
      const side = normalizeSide(typedSide, otherCombatants)
      for (const characterId of characterIds)
        requireCombatant(requireEncounter(context.draft), characterId).side = side
      return `Change side to ${side}`
    },
  ),

  /** Groups the combatants at the turn order position of the first, or ungroups them. */
  'combatant.group': defineCommand(
    'board',
    z.object({ characterIds: characterIdsSchema, grouped: z.boolean() }),
    (context, input) => {
      const encounter = requireEncounter(context.draft)
      const members = input.characterIds
        .toSorted(
          (firstId, secondId) => encounter.turnOrder.indexOf(firstId) - encounter.turnOrder.indexOf(secondId),
        )
        .map((characterId) => requireCombatant(encounter, characterId))
      const [leader] = members
      if (!leader || (input.grouped && members.length < 2))
        throwUserError('Select two or more to make a group.')
      const groupId = input.grouped ? context.generateId() : null
      const ids = members.map((member) => member.id)
      const successorId = encounter.turnOrder
        .slice(encounter.turnOrder.indexOf(leader.id))
        .find((characterId) => !ids.includes(characterId))
      for (const member of members)
        Object.assign(member, { groupId }, groupId && { initiative: leader.initiative })
      if (groupId) moveBefore(encounter, ids, successorId ?? null)
      return groupId ? 'Make a group' : 'Break up a group'
    },
  ),
}
