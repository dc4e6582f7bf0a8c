import { applyArmour } from '../../../dice/damage'
import { type FormulaRoll, parseFormula } from '../../../dice/formula'
import { findWeaponSkillIndex } from '../rules/attack'
import type { Sheet } from '../sheet'
import type { Attack, SkillRollRequest } from './schema'

/** Creates the request for a weapon, with no target. Its `skillIndex` is -1 if the sheet lacks the weapon's skill. */
export function createAttackRequest(sheet: Sheet, weaponIndex: number): SkillRollRequest {
  const weapon = sheet.weapons[weaponIndex]
  return {
    kind: 'skill',
    skillIndex: weapon ? findWeaponSkillIndex(sheet, weapon) : -1,
    ...{ secondSkillIndex: null, modifier: 0, opponent: null, taskId: null },
    attack: { weaponIndex, targetId: null },
  }
}

export interface AttackOutcome {
  /** Null while the defence is not rolled. */
  isHit: boolean | null
  /** Null on a miss, and while the damage dice are not rolled. */
  damageRoll: FormulaRoll | null
  /** The damage after armour. */
  damage: number | null
}

export function resolveAttack(attack: Attack, isHit: boolean | null): AttackOutcome {
  const { dice, flat } = parseFormula(attack.damageFormula)
  const damageRoll = !isHit ? null : dice.length > 0 ? attack.damageRoll : { rolls: [], flat, total: flat }
  return { isHit, damageRoll, damage: damageRoll && applyArmour(damageRoll.total, attack.armour) }
}
