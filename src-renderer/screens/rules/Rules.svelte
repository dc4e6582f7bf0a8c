<script lang="ts">
  import type { RuleSource } from '@core/model/game-definition'
  import { normalizeForSearch } from '@core/util/text'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommand } from '../../stores/commands.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import Field from '../../ui/Field.svelte'
  import { Search } from '../../ui/icons'
  import ConditionKinds from './ConditionKinds.svelte'
  import { rulesFilter } from './filter.svelte'
  import RulingField from './RulingField.svelte'

  const SOURCE_LABELS: Record<RuleSource, [tone: string, description: string]> = {
    game: ['success', 'The game’s text says so.'],
    reading: ['power', 'The text leaves room, and this is our reading.'],
    house: ['warning', 'The text is silent, and this is our default.'],
  }

  const topics = $derived.by(() => {
    const tokens = normalizeForSearch(rulesFilter.query).split(/\s+/)
    return campaignState.game.reference.flatMap(({ title, rules }) => {
      const matchingRules = rules.filter(({ text, source, rulings = [] }) => {
        const searchText = normalizeForSearch(
          [title, text, source, ...rulings.map((key) => campaignState.game.rulingSpecs[key]?.label)].join(
            ' ',
          ),
        )
        return tokens.every((token) => searchText.includes(token))
      })
      return matchingRules.length > 0 ? { title, rules: matchingRules } : []
    })
  })
</script>

<div class="screen">
  <section class="pane" aria-label="Reference">
    <header>
      <h2>{campaignState.game.name}</h2>
      <input
        class="grow"
        type="search"
        aria-label="Search the rules"
        placeholder="Search the rules"
        bind:value={rulesFilter.query}
      />
    </header>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="scroll stack padded" tabindex="0">
      {#each topics as { title, rules } (title)}
        <section class="card stack">
          <h3>{title}</h3>
          {#each rules as { source, text, rulings = [] } (text)}
            <div class="rule">
              <span class={['chip', SOURCE_LABELS[source][0]]}>{source}</span>
              <div class="stack tight">
                <p>{text}</p>
                {#each rulings as key (key)}<RulingField {key} />{/each}
              </div>
            </div>
          {/each}
        </section>
      {:else}
        <EmptyState icon={Search} text="No rule has those words.">
          <button onclick={() => (rulesFilter.query = '')}>Show all</button>
        </EmptyState>
      {/each}
    </div>
  </section>

  <section class="pane" aria-label="This campaign">
    <header><h2>This campaign</h2></header>
    <div class="scroll stack loose padded">
      <Field
        label="Campaign name"
        value={campaignState.campaign.name}
        commit={(name) => sendCommand('campaign.rename', { name })}
      />
      <ConditionKinds />
      <section class="stack tight">
        <h3>Rule sources</h3>
        {#each Object.entries(SOURCE_LABELS) as [source, [tone, description]] (source)}
          <p class="rule">
            <span class={['chip', tone]}>{source}</span><span class="muted">{description}</span>
          </p>
        {/each}
        {#if campaignState.game.sourceNote}<p class="muted">{campaignState.game.sourceNote}</p>{/if}
        <p class="muted">A ruling that you change is logged, and applies from then on.</p>
      </section>
    </div>
  </section>
</div>

<style>
  .screen {
    grid-template-columns: 1fr clamp(260px, 28%, 420px);
  }

  .card + .card {
    content-visibility: auto;
    contain-intrinsic-size: auto 300px;
  }

  .rule {
    display: grid;
    grid-template-columns: 62px 1fr;
    align-items: start;
    gap: 10px;
  }

  .chip {
    justify-content: center;
  }
</style>
