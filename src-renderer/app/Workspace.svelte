<script lang="ts">
  import { formatCount } from '@core/util/text'
  import { untrack } from 'svelte'
  import { mainReady } from '../lib/after-paint'
  import { runAction } from '../stores/actions'
  import { campaignState } from '../stores/campaign.svelte'
  import { dialogs } from '../stores/dialogs.svelte'
  import { pendingEdits } from '../stores/pending-edits.svelte'
  import { navigateTo, preferencesStore } from '../stores/preferences.svelte'
  import { formatShortcut } from '../stores/shortcuts.svelte'
  import { storageState } from '../stores/storage-status.svelte'
  import { isShownOverHeader, toasts } from '../stores/toasts.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import { Check, CircleAlert, EyeOff, Keyboard, Redo, Search, Undo } from '../ui/icons'
  import logo from '../ui/logo.svg'
  import ShortcutLabel from '../ui/ShortcutLabel.svelte'
  import { undoOrRedoStep } from './actions'
  import NightButton from './night/NightButton.svelte'
  import PlayerWindowButton from './player-window/PlayerWindowButton.svelte'
  import { listScreens, loadScreen, screenComponents } from './screens'
  import UnsavedEditsDialog from './UnsavedEditsDialog.svelte'

  const screenSpecs = listScreens()
  const currentScreen = $derived(
    screenSpecs.find(({ id }) => id === preferencesStore.screen) ?? screenSpecs[0],
  )
  const ScreenComponent = $derived(currentScreen && screenComponents.get(currentScreen.id))
  void mainReady.then(() => Promise.all(screenSpecs.map(loadScreen)))
  $effect(() => void (currentScreen && !ScreenComponent && loadScreen(currentScreen)))
  const { undo, redo } = $derived(campaignState.history)
  const failedEditCount = $derived(pendingEdits.listFailedEdits().length)
  const isWritable = $derived(!storageState.status.writeError)

  $effect(() => {
    if (isWritable) void untrack(() => pendingEdits.retryEdits())
  })
</script>

<div class="workspace">
  <nav aria-label="Screens">
    <img src={logo} alt="Backlash" />
    {#each screenSpecs as screen (screen.id)}
      <button
        class="ghost tab"
        title={formatShortcut(`screen.${screen.id}`)}
        aria-current={screen === currentScreen ? 'page' : undefined}
        onclick={() => navigateTo(screen.id)}
      >
        <screen.icon />{screen.name}
      </button>
    {/each}
    <span class="grow"></span>
    <NightButton />
    <IconButton label="Keyboard shortcuts" icon={Keyboard} onclick={() => runAction('keys')} />
  </nav>

  <header class="row">
    <h1 class="truncate"><bdi>{campaignState.campaign.name}</bdi></h1>
    {#if failedEditCount === 0}
      <span
        class="row tight muted small numeric"
        title="Every action is saved as it happens, in {campaignState.directory}"
      >
        {#if storageState.status.writeError}<CircleAlert class="danger" /> Not saving{:else}<Check /> Saved{/if}
      </span>
    {/if}
    <!-- An anchor name disables the header's containment, so it is set only while a toast needs it. -->
    <span class="grow" style:anchor-name={toasts.visible.some(isShownOverHeader) ? '--toast-area' : null}
    ></span>
    {#if failedEditCount > 0}
      <button class="small danger unsaved" onclick={() => dialogs.open(UnsavedEditsDialog, {})}>
        <CircleAlert />
        {formatCount(failedEditCount, 'unsaved edit')}
      </button>
    {/if}
    <button class="ghost undo" data-repeatable disabled={!undo} onclick={() => undoOrRedoStep('undo')}>
      <Undo /><span class="truncate">{undo ? `Undo: ${undo}` : 'Undo'}</span>
    </button>
    <IconButton
      label={redo ? `Redo: ${redo}` : 'Redo'}
      icon={Redo}
      data-repeatable
      disabled={!redo}
      onclick={() => undoOrRedoStep('redo')}
    />
    <button
      class={['ghost', { warning: campaignState.isSecret }]}
      aria-pressed={campaignState.isSecret}
      title="While this is on, players see none of what you roll"
      onclick={() => runAction('secret')}
    >
      <EyeOff />{campaignState.isSecret ? 'Rolling in secret' : 'Roll in secret'}
    </button>
    <PlayerWindowButton />
    <button class="search-button" onclick={() => runAction('palette')}>
      <Search /><span class="grow search-label">Search or command</span><ShortcutLabel actionId="palette" />
    </button>
  </header>

  <main aria-label={currentScreen?.name}>
    <ScreenComponent />
  </main>
</div>

<style>
  /* Not a grid, because grid items cannot be layout roots. */
  .workspace {
    position: relative;
    flex: 1;

    > * {
      position: absolute;
      contain: strict;
    }
  }

  nav {
    display: flex;
    inset: 0 auto 0 0;
    width: 64px;
    flex-direction: column;
    align-items: center;
    gap: 4px;
    padding: 8px 0 14px;
    /* Notices can leave a small window too short for every tab. */
    overflow: hidden auto;
    scrollbar-width: none;

    > :global(*) {
      flex-shrink: 0;
    }
  }

  img {
    width: 32px;
    margin-bottom: 4px;
  }

  button.tab {
    flex-direction: column;
    gap: 3px;
    width: 52px;
    padding: 8px 0 6px;
    font-size: 11px;

    :global(svg) {
      width: 19px;
      height: 19px;
    }

    &[aria-current],
    &[aria-current]:hover {
      background: light-dark(var(--card-background), var(--accent-subtle));
      color: var(--accent);
      font-weight: 600;
    }
  }

  header {
    inset: 0 0 auto 64px;
    height: 46px;
    padding: 0 8px 0 4px;
  }

  h1 {
    font-size: 16px;
  }

  .unsaved {
    flex: none;
  }

  .undo {
    flex: 0 2 auto;
    min-width: 32px;
    max-width: 300px;
  }

  .search-button {
    flex: none;
    color: var(--muted);
    font-weight: 400;
    text-align: left;
  }

  /* Leaves room for a toast before Undo. The search button keeps its label for screen readers. */
  @media (width < 1260px) {
    .undo {
      max-width: 200px;
    }

    .search-label {
      position: absolute;
      width: 1px;
      overflow: hidden;
      opacity: 0;
    }
  }

  main {
    inset: 46px 0 0 64px;
    padding: 0 8px 8px 0;
  }
</style>
