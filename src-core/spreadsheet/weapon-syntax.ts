import type { Weapon } from '../model/weapon'

/**
 * Matches a weapon's name and damage, as two capture groups.
 * After a space alone, 4 digits are a model number (`Colt 1911`). As damage they require a colon.
 */
export const WEAPON_PATTERN =
  /^(.+?)(?:\s*:[\s:]*|(?<![\s:])\s+(?!\d{4,}\s*(?:\(|$)))((?:\d*d)?\d+(?:\s*[+−-]\s*(?:\d*d)?\d+)*)\s*/

/** Matches the optional skill in brackets that ends a weapon, as one capture group. */
export const WEAPON_SKILL_PATTERN = /(?:\((.+)\))?$/

/** Formats a weapon as a list item. `damageSuffix` stands between its damage and its skill. */
export const formatWeaponItem = (
  { name, damage, skill }: Weapon,
  quoteText: (text: string) => string,
  damageSuffix = '',
): string =>
  `${quoteText(name)}${/^\d{4}$/.test(damage) ? ':' : ''} ${damage}${damageSuffix}${skill && ` (${quoteText(skill)})`}`
