<!-- @component The character, plan or effect that a link names, for a hover card or an embed. -->
<script lang="ts">
  import { sortByIndex } from '@core/encounter/planned-combatants'
  import type { EntityTarget } from '@core/notes/resolver'
  import { formatList } from '@core/util/text'
  import { campaignState } from '../../stores/campaign.svelte'
  import { getGameView } from '../../stores/game-view'
  import { Play, Swords, Zap } from '../../ui/icons'
  import StatBlock from '../sheet/StatBlock.svelte'
  import { startPlan } from '../start-plan'

  const { target }: { target: EntityTarget } = $props()

  const character = $derived(target.kind === 'character' ? campaignState.characters[target.id] : undefined)
  const plan = $derived(target.kind === 'plan' ? campaignState.campaign.plans[target.id] : undefined)
  const effect = $derived(
    target.kind === 'effect' ? getGameView().effectLinks?.describeEffect(target.id) : undefined,
  )
  const memberNames = $derived(
    sortByIndex(plan?.members ?? {}).map(
      ({ characterId, count }) =>
        `${count > 1 ? `${count} × ` : ''}${campaignState.characters[characterId]?.name}`,
    ),
  )
</script>

{#if character}
  <StatBlock {character} hasNotes={false} />
{:else if plan}
  <div class="row summary">
    <Swords />
    <div class="grow">
      <strong><bdi>{plan.name}</bdi></strong>
      <p class="muted">{formatList(memberNames) || 'Only the party'}</p>
    </div>
    <button class="primary" aria-label="Start {plan.name}" onclick={() => startPlan(plan.id)}>
      <Play /> Start
    </button>
  </div>
{:else if effect}
  <div class="row align-top summary">
    <Zap />
    <div class="grow">
      <strong><bdi>{target.name}</bdi></strong>
      <p class="muted">{effect.summary}</p>
      <p dir="auto">{effect.description}</p>
    </div>
  </div>
{/if}

<style>
  .summary {
    font: 13px / 1.4 var(--font-text);
  }
</style>
