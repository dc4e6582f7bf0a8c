import { appendCommonSkills, indexSkills, toSkillKey } from '@core/queries/checks'
import { campaignState } from './campaign.svelte'
import { defineCampaignStore } from './campaign-scope.svelte'

/** The skills on the campaign's sheets. It is rebuilt when it is read after a character has changed. */
class SkillCatalog {
  #instances = $derived(campaignState.encounter?.instances)
  #skillsByKey = $derived(
    indexSkills(campaignState.game.checks, [
      ...Object.values(campaignState.characters),
      ...Object.values(this.#instances ?? {}),
    ]),
  )

  /** Lists the skills on sheets, and then the game's common skills. */
  listSkills(): { name: string; stat: string }[] {
    return appendCommonSkills(campaignState.game.checks, [...this.#skillsByKey.values()])
  }

  /** Returns the stat that most sheets give the skill `name`, or else its stat as a common skill. */
  findStat(name: string): string | undefined {
    const skillKey = toSkillKey(name)
    const skill =
      this.#skillsByKey.get(skillKey) ??
      appendCommonSkills(campaignState.game.checks, []).find(
        (commonSkill) => toSkillKey(commonSkill.name) === skillKey,
      )
    return skill?.stat
  }

  /** Returns the stat for a skill that is being renamed from `previousName`. A change of case alone keeps `previousStat`. */
  getStatAfterRename<Stat extends string>(previousName: string, name: string, previousStat: Stat): Stat {
    const isSameSkill = toSkillKey(previousName) === toSkillKey(name)
    return isSameSkill ? previousStat : ((this.findStat(name) as Stat | undefined) ?? previousStat)
  }
}

export const skillCatalog = defineCampaignStore(() => new SkillCatalog())
