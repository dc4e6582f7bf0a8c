<!-- @component Chooses the campaign or the pack that items are taken from. -->
<script lang="ts">
  import { formatRecentLabel } from '@core/ipc/recent-label'
  import { campaignState } from '../../stores/campaign.svelte'
  import { preferencesStore } from '../../stores/preferences.svelte'
  import type { MenuOption } from '../../ui/option'
  import type { CampaignReuseForm } from './reuse-form.svelte'

  const { form, isImport }: { form: CampaignReuseForm; isImport: boolean } = $props()

  const recentCampaigns = $derived(
    preferencesStore.current.recent.filter(
      ({ folder, game }) =>
        !isImport || (folder !== campaignState.directory && game === campaignState.game.id),
    ),
  )
  const listRecentOptions = (): MenuOption[] =>
    recentCampaigns.map((entry) => ({
      name: formatRecentLabel(entry, recentCampaigns),
      run: () => form.openSource({ kind: 'recent', directory: entry.folder }, isImport),
    }))
</script>

<div class="row wrap" role="group" aria-label="Source">
  {#each listRecentOptions().slice(0, 4) as { name, run }, index (index)}
    <button type="button" disabled={form.isBusy} onclick={run}><bdi class="truncate">{name}</bdi></button>
  {/each}
  <button
    type="button"
    disabled={form.isBusy}
    onclick={() => form.openSource({ kind: 'directory' }, isImport)}
  >
    A campaign’s folder…
  </button>
  <button type="button" disabled={form.isBusy} onclick={() => form.openSource({ kind: 'zip' }, isImport)}>
    A pack or zip…
  </button>
</div>
{#if form.isBusy}<progress aria-label="Reading"></progress>{/if}
