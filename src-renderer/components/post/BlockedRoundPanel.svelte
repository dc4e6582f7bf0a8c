<!-- @component Shown while only awaited combatants are left in the round. -->
<script lang="ts">
  import type { Id } from '@core/model/character'
  import { getDisplayName } from '@core/queries/selectors'
  import { formatList } from '@core/util/text'
  import { runAction } from '../../stores/actions'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommandOrToast } from '../../stores/commands.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import { Copy, Hourglass } from '../../ui/icons'

  const { blockedIds }: { blockedIds: Id[] } = $props()

  const names = $derived(formatList(blockedIds.map((id) => getDisplayName(campaignState.campaign, id))))
</script>

<EmptyState icon={Hourglass} text="The round waits for {names}. Choose Answer when a reply arrives.">
  <button class="primary" onclick={() => runAction('post.copyNext')}><Copy /> Copy next post</button>
  <button title="They lose this round’s turn" onclick={() => sendCommandOrToast('wait.skipTurns', {})}>
    Go on without them
  </button>
</EmptyState>
