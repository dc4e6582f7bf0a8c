<!-- @component One proposed attack at current prices, with the button that saves it. -->
<script lang="ts">
  import { formatBreakdown } from '@core/dice/breakdown'
  import type { AttackReview } from '@core/games/esper/player-kit/review'
  import type { Esper } from '@core/games/esper/types'
  import { formatCount, formatList } from '@core/util/text'
  import { FormState } from '../../../stores/commands.svelte'
  import ErrorMessage from '../../../ui/ErrorMessage.svelte'

  const { review, esper, ondecided }: { review: AttackReview; esper: Esper; ondecided: () => void } = $props()

  const form = new FormState()
  const { attack, cost: itemizedCost, status, replacedAttack, unlistedEffectNames } = $derived(review)
  const damageText = $derived(
    attack.damage === 'rest' ? 'rest of pool' : attack.damage === 'least' ? 'minimum' : attack.damage,
  )

  async function saveAttack(): Promise<void> {
    if (await form.sendCommand('esper.saveAttack', { characterId: esper.id, attack })) ondecided()
  }
</script>

<section class="card stack tight" aria-label={attack.name}>
  <div class="row">
    <div class="grow">
      <h3><bdi>{attack.name}</bdi></h3>
      <p class="muted">
        {formatCount(itemizedCost.cost, 'point')}{itemizedCost.items.length > 0
          ? ` = ${formatBreakdown(itemizedCost.items)}`
          : ''}
        · {attack.isMental ? 'mental ' : ''}damage: {damageText}
      </p>
    </div>
    {#if status === 'saved'}
      <span class="chip success">on the sheet</span>
    {:else if status === 'pending'}
      <span class="chip warning">waits for a ruling</span>
    {:else if status === 'ready'}
      <button data-undecided onclick={saveAttack}>
        <span class="truncate">{replacedAttack ? `Replace ${replacedAttack.name}` : 'Add to the sheet'}</span>
      </button>
    {/if}
  </div>
  {#if review.hasStaleQuote}
    <p class="small warning">
      The kit said {formatCount(review.quotedCost, 'point')}: its prices are not the current ones.
    </p>
  {/if}
  {#if unlistedEffectNames.length > 0}
    <p class="small warning">Not on the players’ price list: {formatList(unlistedEffectNames)}.</p>
  {/if}
  <ErrorMessage message={form.error ?? review.errorMessage} />
</section>
