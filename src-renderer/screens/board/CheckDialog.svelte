<script lang="ts">
  import type { Id } from '@core/model/character'
  import { findCharacter } from '@core/queries/selectors'
  import CharacterPicker from '../../components/CharacterPicker.svelte'
  import { runAction } from '../../stores/actions'
  import { campaignState } from '../../stores/campaign.svelte'
  import { getGameView, type SheetCheck } from '../../stores/game-view'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Dialog from '../../ui/Dialog.svelte'

  const { characterId: initialCharacterId, check }: { characterId: Id; check?: SheetCheck } = $props()

  const { CheckForm } = getGameView()
  let characterId = $derived(initialCharacterId)
</script>

<Dialog title="Roll a check" width={600}>
  <div class="row">
    <CharacterPicker label="Who rolls" {characterId} onselect={(selectedId) => (characterId = selectedId)} />
    <Checkbox label="Roll in secret" checked={campaignState.isSecret} onchange={() => runAction('secret')} />
  </div>
  {#if findCharacter(campaignState.campaign, characterId)}{#key characterId}<CheckForm
        {characterId}
        check={characterId === initialCharacterId ? check : undefined}
      />{/key}{/if}
</Dialog>
