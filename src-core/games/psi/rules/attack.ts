import { normalizeForSearch } from '../../../util/text'
import type { PsiWeapon, Sheet } from '../sheet'

/** Returns the index of the skill that `weapon` names, or -1 if the sheet has none by that name. */
export const findWeaponSkillIndex = ({ skills }: Sheet, weapon: PsiWeapon): number =>
  skills.findIndex(({ name }) => normalizeForSearch(name) === normalizeForSearch(weapon.skill))

export const getDamageFormula = ({ damage, addsEffectDie }: PsiWeapon, effectDie: string): string =>
  addsEffectDie ? `${damage}+${effectDie}` : damage

export const formatWeaponDamage = ({ damage, addsEffectDie }: PsiWeapon): string =>
  addsEffectDie ? `${damage} + effect die` : damage
