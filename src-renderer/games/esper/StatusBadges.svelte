<script lang="ts">
  import { isAwaitingCollapseCheck } from '@core/games/esper/rules/health'
  import type { Esper } from '@core/games/esper/types'
  import { getTrackValue } from '@core/queries/selectors'

  const { character }: { character: Esper } = $props()

  const storedPoints = $derived(getTrackValue(character, 'stored'))

  const isControlled = $derived(
    Object.keys(character.tracks).some((track) => track.startsWith('controlled:')),
  )
</script>

{#if isAwaitingCollapseCheck(character)}<span
    class="chip danger"
    title="Makes a collapse check at the start of its turn"
  >
    Reeling
  </span>{/if}
{#if storedPoints}<span class="chip power">{storedPoints} stored</span>{/if}
{#if isControlled}<span class="chip accent">Controlled</span>{/if}
