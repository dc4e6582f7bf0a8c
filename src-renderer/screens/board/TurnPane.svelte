<script lang="ts">
  import { getDisplayName, requireCharacter } from '@core/queries/selectors'
  import { isRoundBlocked, listBlockedCombatantIds } from '@core/queries/waiting-turns'
  import BlockedRoundPanel from '../../components/post/BlockedRoundPanel.svelte'
  import SheetDialog from '../../components/sheet/SheetDialog.svelte'
  import { focusDefaultControl } from '../../lib/default-control'
  import { runAction } from '../../stores/actions'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommand, sendCommandOrToast } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { getGameView } from '../../stores/game-view'
  import Field from '../../ui/Field.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { FileUser, Hourglass } from '../../ui/icons'
  import { setPendingEditScope } from '../../ui/pending-edit-scope'
  import SegmentedControl from '../../ui/SegmentedControl.svelte'
  import DueReminders from './clocks/DueReminders.svelte'
  import EncounterSetupPanel from './EncounterSetupPanel.svelte'
  import ScenePanel from './ScenePanel.svelte'
  import StartEncounterPanel from './StartEncounterPanel.svelte'

  setPendingEditScope(() => ({ id: campaignState.turnKey, name: campaignState.encounter?.name ?? 'Board' }))

  const { TurnControls, BetweenTurnsPanel, listPendingDecisions } = getGameView()
  const isOffTurn = $derived(campaignState.campaign.offTurnAction !== null)
  const actor = $derived(
    campaignState.turn && requireCharacter(campaignState.campaign, campaignState.turn.characterId),
  )
  const blockedIds = $derived(listBlockedCombatantIds(campaignState.campaign, listPendingDecisions))
  // `TurnControls` is reused across turns, because `{#key}` costs about a third more renderer CPU time, so refocus here.
  $effect(() => {
    if (campaignState.turnKey) queueMicrotask(focusDefaultControl)
  })
  const ROLL_MODE_OPTIONS = [
    ['typed', 'Real dice'],
    ['app', 'Auto-roll'],
  ] as const
</script>

<section class="pane" aria-label="Turn">
  {#if campaignState.turn && actor}
    <header>
      <div class="row grow">
        <h2 class="truncate"><bdi>{getDisplayName(campaignState.campaign, actor.id)}</bdi></h2>
        {#if campaignState.turn.wait}<span class="chip accent">late answer</span>
        {:else if isOffTurn && campaignState.encounter?.turn}<span class="chip accent">out of turn</span>{/if}
        <span class="muted truncate grow">{campaignState.game.formatSummary(actor.sheet, actor.tracks)}</span>
        <SegmentedControl
          label="Whose dice"
          isLabelHidden
          value={actor.rollMode}
          options={ROLL_MODE_OPTIONS}
          onchange={(rollMode) =>
            sendCommandOrToast('character.edit', { characterId: actor.id, profile: { rollMode } })}
        />
        {#if !isOffTurn}<button class="ghost" onclick={() => runAction('turn.delay')}>Delay</button>{/if}
        <IconButton label="Wait for the player" icon={Hourglass} onclick={() => runAction('wait.begin')} />
        <IconButton
          label="Edit this sheet"
          icon={FileUser}
          onclick={() => dialogs.open(SheetDialog, { characterId: actor.id })}
        />
      </div>
    </header>
    <DueReminders />
    <TurnControls turn={campaignState.turn} />
  {:else}
    {#if campaignState.encounter}
      <header>
        <Field
          class="grow"
          label="Name of the {campaignState.encounter.hasTurnOrder
            ? campaignState.game.encounterLabel
            : 'scene'}"
          isLabelHidden
          value={campaignState.encounter.name}
          commit={(name) => sendCommand('encounter.rename', { name })}
        />
      </header>
    {/if}
    <DueReminders />
    <div class="scroll stack padded">
      {#if campaignState.encounter?.hasTurnOrder === false}<ScenePanel encounter={campaignState.encounter} />
      {:else if campaignState.encounter && isRoundBlocked(campaignState.encounter, blockedIds)}<BlockedRoundPanel
          {blockedIds}
        />
      {:else if campaignState.encounter}<EncounterSetupPanel
          encounter={campaignState.encounter}
        />{:else}<StartEncounterPanel />{/if}
      {#if BetweenTurnsPanel}<BetweenTurnsPanel />{/if}
    </div>
  {/if}
</section>

<style>
  header {
    container-type: inline-size;
  }

  /* In a narrow pane, the actor's name takes its own line. */
  @container (width < 436px) {
    .row {
      flex-wrap: wrap;
      row-gap: 2px;
    }

    h2 {
      width: 100%;
    }
  }
</style>
