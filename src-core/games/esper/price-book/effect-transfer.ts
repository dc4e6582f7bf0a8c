// Exports and imports the effects that a roster's saved attacks refer to. Condition kind ids are local to a campaign,
// so the file names each condition instead.
import * as z from 'zod'
import { conditionKindSchema, durationSchema, type Id } from '../../../model/character'
import { cloneJson } from '../../../util/clone'
import { createNameSchema, parseOrThrow } from '../../../util/field-schemas'
import type { Esper, EsperCampaign, EsperContext } from '../types'
import { linkConditionToKind, resolveEffectCondition } from './effect-conditions'
import { createPowerId } from './power-ids'
import { effectSchema } from './schema'

/** The optional fields are absent from rosters that earlier releases exported. */
const exportedEffectSchema = effectSchema.partial({ powerId: true, visibility: true }).extend({
  condition: z.object({ name: createNameSchema('A condition’s name'), duration: durationSchema }).nullable(),
  /** The condition's rules, for a campaign that has no kind of that name. */
  conditionKind: conditionKindSchema.optional(),
})

export function exportEffects(
  { gameData: priceBook, conditionKinds }: EsperCampaign,
  characters: readonly Esper[],
): z.infer<typeof exportedEffectSchema>[] {
  const effectIds = new Set<Id>(
    characters.flatMap(({ sheet }) => sheet.attacks.flatMap(({ effectIds }) => effectIds)),
  )
  return [...effectIds].flatMap((id) => {
    const effect = priceBook.effects[id]
    if (!effect) return []
    const { condition } = effect
    return exportedEffectSchema.parse({
      ...effect,
      condition: condition && resolveEffectCondition(condition, conditionKinds),
      conditionKind: condition && 'kindId' in condition ? conditionKinds[condition.kindId] : undefined,
    })
  })
}

/** Adds the effects that the campaign lacks. Its own version of an effect or a condition kind takes precedence. */
export function importEffects({ draft, generateId }: EsperContext, input: unknown): void {
  for (const { conditionKind: kind, ...importedEffect } of parseOrThrow(
    z.array(exportedEffectSchema),
    input,
  )) {
    if (draft.gameData.effects[importedEffect.id]) continue
    let condition =
      importedEffect.condition &&
      linkConditionToKind(importedEffect.condition, cloneJson(draft.conditionKinds))
    if (condition && 'name' in condition && kind) {
      const kindId = generateId()
      draft.conditionKinds[kindId] = { ...kind, name: condition.name }
      condition = { kindId, duration: condition.duration }
    }
    draft.gameData.effects[importedEffect.id] = {
      ...importedEffect,
      powerId: importedEffect.powerId ?? (importedEffect.power && createPowerId(importedEffect.power)),
      visibility: importedEffect.visibility ?? 'auto',
      condition,
    }
  }
}
