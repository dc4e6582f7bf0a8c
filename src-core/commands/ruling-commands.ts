import * as z from 'zod'
import { type CommandContext, defineCommand } from '../engine/command-context'
import { recordEvent } from '../engine/record-event'
import { rulingEvent } from '../log/shared-events'
import { campaignSchema } from '../model/campaign'
import { type ConditionKind, conditionKindSchema, type Id } from '../model/character'
import { formatRuling, validateRuling } from '../queries/rulings'
import { throwUserError } from '../util/errors'
import { idSchema } from '../util/field-schemas'
import { normalizeForSearch } from '../util/text'

/** Renames the applied conditions of a kind, so that the renamed kind still renews them. */
function renameConditions({ previousState, draft }: CommandContext, oldName: string, newName: string): void {
  const characterRecords = [
    [previousState.characters, draft.characters],
    ...Object.values(previousState.encounters).map(({ id, instances }) => [
      instances,
      draft.encounters[id]?.instances,
    ]),
  ]
  for (const [originals = {}, drafts] of characterRecords)
    for (const character of Object.values(originals))
      for (const { id, name } of Object.values(character.conditions)) {
        const condition =
          normalizeForSearch(name) === normalizeForSearch(oldName) && drafts?.[character.id]?.conditions[id]
        if (condition) condition.name = newName
      }
}

/** Stores and logs a ruling. The caller runs `afterRuling`, once for all the rulings of a command. */
export function setRuling(context: CommandContext, key: string, input: unknown): void {
  const value = validateRuling(context.game, key, input)
  const spec = context.game.rulingSpecs[key] ?? throwUserError('There is no such ruling.')
  const previous = context.draft.rulings[key] ?? ''
  if (previous === value) return
  context.draft.rulings[key] = value
  recordEvent(
    context,
    rulingEvent.create({
      label: spec.label,
      previous: formatRuling(spec, previous),
      current: formatRuling(spec, value),
    }),
  )
}

/** Throws a `UserError` if another condition kind has the name of `kindId`. */
export function assertUniqueConditionName({ draft: { conditionKinds } }: CommandContext, kindId: Id): void {
  const nameKey = normalizeForSearch(conditionKinds[kindId]?.name ?? '')
  const duplicate = Object.entries(conditionKinds).find(
    ([otherId, { name }]) => otherId !== kindId && normalizeForSearch(name) === nameKey,
  )
  if (duplicate)
    throwUserError(`There is already a condition named “${duplicate[1].name}”. Pick another name.`, 'name')
}

/** The caller runs `assertUniqueConditionName` after its last write, so that two kinds can swap names. */
export function saveConditionKind(context: CommandContext, kindId: Id, kind: ConditionKind): void {
  const { conditionKinds } = context.draft
  const oldName = conditionKinds[kindId]?.name
  if (oldName !== undefined && oldName !== kind.name) renameConditions(context, oldName, kind.name)
  conditionKinds[kindId] = kind
  context.engine.afterConditionKindChange?.(context, kindId)
}

export function deleteConditionKind(context: CommandContext, kindId: Id): void {
  delete context.draft.conditionKinds[kindId]
  context.engine.afterConditionKindChange?.(context, kindId)
}

export const rulingCommands = {
  'campaign.rename': defineCommand('rules', campaignSchema.pick({ name: true }), (context, { name }) => {
    context.draft.name = name
    return 'Rename the campaign'
  }),

  'ruling.set': defineCommand(
    'rules',
    z.object({ key: z.string(), value: z.unknown() }),
    (context, { key, value }) => {
      setRuling(context, key, value)
      context.engine.afterRuling?.(context)
      return `Change “${context.game.rulingSpecs[key]?.label}”`
    },
  ),

  'conditionKind.save': defineCommand(
    'rules',
    z.object({ id: idSchema.optional(), kind: conditionKindSchema }),
    (context, input) => {
      const kindId = input.id ?? context.generateId()
      saveConditionKind(context, kindId, input.kind)
      assertUniqueConditionName(context, kindId)
      context.createdIds.push(kindId)
      return `Save the condition ${input.kind.name}`
    },
  ),

  'conditionKind.delete': defineCommand('rules', z.object({ id: idSchema }), (context, input) => {
    const kind = context.draft.conditionKinds[input.id] ?? throwUserError('That condition is already gone.')
    deleteConditionKind(context, input.id)
    return `Delete the condition ${kind.name}`
  }),
}
