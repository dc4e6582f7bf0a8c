<script lang="ts">
  import { getPlayedPlanIdSet, sortByIndex } from '@core/encounter/planned-combatants'
  import { findLastCompletedEncounter } from '@core/log/sections'
  import { listUpcomingPlans } from '@core/queries/plans'
  import { formatCount } from '@core/util/text'
  import { startPlan } from '../../components/start-plan'
  import { markDefaultControl } from '../../lib/default-control'
  import { runAction } from '../../stores/actions'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommandOrToast } from '../../stores/commands.svelte'
  import { selection } from '../../stores/selection.svelte'
  import { MessagesSquare, Play, ScrollText, Swords } from '../../ui/icons'

  const MAX_OTHER_PLANS = 6
  const upcomingPlans = $derived(listUpcomingPlans(campaignState.campaign))
  const nextPlan = $derived(upcomingPlans[0])
  const plans = $derived([
    ...upcomingPlans.slice(1),
    ...sortByIndex(campaignState.campaign.plans)
      .filter((plan) => !upcomingPlans.includes(plan))
      .slice(-MAX_OTHER_PLANS),
  ])
  const playedPlanIds = $derived(getPlayedPlanIdSet(campaignState.campaign))
  const lastEncounter = $derived(findLastCompletedEncounter(campaignState.campaign))
  const pausedEncounters = $derived(Object.values(campaignState.campaign.encounters))
</script>

<p class="muted">A fight has a turn order, and a scene has none. The party joins both.</p>
<div class="row wrap">
  {#if nextPlan}
    <button class="primary" onclick={() => runAction('plan.startNext')} {@attach markDefaultControl}>
      <Play /><span class="truncate">Next: <bdi>{nextPlan.name}</bdi></span><kbd class="enter"></kbd>
    </button>
  {/if}
  <button
    class={{ primary: !nextPlan }}
    onclick={() => runAction('encounter.start')}
    {@attach !nextPlan && markDefaultControl}
  >
    <Swords /> Start a fight {#if !nextPlan}<kbd class="enter"></kbd>{/if}
  </button>
  <button onclick={() => runAction('encounter.startScene')}><MessagesSquare /> Start a scene</button>
  {#if selection.canAct}
    <button onclick={() => runAction('turn.offTurnAction')}>
      <span class="truncate">{selection.offTurnActionLabel}: {selection.names}</span>
    </button>
  {/if}
</div>

{#if pausedEncounters.length > 0}
  <section class="card stack tight">
    <h2 class="section-label">Paused</h2>
    {#each pausedEncounters as { id, name, round, turnOrder } (id)}
      <button class="item" onclick={() => sendCommandOrToast('encounter.resume', { id })}>
        <Play /><span class="visually-hidden">Resume</span><span class="grow truncate">
          <bdi>{name}</bdi>
        </span>
        <span class="muted small">
          {round ? `round ${round} · ` : ''}{formatCount(turnOrder.length, 'character')}
        </span>
      </button>
    {/each}
  </section>
{/if}
{#if plans.length > 0}
  <section class="card stack tight">
    <h2 class="section-label">Planned</h2>
    {#each plans as { id, name, hasTurnOrder } (id)}
      <button class="item" onclick={() => startPlan(id)}>
        <Play /><span class="visually-hidden">Start</span><span class="grow truncate"><bdi>{name}</bdi></span>
        <span class="muted small">{hasTurnOrder ? 'fight' : 'scene'}</span>
        {#if playedPlanIds.has(id)}<span class="chip success">played</span>{/if}
      </button>
    {/each}
  </section>
{/if}
{#if lastEncounter}
  <section class="card stack tight">
    <h2 class="section-label">Last played</h2>
    <button class="item" onclick={() => runAction('screen.log')}>
      <ScrollText /><span class="grow truncate"><bdi>{lastEncounter.name}</bdi></span>
      <span class="muted small">
        {lastEncounter.roundCount ? `${formatCount(lastEncounter.roundCount, 'round')} · ` : ''}log and
        summary
      </span>
    </button>
  </section>
{/if}
