<script lang="ts">
  import { findActiveNight, getNightName } from '@core/queries/nights'
  import { runAction } from '../../stores/actions'
  import { campaignState } from '../../stores/campaign.svelte'
  import { Moon } from '../../ui/icons'

  const night = $derived(findActiveNight(campaignState.campaign))

  function onclick({ currentTarget: button }: { currentTarget: HTMLElement }): void {
    // The dialog would return the focus to this button, where the next Enter would open the opposite dialog.
    button.blur()
    runAction(night ? 'night.end' : 'night.begin')
  }
</script>

<button
  class={['ghost', { 'in-progress': night }]}
  title={night
    ? `${getNightName(campaignState.campaign, night)} is in progress`
    : 'All play belongs to the night until you end it'}
  {onclick}
>
  <Moon /><span>{night ? 'End' : 'Begin'} <br />night</span>
</button>

<style>
  button.ghost {
    flex-direction: column;
    gap: 3px;
    width: 52px;
    padding: 8px 4px 6px;
    font-size: 11px;
    line-height: 1.2;

    :global(svg) {
      width: 19px;
      height: 19px;
    }
  }

  .in-progress :global(svg) {
    color: var(--accent);
    fill: currentColor;
  }
</style>
