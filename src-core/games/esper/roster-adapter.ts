import type { RosterAdapter } from '../../engine/roster-adapter'
import type { Weapon } from '../../model/weapon'
import {
  createBooleanColumn,
  createChoiceColumn,
  createNotesColumn,
  createNumberColumn,
  createTextColumn,
} from '../../spreadsheet/columns'
import { createListColumn } from '../../spreadsheet/list-column'
import { formatWeaponItem, WEAPON_PATTERN, WEAPON_SKILL_PATTERN } from '../../spreadsheet/weapon-syntax'
import { capitalizeWord, normalizeForSearch } from '../../util/text'
import { POWER_CATEGORIES, type PowerCategory, type Stat, STATS } from './constants'
import { createSheetGenerator } from './generator'
import { exportEffects, importEffects } from './price-book/effect-transfer'
import type { PriceBook } from './price-book/schema'
import type { Skill } from './sheet'
import type { EsperTypes } from './types'

const SKILL_STAT_PATTERNS: [Stat, RegExp][] = [
  ['mental', /knowledge|research|lore|scien|medic|hack|comput|investig|percep|theory/i],
  ['social', /persua|bluff|charm|intimid|negoti|etiquette|leader|streetwise|decei|people/i],
  ['coordination', /stealth|dodg|acrobat|aim|shoot|driv|lock|sleight|brawl|throw/i],
]

/** The stat for a skill that names none. The GM can pick another at each check. */
const inferSkillStat = (skill: string): Stat =>
  SKILL_STAT_PATTERNS.find(([, pattern]) => pattern.test(skill))?.[0] ?? 'physical'

const skillsColumn = createListColumn<Skill>(
  'skills',
  {
    pattern: new RegExp(`^(.+?)[\\s:=]*\\(?([+-]?\\d+)\\)?\\s*(?:\\((${STATS.join('|')})\\))?$`, 'i'),
    trailingKeywords: STATS,
    example: 'Running 4',
    createItem: ([name = '', bonus, stat]) => ({
      name,
      bonus: Number(bonus),
      stat: (stat?.toLowerCase() as Stat) ?? inferSkillStat(name),
    }),
    formatItem: ({ name, bonus, stat }, quoteText) =>
      `${quoteText(name)} ${bonus}${stat === inferSkillStat(name) ? '' : ` (${capitalizeWord(stat)})`}`,
  },
  'skill',
)

const weaponsColumn = createListColumn<Weapon>('weapons', {
  pattern: new RegExp(WEAPON_PATTERN.source + WEAPON_SKILL_PATTERN.source, 'i'),
  example: 'Pry bar 1d10+1 (Brawling)',
  createItem: ([name = '', damage = '', skill = '']) => ({ name, damage, skill }),
  formatItem: formatWeaponItem,
})

// An import looks up a power for each row, always in the same immutable price book.
const categoryIndexCache = new WeakMap<PriceBook, Map<string, PowerCategory>>()

/** The category of each power in the power tables, by normalized name. The first table that lists a power takes precedence. */
function getCategoryIndex(priceBook: PriceBook): Map<string, PowerCategory> {
  const index =
    categoryIndexCache.get(priceBook) ??
    new Map(
      POWER_CATEGORIES.toReversed().flatMap((category) =>
        priceBook.powers[category].map((name) => [normalizeForSearch(name), category] as const),
      ),
    )
  categoryIndexCache.set(priceBook, index)
  return index
}

export const esperRosterAdapter: RosterAdapter<EsperTypes> = {
  columns: [
    createNumberColumn('level', 'lvl', 'lv', 'lev', 'esper level'),
    createNumberColumn('physical', 'phys', 'phy'),
    createNumberColumn('mental', 'ment', 'men', 'mnt'),
    createNumberColumn('social', 'soc'),
    createNumberColumn('coordination', 'coord', 'coor', 'crd', 'coo'),
    { ...createNumberColumn('maxHp', 'hp', 'hit points', 'maximum hp'), label: 'Max HP' },
    createNumberColumn('armour', 'armor', 'arm'),
    createTextColumn('power', 'Power', 'ability', 'pwr', 'esper power'),
    createChoiceColumn(
      'category',
      'Category',
      new Map(POWER_CATEGORIES.map((category) => [category, [category]])),
      'power category',
    ),
    createNotesColumn('powerDescription', 'Power description'),
    skillsColumn,
    weaponsColumn,
    createBooleanColumn('minion'),
    createBooleanColumn('harmless'),
  ],

  inferFields(priceBook, { power }) {
    const category = power ? getCategoryIndex(priceBook).get(normalizeForSearch(power)) : undefined
    return category ? { category } : {}
  },

  createSheetGenerator,

  exportDependencies: exportEffects,
  importDependencies: importEffects,
}
