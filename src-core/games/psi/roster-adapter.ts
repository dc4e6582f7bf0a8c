import { pickDistinctItems } from '../../dice/random-choice'
import type { RosterAdapter } from '../../engine/roster-adapter'
import { createBooleanColumn, createNumberColumn } from '../../spreadsheet/columns'
import { createListColumn } from '../../spreadsheet/list-column'
import { formatWeaponItem, WEAPON_PATTERN, WEAPON_SKILL_PATTERN } from '../../spreadsheet/weapon-syntax'
import { capitalizeWord } from '../../util/text'
import { type Attribute, ATTRIBUTES, type Talent, TALENTS } from './constants'
import { psiGame } from './definition'
import { formatScore, parseScore } from './rules/score'
import type { Power, PsiWeapon, Skill } from './sheet'
import type { PsiTypes } from './types'

const ATTRIBUTE_ALIASES: Partial<Record<Attribute, string[]>> = {
  strength: ['str'],
  health: ['hlh', 'hlt', 'hea', 'con'],
  deftness: ['dft', 'deft', 'dex'],
  speed: ['spd'],
  wit: ['wt', 'int'],
  will: ['wl', 'wil', 'wis'],
}

const skillsColumn = createListColumn<Skill>('skills', {
  trailingKeywords: ATTRIBUTES,
  pattern: new RegExp(
    `^(.+?)[\\s:]+(\\d+\\s*(?:\\[[^\\]]*\\])?)\\s*(?:\\((${ATTRIBUTES.join('|')})\\))?$`,
    'i',
  ),
  example: 'Repair 20 [16] (Deftness)',
  createItem: ([name = '', score = '', attribute = 'wit']) => ({
    name,
    score: parseScore(score),
    attribute: attribute.toLowerCase() as Attribute,
  }),
  formatItem: ({ name, score, attribute }, quoteText) =>
    `${quoteText(name)} ${formatScore(score)} (${capitalizeWord(attribute)})`,
})

const powersColumn = createListColumn<Power>(
  'powers',
  {
    pattern: new RegExp(`^(.+?)\\s*\\((${TALENTS.join('|')})\\)$`, 'i'),
    example: 'Read machines (Mechanical)',
    createItem: ([name = '', talent = '']) => ({ name, talent: talent.toLowerCase() as Talent }),
    formatItem: ({ name, talent }, quoteText) => `${quoteText(name)} (${capitalizeWord(talent)})`,
  },
  'power',
)

const weaponsColumn = createListColumn<PsiWeapon>('weapons', {
  pattern: new RegExp(
    `${WEAPON_PATTERN.source}(\\+\\s*effect(?:\\s+die)?\\s*)?${WEAPON_SKILL_PATTERN.source}`,
    'i',
  ),
  example: 'Carbine d6+2 + effect die (Rifle)',
  createItem: ([name = '', damage = '', effectDie, skill = '']) => ({
    name,
    damage,
    addsEffectDie: Boolean(effectDie),
    skill,
  }),
  formatItem: (weapon, quoteText) =>
    formatWeaponItem(weapon, quoteText, weapon.addsEffectDie ? ' + effect die' : ''),
})

const SAMPLE_SKILLS: [name: string, attribute: Attribute][] = [
  ['Barter', 'wit'],
  ['Brawling', 'strength'],
  ['Climbing', 'strength'],
  ['Driving', 'deftness'],
  ['First aid', 'wit'],
  ['Foraging', 'health'],
  ['Intimidation', 'will'],
  ['Repair', 'deftness'],
  ['Rifle', 'deftness'],
  ['Stealth', 'speed'],
  ['Tracking', 'wit'],
]

const SAMPLE_POWERS: Power[] = [
  { name: 'Sure footing', talent: 'athletic' },
  { name: 'Read moods', talent: 'charismatic' },
  { name: 'Combat sense', talent: 'combative' },
  { name: 'Far speech', talent: 'communicative' },
  { name: 'Read the maker’s hand', talent: 'esthetic' },
  { name: 'Read machines', talent: 'mechanical' },
  { name: 'Weather sense', talent: 'natural' },
  { name: 'See the pattern', talent: 'scientific' },
]

export const psiRosterAdapter: RosterAdapter<PsiTypes> = {
  columns: [
    ...ATTRIBUTES.map((key) => createNumberColumn(key, ...(ATTRIBUTE_ALIASES[key] ?? []))),
    ...TALENTS.map((key) =>
      createNumberColumn(key, key.slice(0, 4), ...(key === 'esthetic' ? ['aesthetic'] : [])),
    ),
    { ...createNumberColumn('lightWound', 'wound threshold', 'threshold', 'light'), label: 'Light wound' },
    skillsColumn,
    powersColumn,
    createBooleanColumn('unaware'),
    createNumberColumn('armour', 'armor', 'arm'),
    weaponsColumn,
  ],

  // The game has no character creation rules, so values are randomly distributed around its average.
  createSheetGenerator:
    ({ rollDie }, rank) =>
    () => {
      const psiRating = rank ?? (rollDie(6) === 6 ? 3 + rollDie(3) : 0)
      return {
        ...psiGame.createSheet(),
        ...Object.fromEntries(ATTRIBUTES.map((key) => [key, rollDie(3) + rollDie(3) - 1])),
        ...Object.fromEntries(TALENTS.map((key) => [key, rollDie(6)])),
        psi: psiRating,
        skills: pickDistinctItems(rollDie, SAMPLE_SKILLS, 3).map(([name, attribute]) => ({
          name,
          attribute,
          score: 6 + rollDie(6) + rollDie(6),
        })),
        powers: pickDistinctItems(rollDie, SAMPLE_POWERS, psiRating ? 1 : 0).map((power) => ({ ...power })),
      }
    },
}
