import { sumBreakdown } from '../../dice/breakdown'
import type { HandoutAdapter } from '../../export/handouts'
import { formatRuling } from '../../queries/rulings'
import { capitalizeWord } from '../../util/text'
import { ATTRIBUTES, TALENTS } from './constants'
import { findWeaponSkillIndex, formatWeaponDamage } from './rules/attack'
import { getEffectDie } from './rules/effect-die'
import { formatScore } from './rules/score'
import { WOUND_BANDS } from './rules/state'
import { type Rulings, rulingSpecs } from './rulings'
import { getPowerFocusTarget } from './turn/build-action'
import type { PsiTypes } from './types'

/** Formats the rulings that affect the decision to burn Psi. */
const formatPowerRulings = (rulings: Rulings): string =>
  (['naturals', 'afterEffects'] as const)
    .map((key) => `${rulingSpecs[key].label}: ${formatRuling(rulingSpecs[key], rulings[key])}.`)
    .join(' ')

export const psiHandoutAdapter: HandoutAdapter<PsiTypes> = {
  buildSheetSections({ rulings }, psychic, audience) {
    const { sheet } = psychic
    const canSeePsi = audience === 'gm' || !sheet.unaware
    const createRatingBox = (key: (typeof ATTRIBUTES | typeof TALENTS)[number]): [string, number] => [
      capitalizeWord(key),
      sheet[key],
    ]
    return [
      // Psi is omitted from the players' sheet of non-psychics too, so its absence does not identify an unaware psychic.
      {
        heading: 'Attributes',
        boxes: ATTRIBUTES.filter((key) => key !== 'psi' || (canSeePsi && sheet.psi > 0)).map(createRatingBox),
      },
      { heading: 'Talents', boxes: TALENTS.map(createRatingBox) },
      {
        heading: 'Wounds',
        boxes: [
          ...WOUND_BANDS.map((band, index): [string, number] => [band, sheet.lightWound * (index + 1)]),
          ...(sheet.armour ? [['Armour', sheet.armour] as [string, number]] : []),
        ],
      },
      {
        heading: 'Skills',
        table: [
          ['Skill', 'Score', 'Attribute', 'Effect die'],
          ...sheet.skills
            .filter(({ attribute }) => canSeePsi || attribute !== 'psi')
            .map(({ name, score, attribute }) => [
              name,
              formatScore(score),
              capitalizeWord(attribute),
              getEffectDie(rulings.effectDice, sheet[attribute], score),
            ]),
        ],
      },
      {
        heading: 'Weapons',
        table: [
          ['Weapon', 'Skill', 'Damage'],
          ...sheet.weapons
            .filter(
              (weapon) => canSeePsi || sheet.skills[findWeaponSkillIndex(sheet, weapon)]?.attribute !== 'psi',
            )
            .map((weapon) => [weapon.name, weapon.skill, formatWeaponDamage(weapon)]),
        ],
      },
      {
        heading: 'Powers',
        text: canSeePsi && sheet.powers.length > 0 ? formatPowerRulings(rulings) : '',
        table: [
          ['Power', 'Talent', 'Focus at full Psi'],
          ...(canSeePsi ? sheet.powers : []).map(({ name, talent }) => [
            name,
            capitalizeWord(talent),
            sumBreakdown(getPowerFocusTarget(psychic, { name, talent }, sheet.psi)),
          ]),
        ],
      },
    ]
  },
}
