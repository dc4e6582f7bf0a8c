<script lang="ts">
  import type { Condition } from '@core/model/character'
  import { formatConditionEffects, formatExpiry } from '@core/queries/durations'
  import { formatSigned } from '@core/util/text'
  import { campaignState } from '../../stores/campaign.svelte'
  import { EyeOff } from '../../ui/icons'

  const { condition }: { condition: Condition } = $props()

  const { full, brief } = $derived(formatExpiry(campaignState.encounter, condition))
</script>

<span class="chip warning" title="{condition.name}: {formatConditionEffects(condition)}, {full}">
  {#if condition.secret}<EyeOff aria-label="Secret" />{/if}
  <bdi class="truncate">{condition.name}</bdi>
  {condition.modifier ? formatSigned(condition.modifier) : ''}
  {condition.damage ? `· ${condition.damage} dmg/turn` : ''}
  {brief && `· ${brief}`}
</span>
