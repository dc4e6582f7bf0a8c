<script lang="ts">
  import { findWoundBand, formatPsi } from '@core/games/psi/rules/state'
  import type { Psychic } from '@core/games/psi/types'
  import { getTrackValue } from '@core/queries/selectors'
  import { formatCount } from '@core/util/text'

  const { character: psychic }: { character: Psychic } = $props()

  const owedCheckCount = $derived(getTrackValue(psychic, 'owed'))
  const woundBandLabel = $derived(findWoundBand(getTrackValue(psychic, 'wounds'), psychic.sheet.lightWound))
</script>

{#if woundBandLabel}<span class="chip danger">{woundBandLabel}</span>{/if}
{#if psychic.sheet.psi}<span class="chip power">{formatPsi(psychic)}</span>{/if}
{#if owedCheckCount}<span class="chip accent">{formatCount(owedCheckCount, 'check')} owed</span>{/if}
