import * as z from 'zod'
import { parseFormula } from '../dice/formula'
import { catchUserError } from '../util/errors'
import { createNameSchema, createStringSchema } from '../util/field-schemas'
import { normalizeForSearch } from '../util/text'

const damageDiceSchema = createStringSchema('Damage').superRefine((value, context) => {
  const result = catchUserError(() => parseFormula(value))
  if (!result.ok) context.addIssue({ code: 'custom', message: result.message })
})

/** A mundane weapon in either game. `skill` is the name of one of the sheet's skills, or empty. */
export const weaponSchema = z.object({
  name: createNameSchema('A weapon’s name'),
  skill: createStringSchema('A skill'),
  damage: damageDiceSchema,
})
export type Weapon = z.infer<typeof weaponSchema>

type NamedSkill = { name: string }

/** Updates weapons to a skill's new name, if `skills` differs from `previous.skills` by exactly one name. */
export function renameWeaponSkills<SheetWeapon extends Weapon>(
  previous: { skills: NamedSkill[]; weapons: SheetWeapon[] },
  { skills }: { skills?: NamedSkill[] },
): { weapons?: SheetWeapon[] } {
  if (!Array.isArray(skills) || skills.length !== previous.skills.length) return {}
  const renames = previous.skills.flatMap(({ name }, index) => {
    // `skills` is not validated yet.
    const newName: unknown = skills[index]?.name
    return typeof newName === 'string' && newName !== name ? { name, newName: newName.trim() } : []
  })
  const [rename] = renames
  if (!rename || renames.length > 1) return {}
  return {
    weapons: previous.weapons.map((weapon) =>
      normalizeForSearch(weapon.skill) === normalizeForSearch(rename.name)
        ? { ...weapon, skill: rename.newName }
        : weapon,
    ),
  }
}
