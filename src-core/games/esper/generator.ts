import { pickDistinctItems, pickRandomItem } from '../../dice/random-choice'
import type { DieRoller } from '../../dice/roll'
import { cloneJson } from '../../util/clone'
import { POWER_CATEGORIES, type Stat, STATS } from './constants'
import { esperGame } from './definition'
import { createEmptyBuild, getEffectPrice, getEffectRestriction } from './price-book/builds'
import { resolveSheetPowerId } from './price-book/power-ids'
import type { Effect } from './price-book/schema'
import { CREATION_POINT_BUDGET, LEVEL_COST, rollStats } from './rules/creation'
import { getMaxPoolPoints } from './rules/power'
import { isHarmlessPower } from './rules/pricing'
import type { AttackBuild, SavedAttack, Sheet, Skill } from './sheet'
import type { EsperContext } from './types'

const SKILL_OPTIONS: [name: string, stat: Stat][] = [
  ['Brawling', 'coordination'],
  ['Running', 'physical'],
  ['Climbing', 'physical'],
  ['Stealth', 'coordination'],
  ['Driving', 'coordination'],
  ['Research', 'mental'],
  ['First aid', 'mental'],
  ['Streetwise', 'social'],
  ['Intimidation', 'social'],
  ['Bluffing', 'social'],
]
const POINTS_PER_SKILL = 6

/** Picks random skills, and distributes all `points` among their bonuses. */
function generateSkills(rollDie: DieRoller, points: number): Skill[] {
  const skills = pickDistinctItems(rollDie, SKILL_OPTIONS, Math.ceil(points / POINTS_PER_SKILL)).map(
    ([name, stat]) => ({
      name,
      stat,
      bonus: 1,
    }),
  )
  for (let remainingPoints = points - skills.length; remainingPoints > 0; remainingPoints--) {
    const skill = pickRandomItem(rollDie, skills)
    if (skill) skill.bonus++
  }
  return skills
}

function generateAttacks(
  { rollDie, generateId, draft }: EsperContext,
  sheet: Sheet,
  approvedEffects: readonly Effect[],
): SavedAttack[] {
  const usableEffects = approvedEffects.filter(
    (effect) =>
      (effect.category === null || effect.category === sheet.category) &&
      !getEffectRestriction(effect, sheet) &&
      getEffectPrice(effect, draft.rulings) <= getMaxPoolPoints(sheet.level) / 2,
  )
  const build: AttackBuild = { ...createEmptyBuild(), isMental: sheet.category === 'Mental' }
  return [
    ...(sheet.harmless
      ? []
      : [{ ...build, id: generateId(), name: `${sheet.power || 'Power'} strike`.slice(0, 200) }]),
    ...pickDistinctItems(rollDie, usableEffects, 2).map(({ id, name }) => ({
      ...build,
      id: generateId(),
      name,
      effectIds: [id],
    })),
  ]
}

/** Returns a function that rolls a sheet by the creation rules. `rank` is the level, or null for 1d3. */
export function createSheetGenerator(context: EsperContext, rank: number | null): () => Sheet {
  const { rollDie } = context
  // Cloned, because it is read for every sheet and a draft is slow to iterate.
  const priceBook = cloneJson(context.draft.gameData)
  // A generated attack is named after its effect, and players read that name.
  const approvedEffects = Object.values(priceBook.effects).filter(
    ({ status, visibility }) => status === 'approved' && visibility !== 'gm',
  )
  const nonEmptyCategories = POWER_CATEGORIES.filter((category) => priceBook.powers[category].length > 0)
  return () => {
    const level = rank ?? rollDie(3)
    const stats = rollStats(rollDie)
    const sheet: Sheet = {
      ...esperGame.createSheet(),
      ...Object.fromEntries(STATS.map((stat, index) => [stat, stats[index]])),
      level,
      skills: generateSkills(rollDie, CREATION_POINT_BUDGET - level * LEVEL_COST),
    }
    if (level === 0) return { ...sheet, weapons: [{ name: 'Baton', skill: 'Brawling', damage: '1d10' }] }
    sheet.category = pickRandomItem(rollDie, nonEmptyCategories) ?? null
    sheet.power = (sheet.category && pickRandomItem(rollDie, priceBook.powers[sheet.category])) ?? ''
    sheet.powerId = resolveSheetPowerId(priceBook, sheet.power, '')
    sheet.harmless = isHarmlessPower(sheet.power)
    return { ...sheet, attacks: generateAttacks(context, sheet, approvedEffects) }
  }
}
