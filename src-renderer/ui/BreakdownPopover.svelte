<!-- @component Shows a breakdown's total, with its terms in a popover. -->
<script lang="ts">
  import { type Breakdown, formatBreakdown, sumBreakdown } from '@core/dice/breakdown'
  import { formatNumber } from '@core/util/text'

  const { breakdown, label }: { breakdown: Breakdown; label: string } = $props()

  const id = $props.id()
  const total = $derived(formatNumber(sumBreakdown(breakdown)))
  const breakdownText = $derived(`${label} ${total} = ${formatBreakdown(breakdown)}`)
</script>

<button
  type="button"
  class="ghost small numeric"
  popovertarget={id}
  title={breakdownText}
  aria-label="{label} {total}"
>
  {total}
</button>
<span {id} class="popover" popover>{breakdownText}</span>

<style>
  button.ghost.small {
    min-width: 24px;
    padding: 0 2px;
    color: var(--foreground);
    font-size: inherit;
    font-weight: 600;
    text-decoration: underline dotted var(--muted);
    text-underline-offset: 3px;
  }
</style>
