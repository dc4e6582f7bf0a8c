import * as z from 'zod'
import { startPlannedClocks } from '../encounter/clocks'
import { addCombatants, assertCombatantLimit, createEncounter } from '../encounter/combatants'
import { createEmptyMap } from '../encounter/default-positions'
import { rollMissingInitiatives } from '../encounter/initiative'
import {
  expandPlanMembers,
  getPlannedPositions,
  requirePlan,
  sortByIndex,
} from '../encounter/planned-combatants'
import { type CommandContext, defineCommand } from '../engine/command-context'
import type { Id } from '../model/character'
import { gameNightSchema, type Plan, planMemberSchema, planSchema } from '../model/plan'
import { getDefaultSide, isHiddenFromPlayers } from '../queries/selectors'
import { isSameSide, normalizeSide } from '../queries/sides'
import { cloneJson } from '../util/clone'
import { throwUserError } from '../util/errors'
import { idSchema, parseOrThrow } from '../util/field-schemas'
import { formatCopyName } from '../util/text'

export const getNextSortIndex = (items: Record<Id, { sortIndex: number }>): number =>
  Object.values(items).reduce((maxIndex, { sortIndex }) => Math.max(maxIndex, sortIndex), 0) + 1

/** A plan's settings are keyed by side name, so a `newSide` that nobody is on inherits those of `oldSide`. */
function preserveSideSettings(context: CommandContext, plan: Plan, oldSide: string, newSide: string): void {
  if (!plan.gameData || !context.engine.copySideSettings) return
  const plannedCombatants = expandPlanMembers(
    context.getReadonlyCharacters(),
    requirePlan(context.previousState, plan.id),
  )
  if (plannedCombatants.some(({ member }) => isSameSide(member.side, newSide))) return
  plan.gameData = context.engine.copySideSettings(cloneJson(plan.gameData), oldSide, newSide)
}

const planFieldsSchema = planSchema
  .pick({ name: true, publicTitle: true, notes: true, gameNightId: true, hasTurnOrder: true })
  .partial()

const assertPlanLimit = ({ members }: Plan): void =>
  assertCombatantLimit(Object.values(members).reduce((sum, { count }) => sum + count, 0))

function addPlan(context: CommandContext, fields: Omit<Plan, 'id' | 'sortIndex'>): void {
  const id = context.generateId()
  context.draft.plans[id] = { ...fields, id, sortIndex: getNextSortIndex(context.draft.plans) }
  context.createdIds.push(id)
}

export const planCommands = {
  /** Creates a game night, or updates the given fields if `id` is set. */
  'night.save': defineCommand(
    'prep',
    gameNightSchema.omit({ sortIndex: true }).partial(),
    (context, input) => {
      const { gameNights } = context.draft
      const sortIndex = getNextSortIndex(gameNights)
      const previous =
        input.id === undefined
          ? { id: context.generateId(), sortIndex, name: `Game night ${sortIndex}`, notes: '' }
          : (gameNights[input.id] ?? throwUserError('That game night is gone.'))
      const { name } = (context.draft.gameNights[previous.id] = { ...previous, ...input })
      context.createdIds.push(previous.id)
      return `${input.id ? 'Edit' : 'Add'} ${name}`
    },
  ),

  /** The night's plans are kept, with `gameNightId` null. */
  'night.delete': defineCommand('prep', z.object({ id: idSchema }), (context, input) => {
    const { name } = context.draft.gameNights[input.id] ?? throwUserError('That game night is already gone.')
    for (const { id, gameNightId } of Object.values(context.draft.plans))
      if (gameNightId === input.id) requirePlan(context.draft, id).gameNightId = null
    for (const night of Object.values(context.draft.playedNights))
      if (night.gameNightId === input.id) night.formerName = name
    delete context.draft.gameNights[input.id]
    return `Delete ${name}`
  }),

  'plan.create': defineCommand('prep', planFieldsSchema, (context, input) => {
    const { hasTurnOrder = true, name = hasTurnOrder ? 'New fight' : 'New scene' } = input
    addPlan(context, {
      notes: '',
      gameNightId: null,
      members: {},
      map: createEmptyMap(),
      clocks: [],
      reminders: [],
      ...input,
      hasTurnOrder,
      name,
    })
    return `Plan ${name}`
  }),

  'plan.edit': defineCommand(
    'prep',
    planFieldsSchema.extend({ planId: idSchema }),
    (context, { planId, ...fields }) => {
      const plan = Object.assign(requirePlan(context.draft, planId), fields)
      if (plan.publicTitle === '') delete plan.publicTitle
      return `Edit ${plan.name}`
    },
  ),

  'plan.setGameData': defineCommand(
    'prep',
    z.object({ planId: idSchema, gameData: z.unknown() }),
    (context, input) => {
      const plan = requirePlan(context.draft, input.planId)
      plan.gameData = parseOrThrow(context.engine.planDataSchema, input.gameData)
      return `Edit ${plan.name}`
    },
  ),

  'plan.duplicate': defineCommand('prep', z.object({ planId: idSchema }), (context, input) => {
    const source = requirePlan(context.draft, input.planId)
    addPlan(context, { ...cloneJson(source), name: formatCopyName(source.name) })
    return `Duplicate ${source.name}`
  }),

  'plan.delete': defineCommand('prep', z.object({ planId: idSchema }), (context, input) => {
    const { name } = requirePlan(context.draft, input.planId)
    delete context.draft.plans[input.planId]
    return `Delete ${name}`
  }),

  /** If the character already has a visible member in the plan, its count is increased. */
  'plan.add': defineCommand(
    'prep',
    z.object({ planId: idSchema, characterId: idSchema, count: planMemberSchema.shape.count.default(1) }),
    (context, { planId, characterId, count }) => {
      const plan = requirePlan(context.draft, planId)
      const source =
        context.draft.characters[characterId] ?? throwUserError('That character is not in the roster.')
      const existingMember = Object.values(plan.members).find(
        (member) => member.characterId === characterId && !isHiddenFromPlayers(member),
      )
      const id = existingMember?.id ?? context.generateId()
      const newMember = {
        id,
        characterId,
        count,
        side: getDefaultSide(source),
        hidden: false,
        reserve: false,
        grouped: false,
      }
      if (existingMember) existingMember.count += count
      else plan.members[id] = { ...newMember, sortIndex: getNextSortIndex(plan.members) }
      assertPlanLimit(plan)
      context.createdIds.push(id)
      return `Add ${source.name} to ${plan.name}`
    },
  ),

  'plan.editMember': defineCommand(
    'prep',
    planMemberSchema
      .omit({ id: true, sortIndex: true, characterId: true })
      .partial()
      .extend({ planId: idSchema, memberId: idSchema }),
    (context, { planId, memberId, ...fields }) => {
      const plan = requirePlan(context.draft, planId)
      const otherMembers = sortByIndex(plan.members).filter(({ id }) => id !== memberId)
      if (fields.side) fields.side = normalizeSide(fields.side, otherMembers)
      const existingMember = plan.members[memberId] ?? throwUserError('They are no longer in the plan.')
      if (fields.side) preserveSideSettings(context, plan, existingMember.side, fields.side)
      Object.assign(existingMember, fields)
      assertPlanLimit(plan)
      return `Edit ${plan.name}`
    },
  ),

  /** Sets several members' counts, keyed by member id, in one undo step. */
  'plan.setCounts': defineCommand(
    'prep',
    z.object({ planId: idSchema, counts: z.record(idSchema, planMemberSchema.shape.count) }),
    (context, { planId, counts }) => {
      const plan = requirePlan(context.draft, planId)
      for (const [memberId, count] of Object.entries(counts))
        (plan.members[memberId] ?? throwUserError('They are no longer in the plan.')).count = count
      assertPlanLimit(plan)
      return `Balance ${plan.name}`
    },
  ),

  'plan.remove': defineCommand(
    'prep',
    z.object({ planId: idSchema, memberId: idSchema }),
    (context, { planId, memberId }) => {
      const plan = requirePlan(context.draft, planId)
      delete plan.members[memberId]
      for (const key of Object.keys(plan.map.positions))
        if (key.startsWith(`${memberId}-`)) delete plan.map.positions[key]
      return `Take someone out of ${plan.name}`
    },
  ),

  'plan.start': defineCommand('board', z.object({ planId: idSchema }), (context, input) => {
    const plan = requirePlan(context.draft, input.planId)
    const plannedCombatants = expandPlanMembers(context.getReadonlyCharacters(), plan)
    const positions = getPlannedPositions(plan, plannedCombatants)
    const encounter = createEncounter(context, plan.name, plan.hasTurnOrder)
    encounter.planId = plan.id
    if (plan.publicTitle) encounter.publicTitle = plan.publicTitle
    encounter.reminders = cloneJson(plan.reminders)
    startPlannedClocks(context, plan.clocks)
    for (const [member, planned] of Map.groupBy(plannedCombatants, ({ member }) => member)) {
      // The limit applies when the plan is edited. Checking it here would fail once the party has grown.
      const combatantIds = addCombatants(context, {
        ...member,
        isCopy: planned[0]?.isCopy,
        skipsLimitCheck: true,
      })
      for (const [index, characterId] of combatantIds.entries()) {
        const position = positions[planned[index]?.id ?? '']
        if (position) encounter.map.positions[characterId] = { ...position }
      }
    }
    Object.assign(encounter.map, {
      isEnabled: plan.map.isEnabled,
      background: cloneJson(plan.map.background),
    })
    rollMissingInitiatives(context)
    return `Start ${plan.name}`
  }),
}
