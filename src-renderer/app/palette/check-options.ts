import type { Id } from '@core/model/character'
import type { NamedCheck } from '@core/model/check-rules'
import { formatCheckName, indexSkills, listPartyIds, toSkillKey } from '@core/queries/checks'
import { getDisplayName, requireCharacter } from '@core/queries/selectors'
import { capitalizeWord } from '@core/util/text'
import { isWordStartMatch, splitNamePrefix } from '../../lib/parse-input'
import { startCheck } from '../../screens/board/start-check'
import { campaignState } from '../../stores/campaign.svelte'
import { navigateTo } from '../../stores/preferences.svelte'
import { selection } from '../../stores/selection.svelte'
import { skillCatalog } from '../../stores/skill-catalog.svelte'
import type { MenuOption } from '../../ui/option'
import type { Interpretations } from './input-options'

const MAX_OPTION_COUNT = 3
const MIN_PREFIX_LENGTH = 3

/** Lists the stats and `skills` that `text` names, an exact match first. */
function matchChecks(text: string, skills: { name: string; stat: string }[]): NamedCheck[] {
  const isExact = (check: NamedCheck): boolean => toSkillKey(formatCheckName(check)) === toSkillKey(text)
  const isPartial = (check: NamedCheck): boolean =>
    text.length >= MIN_PREFIX_LENGTH && isWordStartMatch(formatCheckName(check), text)
  const checks = [
    ...skills.map(({ name, stat }) => ({ skillName: name, stat, modifier: 0 })),
    ...campaignState.game.checks.stats.map((stat) => ({ skillName: '', stat, modifier: 0 })),
  ]
  return [...new Set([...checks.filter(isExact), ...checks.filter(isPartial)])].slice(0, MAX_OPTION_COUNT)
}

const createCheckOption = (characterIds: Id[], names: string, check: NamedCheck): MenuOption => ({
  name: `Roll ${formatCheckName(check)} for ${names}`,
  hint: characterIds.length > 1 ? 'group check' : 'check',
  run: () => (navigateTo('board'), startCheck(characterIds, check)),
})

/** A skill that nobody has. It opens the form, where the GM picks its stat. */
const createNewCheck = (text: string): NamedCheck => ({
  skillName: capitalizeWord(text),
  stat: campaignState.game.checks.stats[0] ?? '',
  modifier: 0,
})

/** Parses `party perception` and `juno perception`. After a name, an unknown skill is only a guess. */
export function parseNamedOrPartyCheckInput(query: string): Interpretations {
  const { game, campaign } = campaignState
  const [, text] = /^party\s+(\p{L}.*)$/iu.exec(query) ?? []
  const partyIds = text ? listPartyIds(game, campaign) : []
  if (text && partyIds.length > 0) {
    const checks = matchChecks(text, skillCatalog.listSkills())
    const confidentMatches = (checks.length > 0 ? checks : [createNewCheck(text)]).map((check) =>
      createCheckOption(partyIds, 'the party', check),
    )
    return { confidentMatches, speculativeMatches: [] }
  }
  const candidates = selection.visibleIds.map((id) => ({ id, name: getDisplayName(campaign, id) }))
  const prefixMatch = splitNamePrefix(query, candidates)
  if (!prefixMatch) return { confidentMatches: [], speculativeMatches: [] }
  const { matches, remainder } = prefixMatch
  const createOptions = (checks: NamedCheck[]): MenuOption[] =>
    matches
      .slice(0, MAX_OPTION_COUNT)
      .flatMap(({ id, name }) => checks.map((check) => createCheckOption([id], name, check)))
  const checks = matchChecks(remainder, skillCatalog.listSkills())
  // A number is a condition's duration or an amount of damage.
  const isNewSkill = checks.length === 0 && !/\d/.test(remainder)
  return {
    confidentMatches: createOptions(checks),
    speculativeMatches: createOptions(isNewSkill ? [createNewCheck(remainder)] : []),
  }
}

/** Parses `perception`: a stat, or a skill that one of the selected characters has. */
export function parseSelectionCheckInput(query: string): MenuOption[] {
  const { game, campaign } = campaignState
  const { ids, names } = selection
  if (ids.length === 0) return []
  const skills = indexSkills(
    game.checks,
    ids.map((id) => requireCharacter(campaign, id)),
  )
  return matchChecks(query, [...skills.values()]).map((check) =>
    createCheckOption(ids, ids.length > MAX_OPTION_COUNT ? `the ${ids.length} selected` : names, check),
  )
}
