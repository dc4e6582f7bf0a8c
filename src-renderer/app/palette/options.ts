import { getNoteTitle } from '@core/notes/paths'
import { formatCount, normalizeForSearch } from '@core/util/text'
import { untrack } from 'svelte'
import { listJoinOptions } from '../../components/add-combatant-options'
import type { ShowTarget } from '../../components/show/show-target'
import { searchNames } from '../../lib/fuzzy-search'
import { showRule } from '../../screens/rules/filter.svelte'
import { campaignState } from '../../stores/campaign.svelte'
import { campaignLifecycle, defineCampaignStore } from '../../stores/campaign-scope.svelte'
import { searchCharacters } from '../../stores/character-search'
import { NoteSearch } from '../../stores/note-search.svelte'
import { notebook, showNote } from '../../stores/notebook.svelte'
import { navigateTo, preferencesStore } from '../../stores/preferences.svelte'
import { referencePaneState } from '../../stores/reference-pane.svelte'
import { showCharacter } from '../../stores/roster-selection.svelte'
import { selection } from '../../stores/selection.svelte'
import { type MenuOption, toActionOptions } from '../../ui/option'
import { listAllActions } from '../actions'
import { createShowAction } from '../player-window/actions'
import { parseNamedOrPartyCheckInput, parseSelectionCheckInput } from './check-options'
import { parseClockInput } from './clock-options'
import {
  listCombatantLabels,
  parseConditionInput,
  parseConditionOrActionInput,
  parseDamageInput,
  parseNoteOrRollInput,
} from './input-options'

const MAX_OPTIONS = 10
const MAX_NOTE_OPTIONS = 4

/** The options that do not depend on the query. They are reused between keystrokes, so each name is prepared once. */
export type FixedOptions = Record<'actions' | 'combatants' | 'ruleTopics', MenuOption[]>

export function listFixedOptions(showTarget: ShowTarget | null): FixedOptions {
  const showAction = createShowAction(() => showTarget)
  const actions = toActionOptions(
    listAllActions().map((action) => (action.id === showAction.id ? showAction : action)),
  )
  if (!campaignLifecycle.isOpen) return { actions, combatants: [], ruleTopics: [] }
  return {
    actions,
    combatants: listCombatantLabels().map(({ id, name }) => ({
      name,
      hint: 'select',
      run: () => (navigateTo('board'), selection.select(id)),
    })),
    ruleTopics: campaignState.game.reference.map(({ title }) => ({
      name: title,
      hint: 'rule',
      run: () => showRule(title),
    })),
  }
}

const listCharacterOptions = (query: string): MenuOption[] =>
  searchCharacters(query, 4).map(({ id, name }) => ({
    name,
    hint: 'in the roster',
    run: () => showCharacter(id),
  }))

const noteSearch = defineCampaignStore(() => new NoteSearch(MAX_NOTE_OPTIONS))

const listNoteOptions = (query: string): MenuOption[] =>
  noteSearch.listResults(query, notebook.listing).map(({ path, snippet, offset, length }) => ({
    name: getNoteTitle(path),
    hint: length > 0 ? snippet : 'note',
    run: () =>
      preferencesStore.screen === 'board'
        ? referencePaneState.showPage({ kind: 'note', path, location: length > 0 ? { offset } : undefined })
        : showNote(path, { location: length > 0 ? { offset, length } : null }),
  }))

const normalizedRuleTexts = new Map<string, string>()

function listRuleSearchOptions(query: string): MenuOption[] {
  const normalizedQuery = normalizeForSearch(query)
  const topics = campaignState.game.reference.filter(({ rules }) =>
    rules.some(({ text }) =>
      normalizedRuleTexts.getOrInsertComputed(text, normalizeForSearch).includes(normalizedQuery),
    ),
  )
  return topics.length > 0
    ? [
        {
          name: `“${query}” in ${formatCount(topics.length, 'rule topic')}`,
          hint: 'rules',
          run: () => showRule(query),
        },
      ]
    : []
}

/** Returns a function that lists the options for `input`, most likely first. Only it reruns when notes are found. */
export function createOptionLister(
  input: string,
  { actions, combatants, ruleTopics }: FixedOptions,
): () => MenuOption[] {
  const query = input.replace(/[−–]/g, '-').trim()
  if (campaignLifecycle.isOpen && /^([+-]\d*|\d+)$/.test(query))
    return () => parseDamageInput(query).confidentMatches
  // Started first, so that main searches the notes while the other options are computed.
  if (campaignLifecycle.isOpen && query) untrack(() => listNoteOptions(query))
  if (!campaignLifecycle.isOpen || !query) return () => searchNames(actions, query, MAX_OPTIONS)
  const [conditionOptions, targetedOptions, damageOptions] = [
    parseConditionInput(query, selection.ids),
    parseConditionOrActionInput(query),
    parseDamageInput(query),
  ]
  const clockOptions = parseClockInput(query)
  const [checkOptions, selectionCheckOptions] = [
    parseNamedOrPartyCheckInput(query),
    parseSelectionCheckInput(query),
  ]
  // A combatant's name followed by a preset condition is not also offered as a new condition.
  const guesses = [
    ...clockOptions.speculativeMatches,
    ...damageOptions.speculativeMatches,
    ...targetedOptions.speculativeMatches,
    ...(targetedOptions.confidentMatches.length > 0 ? [] : checkOptions.speculativeMatches),
    ...(targetedOptions.confidentMatches.length + checkOptions.confidentMatches.length > 0
      ? []
      : conditionOptions.speculativeMatches),
  ]
  const searchResults = searchNames(
    [...actions, ...combatants, ...listCharacterOptions(query), ...ruleTopics],
    query,
    7,
  )
  const isExactMatch = ({ name }: MenuOption): boolean =>
    normalizeForSearch(name) === normalizeForSearch(query)
  const addOptions = campaignState.encounter ? listJoinOptions(query.replace(/^add\s+/i, ''), {}, 3) : []
  const isAddQuery = /^(add|\d+)\s/i.test(query)
  const confidentOptions = [
    ...parseNoteOrRollInput(query),
    ...clockOptions.confidentMatches,
    ...(isAddQuery ? addOptions : []),
    ...searchResults.filter(isExactMatch),
    ...conditionOptions.confidentMatches,
    ...targetedOptions.confidentMatches,
    ...damageOptions.confidentMatches,
    ...checkOptions.confidentMatches,
    ...(selection.ids.length > 1 ? selectionCheckOptions : []),
  ]
  const fuzzyOptions = [...searchResults, ...selectionCheckOptions, ...addOptions]
  const ruleOptions = listRuleSearchOptions(query)
  // Enter runs the first option, so a guess is never first.
  const noMatch = { name: 'Nothing matches', hint: '↓ for what else it could mean', run: () => undefined }
  return () => {
    const noteOptions = listNoteOptions(query)
    const rankedOptions = new Set([...confidentOptions, ...noteOptions.filter(isExactMatch), ...fuzzyOptions])
    const matches = [
      ...new Set([...[...rankedOptions].slice(0, MAX_OPTIONS - 2), ...noteOptions, ...ruleOptions]),
    ]
    return [...(matches.length === 0 && guesses.length > 0 ? [noMatch] : matches), ...guesses]
  }
}
