<!-- @component The points spent on level and skills. The budget is advice, and is never enforced. -->
<script lang="ts">
  const { spentPoints, budget }: { spentPoints: number; budget: number } = $props()

  const remainingPoints = $derived(budget - (spentPoints || 0))
</script>

<span class="row" role="status" aria-label="Point budget">
  <span class="muted small numeric">{spentPoints || 0} / {budget} points spent</span>
  {#if remainingPoints > 0}<span class="chip accent">{remainingPoints} to spend</span>
  {:else if remainingPoints < 0}<span class="chip warning">{-remainingPoints} over</span>{/if}
</span>
