<script lang="ts">
  import type { RollRequest } from '@core/games/psi/turn/schema'
  import type { Id } from '@core/model/character'
  import { requireCharacter } from '@core/queries/selectors'
  import { dialogs } from '../../stores/dialogs.svelte'
  import type { SheetCheck } from '../../stores/game-view'
  import { createSheetCheckRequest } from './stat-block'
  import { psiState } from './state.svelte'
  import RollForm from './turn/RollForm.svelte'
  import RollList from './turn/RollList.svelte'

  const { characterId, check }: { characterId: Id; check?: SheetCheck } = $props()

  const psychic = $derived(requireCharacter(psiState.campaign, characterId))
  let request: RollRequest | null = $derived(check ? createSheetCheckRequest(check) : null)
</script>

{#if request}
  <RollForm {psychic} initialRequest={request} oncancel={() => (request = null)} ondone={dialogs.close} />
{:else}
  <RollList {psychic} hasShortcutKeys={false} onpick={(selectedRequest) => (request = selectedRequest)} />
{/if}
