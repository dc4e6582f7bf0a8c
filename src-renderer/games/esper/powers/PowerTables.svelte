<script lang="ts">
  import { POWER_CATEGORIES } from '@core/games/esper/constants'
  import type { Snippet } from 'svelte'
  import { sendCommand } from '../../../stores/commands.svelte'
  import Field from '../../../ui/Field.svelte'
  import { esperState } from '../state.svelte'

  const { tabs }: { tabs: Snippet } = $props()

  const parseLines = (text: string): string[] => text.split('\n').filter((line) => line.trim())
</script>

<div class="screen">
  <section class="pane" aria-label="Power tables">
    <header>
      {@render tabs()}
      <p class="muted">
        A new esper rolls a d5 for the table, and then for a power in it. Type one power per line.
      </p>
    </header>
    <div class="scroll padded tables">
      {#each POWER_CATEGORIES as category, index (category)}
        <Field
          label="{index + 1} · {category}"
          kind="lines"
          value={esperState.campaign.gameData.powers[category].join('\n')}
          commit={(text) => sendCommand('esper.setPowerTable', { category, powers: parseLines(text) })}
        />
      {/each}
    </div>
  </section>
</div>

<style>
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(160px, 1fr));
    align-content: start;
    gap: 12px;

    :global(textarea) {
      min-height: 320px;
      line-height: 1.8;
    }
  }
</style>
