<script lang="ts">
  import { runAction } from '../../stores/actions'
  import { playerScreen } from '../../stores/player-screen.svelte'
  import { Monitor, MonitorOff } from '../../ui/icons'
  import Menu from '../../ui/Menu.svelte'
  import { toActionOptions } from '../../ui/option'
  import { listHealthDisplayActions } from './actions'

  const { isOpen, isBlank } = $derived(playerScreen.status)
  $effect(() => playerScreen.trackStatus())
</script>

<button
  class="ghost"
  aria-pressed={isOpen}
  title={isBlank ? 'The player screen is blank' : 'A window for a second screen'}
  onclick={() => runAction('players.toggle')}
>
  {#if isBlank}<MonitorOff />{:else}<Monitor />{/if} Player screen
</button>
{#if isOpen}<Menu
    label="What players see of health"
    listOptions={() => toActionOptions(listHealthDisplayActions())}
  />{/if}
