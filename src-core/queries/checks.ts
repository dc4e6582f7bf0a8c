import type { Campaign } from '../model/campaign'
import type { Character, Id } from '../model/character'
import type { CheckRules, NamedCheck } from '../model/check-rules'
import type { GameDefinition } from '../model/game-definition'
import { capitalizeWord, normalizeForSearch } from '../util/text'
import { compareByName } from './characters'
import { getActiveEncounter, requireCharacter } from './selectors'

export const toSkillKey = (name: string): string => normalizeForSearch(name)

export const formatCheckName = ({ skillName, stat }: NamedCheck): string => skillName || capitalizeWord(stat)

export function findSkillIndex(rules: CheckRules, { sheet }: Character, skillName: string): number | null {
  const skillKey = toSkillKey(skillName)
  const index = rules.listSkills(sheet).findIndex(({ name }) => toSkillKey(name) === skillKey)
  return index === -1 ? null : index
}

/** Maps the `toSkillKey` of each skill of `characters` to its name and its most frequent stat. A tie goes to the first. */
export function indexSkills(
  rules: CheckRules,
  characters: Iterable<Character>,
): Map<string, { name: string; stat: string }> {
  const skillsByKey = new Map<string, { name: string; stat: string }[]>()
  // Sheets repeat a few names, so each is normalized once.
  const keysByName = new Map<string, string>()
  for (const { sheet } of characters)
    for (const skill of rules.listSkills(sheet)) {
      const key = keysByName.get(skill.name) ?? toSkillKey(skill.name)
      keysByName.set(skill.name, key)
      if (!skillsByKey.get(key)?.push(skill)) skillsByKey.set(key, [skill])
    }
  return new Map(
    [...skillsByKey].flatMap(([key, skills]) => {
      const statGroups = [...Map.groupBy(skills, ({ stat }) => stat).values()]
      const skill = statGroups.sort((first, second) => second.length - first.length)[0]?.[0]
      return skill ? [[key, { name: skill.name, stat: skill.stat }] as const] : []
    }),
  )
}

/** Returns `sheetSkills`, followed by the game's common skills that are not among them. */
export function appendCommonSkills(
  rules: CheckRules,
  sheetSkills: { name: string; stat: string }[],
): { name: string; stat: string }[] {
  const sheetSkillKeys = new Set(sheetSkills.map(({ name }) => toSkillKey(name)))
  const commonSkills = Object.entries(rules.commonSkillsByStat).flatMap(([stat, names]) =>
    names.map((name) => ({ name, stat })),
  )
  return [...sheetSkills, ...commonSkills.filter(({ name }) => !sheetSkillKeys.has(toSkillKey(name)))]
}

/** Lists the player characters who can roll: those in the active encounter, or else those who are present. */
export function listPartyIds(game: GameDefinition, campaign: Campaign): Id[] {
  const encounter = getActiveEncounter(campaign)
  const isPlayerCharacter = ({ role, template }: Character): boolean => role === 'pc' && !template
  const members = encounter
    ? encounter.turnOrder
        .filter((id) => !encounter.combatants[id]?.reserve)
        .map((id) => requireCharacter(campaign, id))
        .filter(isPlayerCharacter)
    : Object.values(campaign.characters)
        .filter((character) => isPlayerCharacter(character) && !character.isAbsent)
        .sort(compareByName)
  return members.filter((character) => !game.getHealth(character).isDown).map(({ id }) => id)
}
