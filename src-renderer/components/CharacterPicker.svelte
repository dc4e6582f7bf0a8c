<!-- @component A combobox over the encounter's combatants and the roster, excluding templates. -->
<script lang="ts">
  import type { Id } from '@core/model/character'
  import { findCharacter, getDisplayName } from '@core/queries/selectors'
  import { searchNames } from '../lib/fuzzy-search'
  import { campaignState } from '../stores/campaign.svelte'
  import { searchCharacters } from '../stores/character-search'
  import { selection } from '../stores/selection.svelte'
  import Combobox from '../ui/Combobox.svelte'
  import type { MenuOption } from '../ui/option'

  const {
    label,
    characterId = null,
    excludedId,
    onselect,
  }: {
    label: string
    characterId?: Id | null
    excludedId?: Id
    onselect: (characterId: Id) => void
  } = $props()

  const MAX_OPTIONS = 8
  const selectedName = $derived(
    characterId && findCharacter(campaignState.campaign, characterId)
      ? getDisplayName(campaignState.campaign, characterId)
      : null,
  )

  function listOptions(query: string): MenuOption[] {
    const visibleCharacters = selection.visibleIds.map((id) => ({
      id,
      name: getDisplayName(campaignState.campaign, id),
    }))
    const rosterMatches = searchCharacters(
      query,
      MAX_OPTIONS,
      ({ id, template }) => !template && !selection.visibleIds.includes(id),
    )
    const matches = [...searchNames(visibleCharacters, query, MAX_OPTIONS), ...rosterMatches]
      .filter(({ id }) => id !== excludedId)
      .slice(0, MAX_OPTIONS)
    return matches.map(({ id, name }) => ({ name, run: () => onselect(id) }))
  }
</script>

<div class={['row grow', { 'has-selection': selectedName }]}>
  <Combobox {label} placeholder={selectedName ?? label} {listOptions} />
</div>

<style>
  .has-selection :global(::placeholder) {
    color: var(--foreground);
    font-weight: 600;
  }
</style>
