<script lang="ts">
  import { gameDefinitions } from '@core/runtime/game-registry'
  import { focusOnMount } from '../lib/default-control'
  import { invokeMain } from '../lib/ipc-client'
  import { runAction } from '../stores/actions'
  import { FormState } from '../stores/commands.svelte'
  import { getGameView } from '../stores/game-view'
  import { preferencesStore } from '../stores/preferences.svelte'
  import Dice from '../ui/Dice.svelte'
  import ErrorMessage from '../ui/ErrorMessage.svelte'
  import { FolderOpen, Play, Plus } from '../ui/icons'
  import logo from '../ui/logo.svg'

  const form = new FormState()
  const openCampaign = (directory: string | null): unknown =>
    form.captureRequestError(invokeMain('campaign.open', { directory }))
</script>

<main>
  <div class="stack loose">
    <header class="row">
      <img src={logo} alt="" />
      <div>
        <h1>Backlash</h1>
        <p class="muted">The game master’s companion for two games of psychic powers.</p>
      </div>
    </header>

    <div class="games">
      {#each Object.values(gameDefinitions) as game, index (game.id)}
        <section class="card stack">
          <Dice roll={getGameView(game.id).sampleDice} />
          <h2>{game.name}</h2>
          <p class="muted grow">{game.description}.</p>
          <button
            class="primary"
            onclick={() => form.captureRequestError(invokeMain('campaign.createSample', { game: game.id }))}
            {@attach index === 0 && focusOnMount}
          >
            <Play /> Play the {game.id} sample
          </button>
        </section>
      {/each}
    </div>

    <div class="row">
      <button class="grow" onclick={() => runAction('campaign.new')}><Plus /> New campaign</button>
      <button class="grow" onclick={() => openCampaign(null)}><FolderOpen /> Open a campaign</button>
      <button onclick={() => form.captureRequestError(invokeMain('storage.openZip', {}))}>Open a zip</button>
      <button onclick={() => runAction('backup.list')}>Backups</button>
      <button onclick={() => runAction('help.manual')}>Manual</button>
    </div>
    <ErrorMessage message={form.error} />

    {#if preferencesStore.current.recent.length > 0}
      <section class="stack tight">
        <h2 class="section-label">Recent</h2>
        {#each preferencesStore.current.recent as { name, folder: directory, game } (directory)}
          <button class="item" title={directory} onclick={() => openCampaign(directory)}>
            <bdi class="truncate name">{name}</bdi><span class="chip">{game}</span><span
              class="muted small truncate grow path"
            >
              <bdi dir="ltr">{directory}</bdi>
            </span>
          </button>
        {/each}
      </section>
    {/if}
  </div>
</main>

<style>
  main {
    display: flex;
    flex: 1;
    overflow: auto;
    background: radial-gradient(70% 55% at 50% 0, var(--accent-subtle), transparent);

    > div {
      width: 620px;
      margin: auto;
      padding: 32px 0;
    }
  }

  header {
    gap: 18px;
  }

  img {
    width: 76px;
  }

  h1 {
    font-size: 42px;
    letter-spacing: -0.02em;
  }

  .games {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }

  .card {
    padding: 18px;
  }

  button:not(.item) {
    min-height: 38px;
  }

  .name {
    font-weight: 600;
  }

  .path {
    /* Truncates the start: the end of a path is what distinguishes two copies. */
    direction: rtl;
    text-align: right;
  }
</style>
