import * as z from 'zod'
import { requirePlan, sortByIndex } from '../encounter/planned-combatants'
import { defineCommand } from '../engine/command-context'
import type { Id } from '../model/character'
import { throwUserError } from '../util/errors'
import { idSchema } from '../util/field-schemas'

/** Renumbers `items` so that `movedId` comes just before `beforeId`, or last if that is null. */
function moveItem(items: Record<Id, { id: Id; sortIndex: number }>, movedId: Id, beforeId: Id | null): void {
  const movedItem = items[movedId]
  if (!movedItem || movedId === beforeId) return
  const otherItems = sortByIndex(items).filter(({ id }) => id !== movedId)
  const targetIndex = otherItems.findIndex(({ id }) => id === beforeId)
  const orderedItems = otherItems.toSpliced(
    targetIndex === -1 ? otherItems.length : targetIndex,
    0,
    movedItem,
  )
  for (const [index, item] of orderedItems.entries()) item.sortIndex = index + 1
}

export const planOrderCommands = {
  /** Puts a plan under `gameNightId`, before the plan `beforeId` or else last. */
  'plan.reorder': defineCommand(
    'prep',
    z.object({ planId: idSchema, gameNightId: idSchema.nullable(), beforeId: idSchema.nullable() }),
    ({ draft }, { planId, gameNightId, beforeId }) => {
      const plan = requirePlan(draft, planId)
      if (gameNightId !== null && !draft.gameNights[gameNightId]) throwUserError('That game night is gone.')
      plan.gameNightId = gameNightId
      moveItem(draft.plans, planId, beforeId)
      return `Move ${plan.name}`
    },
  ),

  'night.reorder': defineCommand(
    'prep',
    z.object({ gameNightId: idSchema, beforeId: idSchema.nullable() }),
    ({ draft }, { gameNightId, beforeId }) => {
      const { name } = draft.gameNights[gameNightId] ?? throwUserError('That game night is gone.')
      moveItem(draft.gameNights, gameNightId, beforeId)
      return `Move ${name}`
    },
  ),
}
