import * as z from 'zod'
import { computeDefaultPositions } from '../encounter/default-positions'
import { requirePlan } from '../encounter/planned-combatants'
import type { CommandContext, CommandSpec, Screen } from '../engine/command-context'
import { type BattleMap, battleMapSchema, positionSchema } from '../model/map'
import { isHiddenFromPlayers, requireCharacter, requireEncounter } from '../queries/selectors'
import { cloneJson } from '../util/clone'
import { idSchema } from '../util/field-schemas'

/** Assigns a position to each combatant without one. No-op while the map is disabled. */
export function assignDefaultPositions(context: CommandContext): void {
  const { map, turnOrder, combatants } = requireEncounter(context.draft)
  if (!map.isEnabled) return
  const unpositionedIds = turnOrder.filter((characterId) => !map.positions[characterId])
  const tokens = unpositionedIds.map((id) => ({
    id,
    isPc: requireCharacter(context.draft, id).role === 'pc',
    isHidden: isHiddenFromPlayers(combatants[id]),
  }))
  Object.assign(map.positions, computeDefaultPositions(cloneJson(map.positions), tokens))
}

const mapOwnerSchema = z.object({ planId: idSchema.optional() })
const mapSettingsSchema = battleMapSchema.omit({ positions: true }).partial().extend(mapOwnerSchema.shape)
const mapMoveSchema = mapOwnerSchema.extend({ positions: z.record(idSchema, positionSchema) })

const requireMap = (context: CommandContext, planId?: string): BattleMap =>
  (planId === undefined ? requireEncounter(context.draft) : requirePlan(context.draft, planId)).map

const createSetMapCommand = (screen: Screen): CommandSpec<typeof mapSettingsSchema> => ({
  screen,
  input: mapSettingsSchema,
  run(context, { planId, ...changes }) {
    Object.assign(requireMap(context, planId), changes)
    if (planId === undefined) assignDefaultPositions(context)
    return changes.isEnabled === undefined
      ? 'Change the map'
      : changes.isEnabled
        ? 'Show the map'
        : 'Hide the map'
  },
})

const createMoveCommand = (screen: Screen): CommandSpec<typeof mapMoveSchema> => ({
  screen,
  input: mapMoveSchema,
  run(context, { planId, positions }) {
    Object.assign(requireMap(context, planId).positions, positions)
    return 'Move on the map'
  },
})

export const mapCommands = {
  'map.set': createSetMapCommand('board'),
  'map.move': createMoveCommand('board'),
  'plan.setMap': createSetMapCommand('prep'),
  'plan.move': createMoveCommand('prep'),
}
