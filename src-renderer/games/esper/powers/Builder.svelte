<script lang="ts">
  import { computeItemizedCost } from '@core/games/esper/price-book/builds'
  import { findCharacter } from '@core/queries/selectors'
  import type { Snippet } from 'svelte'
  import { runAction } from '../../../stores/actions'
  import { campaignState } from '../../../stores/campaign.svelte'
  import { searchCharacters } from '../../../stores/character-search'
  import { selection } from '../../../stores/selection.svelte'
  import Combobox from '../../../ui/Combobox.svelte'
  import EmptyState from '../../../ui/EmptyState.svelte'
  import { Download, Plus, Zap } from '../../../ui/icons'
  import type { MenuOption } from '../../../ui/option'
  import { exportPlayerKits, openProposalReview } from '../proposals/actions'
  import { esperState } from '../state.svelte'
  import AttackEditor from './AttackEditor.svelte'
  import { powersNavigation } from './navigation.svelte'

  const { tabs }: { tabs: Snippet } = $props()

  const esper = $derived.by(() => {
    const selectedCharacter = findCharacter(
      esperState.campaign,
      powersNavigation.characterId ?? campaignState.turn?.characterId ?? '',
    )
    if (selectedCharacter) return selectedCharacter
    const characters = Object.values(esperState.campaign.characters)
    return characters.find(({ role }) => role === 'pc') ?? characters[0]
  })
  const attack = $derived(esper?.sheet.attacks.find(({ id }) => id === powersNavigation.attackId))

  const otherEspers = $derived(
    selection.visibleIds
      .flatMap((characterId) => findCharacter(esperState.campaign, characterId) ?? [])
      .filter((character) => character !== esper && character.sheet.level > 0)
      .slice(0, 10),
  )

  function selectEsper(characterId: string): void {
    powersNavigation.characterId = characterId
    powersNavigation.attackId = null
  }

  const listOptions = (query: string): MenuOption[] =>
    searchCharacters(query, 9).map(({ id, name, sheet }) => ({
      name,
      hint: campaignState.game.formatSummary(sheet),
      run: () => selectEsper(id),
    }))
</script>

<div class="screen">
  <section class="pane" aria-label="Saved attacks">
    <header>{@render tabs()}</header>
    {#if esper}
      <div class="scroll stack padded">
        <div class="row">
          <Combobox label="Whose attacks" placeholder="Find another esper" {listOptions} />
        </div>
        <div>
          <h2 class="truncate"><bdi>{esper.name}</bdi></h2>
          <p class="muted">{campaignState.game.formatSummary(esper.sheet)}</p>
        </div>
        <div class="stack tight">
          {#each esper.sheet.attacks as savedAttack (savedAttack.id)}
            <button
              class="item"
              aria-current={savedAttack === attack}
              onclick={() => (powersNavigation.attackId = savedAttack.id)}
            >
              <span class="grow truncate"><bdi>{savedAttack.name}</bdi></span>
              <span class="muted small numeric">
                {computeItemizedCost(savedAttack, esper.sheet, esperState.prices).cost} pt + damage
              </span>
            </button>
          {/each}
          <button class="item" aria-current={!attack} onclick={() => (powersNavigation.attackId = null)}>
            <Plus /> New attack
          </button>
        </div>
        {#if otherEspers.length > 0}
          <section class="stack tight">
            <h3 class="section-label">{campaignState.encounter ? 'On the board' : 'The party'}</h3>
            {#each otherEspers as { id, name, sheet } (id)}
              <button class="item" onclick={() => selectEsper(id)}>
                <span class="grow truncate"><bdi>{name}</bdi></span><span class="muted small truncate">
                  {sheet.power}
                </span>
              </button>
            {/each}
          </section>
        {/if}
      </div>
      <footer>
        {#if esper.role === 'pc'}
          <button
            class="small"
            title="One file with this character’s sheet, prices and builder"
            onclick={() => exportPlayerKits([esper.id])}
          >
            <Download /> Player kit
          </button>
        {/if}
        <button class="ghost small" onclick={() => exportPlayerKits(null)}>All kits</button>
        <button class="ghost small" onclick={() => openProposalReview('')}>Review proposal</button>
      </footer>
    {/if}
  </section>

  <section class="pane" aria-label="Builder">
    {#if esper}
      {#key `${esper.id} ${attack?.id}`}<AttackEditor {esper} {attack} />{/key}
    {:else}
      <EmptyState
        icon={Zap}
        text="The builder prices an esper’s attacks and shows their odds. It needs an esper first."
      >
        <button class="primary" onclick={() => runAction('roster.newPlayerCharacter')}>
          Add a player character
        </button>
      </EmptyState>
    {/if}
  </section>
</div>

<style>
  .pane > footer {
    flex-wrap: wrap;
    gap: 4px;
  }

  .screen {
    grid-template-columns: 310px 1fr;
  }
</style>
