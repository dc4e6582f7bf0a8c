// Keeps references valid after a ruling, a sheet or a condition kind changes, and reports what the change invalidated.
import type { Id } from '../../../model/character'
import { renameWeaponSkills } from '../../../model/weapon'
import { requireCharacter } from '../../../queries/selectors'
import { cloneJson } from '../../../util/clone'
import { formatCount, normalizeForSearch } from '../../../util/text'
import { isHarmlessPower } from '../rules/pricing'
import type { Sheet, Skill } from '../sheet'
import type { EsperCampaign, EsperContext } from '../types'
import { linkConditionToKind } from './effect-conditions'
import { findOriginalPowerName, resolveSheetPowerId } from './power-ids'
import {
  createAttackNotices,
  findNewValidationError,
  formatSavedAttackRef,
  listPriceChanges,
  listSavedAttacks,
} from './repricing'

/** Adds `details` to the notice with this `text`, so that a bulk edit produces one notice. */
function appendNotice({ notices }: EsperContext, text: string, details: string[]): void {
  if (details.length === 0) return
  const notice = notices.find((existingNotice) => existingNotice.text === text)
  if (notice) notice.details.push(...details)
  else notices.push({ text, details })
}

const hasSkill = (skills: readonly Skill[], name: string): boolean =>
  skills.some((skill) => normalizeForSearch(skill.name) === normalizeForSearch(name))

export function deriveSheetFields(
  previous: Sheet,
  { power, skills }: Partial<Sheet>,
  { gameData: priceBook }: EsperCampaign,
): Partial<Sheet> {
  const derivedFields: Partial<Sheet> = renameWeaponSkills(previous, { skills })
  if (typeof power !== 'string' || power === previous.power) return derivedFields
  derivedFields.powerId = resolveSheetPowerId(priceBook, power, previous.powerId)
  const isRename = derivedFields.powerId === previous.powerId
  if (!isRename && isHarmlessPower(derivedFields.powerId) !== isHarmlessPower(previous.powerId))
    derivedFields.harmless = isHarmlessPower(derivedFields.powerId)
  return derivedFields
}

export function reportSheetEdit(context: EsperContext, characterId: Id, sheet: Sheet): void {
  const { gameData: priceBook, rulings } = context.previousState
  const { name, sheet: previous } = requireCharacter(context.previousState, characterId)
  const prices = { effects: priceBook.effects, rulings }
  const brokenAttacks = sheet.attacks.flatMap((attack) => {
    const reason = findNewValidationError(attack, [previous, prices], [sheet, prices])
    return reason ? `${name}: ${attack.name}. ${reason}` : []
  })
  appendNotice(context, 'These saved attacks can no longer be used.', brokenAttacks)

  const originalName = findOriginalPowerName(priceBook, sheet)
  if (originalName && !findOriginalPowerName(priceBook, previous))
    appendNotice(context, 'A renamed power keeps its effects. The sheet can make it a different power.', [
      `${name}: priced as ${originalName}`,
    ])

  const unskilledWeapons = sheet.weapons
    .filter(({ skill }) => hasSkill(previous.skills, skill) && !hasSkill(sheet.skills, skill))
    .map((weapon) => `${name}: ${weapon.name} (${weapon.skill})`)
  appendNotice(context, 'These weapons lost their skill bonus.', unskilledWeapons)
}

export function reportRulingChange({ previousState, draft, notices }: EsperContext): void {
  const previous = { effects: previousState.gameData.effects, rulings: previousState.rulings }
  const current = cloneJson({ effects: draft.gameData.effects, rulings: draft.rulings })
  const attackRefs = listSavedAttacks(previousState)
  // No other ruling can make an attack unusable.
  const brokenAttackRefs =
    current.rulings.maxRangePoints < previous.rulings.maxRangePoints
      ? attackRefs.filter(({ attack, owner: { sheet } }) =>
          findNewValidationError(attack, [sheet, previous], [sheet, current]),
        )
      : []
  notices.push(
    ...listPriceChanges(attackRefs, previous, current),
    ...createAttackNotices(
      brokenAttackRefs.map(formatSavedAttackRef),
      'cannot be used: too many range points',
    ),
  )
}

/** Links labels to a saved condition kind of the same name. Converts links to a deleted kind into labels, with a notice. */
export function updateEffectConditions({ previousState, draft, notices }: EsperContext, kindId: Id): void {
  const savedKind = draft.conditionKinds[kindId]
  const deletedName = savedKind ? undefined : previousState.conditionKinds[kindId]?.name
  const savedKinds = savedKind ? { [kindId]: cloneJson(savedKind) } : {}
  const unlinkedEffectNames: string[] = []
  for (const effect of Object.values(draft.gameData.effects)) {
    const { name, condition } = effect
    if (!condition) continue
    const isUnlinked = deletedName !== undefined && 'kindId' in condition && condition.kindId === kindId
    const updatedCondition = isUnlinked
      ? { name: deletedName, duration: condition.duration }
      : linkConditionToKind(condition, savedKinds)
    if (updatedCondition !== condition) effect.condition = updatedCondition
    if (isUnlinked) unlinkedEffectNames.push(name)
  }
  if (unlinkedEffectNames.length > 0)
    notices.push({
      text: `${deletedName} is now only a label, with no rules, in ${formatCount(unlinkedEffectNames.length, 'effect')}.`,
      details: unlinkedEffectNames,
    })
}
