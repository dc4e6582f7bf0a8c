import type { ConditionKind, Id } from '@core/model/character'
import { createConditionKind, formatDuration } from '@core/queries/durations'
import { getDisplayName } from '@core/queries/selectors'
import { formatList, normalizeForSearch } from '@core/util/text'
import { searchNames } from '../../lib/fuzzy-search'
import {
  containsWholeWords,
  containsWordsWithTypos,
  type DamageQuery,
  isWordStartMatch,
  parseConditionQuery,
  parseDamageQuery,
  parseRollQuery,
  splitNamePrefix,
} from '../../lib/parse-input'
import { campaignState } from '../../stores/campaign.svelte'
import { sendCommandOrToast } from '../../stores/commands.svelte'
import { getGameView } from '../../stores/game-view'
import { selection } from '../../stores/selection.svelte'
import type { MenuOption } from '../../ui/option'

const MAX_TARGET_COUNT = 3
const MIN_PREFIX_LENGTH = 3

/** Unambiguous interpretations of a query, and guesses, which Enter alone never runs. */
export type Interpretations = Record<'confidentMatches' | 'speculativeMatches', MenuOption[]>
const NO_INTERPRETATIONS: Interpretations = { confidentMatches: [], speculativeMatches: [] }

export const listCombatantLabels = (): { id: Id; name: string }[] => {
  const { turnOrder = [], labels = {} } = campaignState.encounter ?? {}
  return turnOrder.map((id) => ({ id, name: labels[id] ?? '' }))
}

function createDamageOption(
  characterIds: Id[],
  names: string,
  { amount, isHealing }: DamageQuery,
): MenuOption {
  const amountText = typeof amount === 'number' ? amount : amount.formula
  return {
    name: isHealing ? `Heal ${names} by ${amountText}` : `${amountText} damage to ${names}`,
    run: () => sendCommandOrToast(isHealing ? 'damage.heal' : 'damage.apply', { characterIds, amount }),
  }
}

/** `7` or `-7` damages the selection, `+5` heals it, and `goro -7` names the target. */
export function parseDamageInput(query: string): Interpretations {
  const damageQuery = parseDamageQuery(query)
  if (!damageQuery) return NO_INTERPRETATIONS
  if (!damageQuery.name)
    return {
      ...NO_INTERPRETATIONS,
      confidentMatches: selection.activeId
        ? [createDamageOption(selection.ids, selection.names, damageQuery)]
        : [],
    }
  const candidates = selection.visibleIds.map((id) => ({
    id,
    name: getDisplayName(campaignState.campaign, id),
  }))
  const matches = searchNames(candidates, damageQuery.name, MAX_TARGET_COUNT)
  const targets =
    matches.length > 0
      ? matches
      : candidates.filter(({ name }) => containsWordsWithTypos(name, damageQuery.name))
  const options = targets
    .slice(0, MAX_TARGET_COUNT)
    .map(({ id, name }) => createDamageOption([id], name, damageQuery))
  // With no sign, `thug 7` may be a search for Thug 7.
  const isCertain =
    damageQuery.hasSign ||
    candidates.filter(({ name }) => containsWholeWords(name, damageQuery.name)).length === 1
  return isCertain
    ? { ...NO_INTERPRETATIONS, confidentMatches: options }
    : { ...NO_INTERPRETATIONS, speculativeMatches: options }
}

/** A preset is a confident match if it is exact or has a prefix of `MIN_PREFIX_LENGTH` or more. A new one is speculative. */
export function parseConditionInput(query: string, characterIds: Id[]): Interpretations {
  const condition = parseConditionQuery(query)
  if (!condition || characterIds.length === 0) return NO_INTERPRETATIONS
  const { name: typedName, rounds } = condition
  const names = formatList(
    characterIds.map((characterId) => getDisplayName(campaignState.campaign, characterId)),
  )
  const kinds = Object.values(campaignState.campaign.conditionKinds)

  const createOption = (source: ConditionKind): MenuOption => {
    const kind: ConditionKind = rounds === null ? source : { ...source, duration: { type: 'rounds', rounds } }
    return {
      name: `Make ${names} ${kind.name}`,
      hint: `${kinds.includes(source) ? '' : 'new condition · '}${formatDuration(kind.duration)}`,
      run: () => sendCommandOrToast('condition.add', { characterIds, kind }),
    }
  }
  const exactMatches = kinds.filter(({ name }) => normalizeForSearch(name) === normalizeForSearch(typedName))
  const partialMatches = kinds.filter(
    (kind) => !exactMatches.includes(kind) && isWordStartMatch(kind.name, typedName),
  )
  const isLongEnough = typedName.length >= MIN_PREFIX_LENGTH
  return {
    confidentMatches: [...exactMatches, ...(isLongEnough ? partialMatches : [])].map(createOption),
    speculativeMatches: [
      ...(isLongEnough ? [] : partialMatches),
      ...(exactMatches.length > 0 ? [] : [createConditionKind(typedName)]),
    ].map(createOption),
  }
}

/** Parses a combatant's name followed by a condition or a game action, such as `goro stunned 3`. */
export function parseConditionOrActionInput(query: string): Interpretations {
  const prefixMatch = splitNamePrefix(query, listCombatantLabels())
  if (!prefixMatch) return NO_INTERPRETATIONS
  const results = prefixMatch.matches.slice(0, MAX_TARGET_COUNT).map(({ id, name }) => {
    const { confidentMatches, speculativeMatches } = parseConditionInput(prefixMatch.remainder, [id])
    const actions = searchNames(getGameView().listCombatantActions?.([id]) ?? [], prefixMatch.remainder)
    const actionOptions = actions.map((action) => ({ name: `${action.name}: ${name}`, run: action.run }))
    return { confidentMatches: [...confidentMatches, ...actionOptions], speculativeMatches }
  })
  return {
    confidentMatches: results.flatMap(({ confidentMatches }) => confidentMatches),
    speculativeMatches: results.flatMap(({ speculativeMatches }) => speculativeMatches),
  }
}

export function parseNoteOrRollInput(query: string): MenuOption[] {
  const [, text] = /^note\s+(.+)/i.exec(query) ?? []
  if (text)
    return [
      {
        name: `Note: ${text}`,
        hint: 'for you alone',
        run: () => sendCommandOrToast('log.addNote', { text }),
      },
    ]
  const roll = parseRollQuery(query)
  return roll
    ? [{ name: `Roll ${roll.formula}`, hint: roll.label, run: () => sendCommandOrToast('log.roll', roll) }]
    : []
}
