<script lang="ts">
  import type { Id } from '@core/model/character'
  import { findCharacter, getDisplayName } from '@core/queries/selectors'
  import { campaignState } from '../../stores/campaign.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import CharacterSheet from './CharacterSheet.svelte'

  const { characterId }: { characterId: Id } = $props()

  const character = $derived(findCharacter(campaignState.campaign, characterId))
</script>

<Dialog title={getDisplayName(campaignState.campaign, characterId)} width={820}>
  {#if character}<CharacterSheet {character} />{:else}<p class="muted">
      This character is no longer in the campaign.
    </p>{/if}
</Dialog>
