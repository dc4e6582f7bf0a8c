<script lang="ts">
  import type { CheckRequest } from '@core/games/esper/events/checks'
  import type { Esper } from '@core/games/esper/types'
  import type { Id } from '@core/model/character'
  import { findCharacter, getDisplayName, requireCharacter } from '@core/queries/selectors'
  import type { Result } from '@core/util/errors'
  import { isolateRightToLeftRuns } from '@core/util/text'
  import { untrack } from 'svelte'
  import CharacterPicker from '../../../components/CharacterPicker.svelte'
  import EntryDetails from '../../../components/log/EntryDetails.svelte'
  import { projectGmEntry } from '../../../components/log/project-entry'
  import { markWaitShortcutTarget } from '../../../components/post/waiting'
  import { campaignState } from '../../../stores/campaign.svelte'
  import { FormState, sendCommand } from '../../../stores/commands.svelte'
  import { dialogs } from '../../../stores/dialogs.svelte'
  import type { SheetCheck } from '../../../stores/game-view'
  import DiceEntry from '../../../ui/DiceEntry.svelte'
  import ErrorMessage from '../../../ui/ErrorMessage.svelte'
  import IconButton from '../../../ui/IconButton.svelte'
  import { Hourglass, X } from '../../../ui/icons'
  import { esperState } from '../state.svelte'
  import CheckFields from './CheckFields.svelte'

  const { characterId, check }: { characterId: Id; check?: SheetCheck } = $props()

  const createRequest = (): CheckRequest => ({ stat: 'physical', skillIndex: null, modifier: 0 })
  const esper = $derived(requireCharacter(esperState.campaign, characterId))
  let request = $state(untrack(() => ({ ...createRequest(), ...check }) as CheckRequest))
  let opponentId: Id | null = $state(null)
  let opponentRequest = $state(createRequest())
  const form = new FormState()
  let ownDice = $state('')
  let opponentDice = $state('')
  let lastEventId: Id | undefined = $state()
  const opponent = $derived(findCharacter(esperState.campaign, opponentId ?? ''))
  const event = $derived(campaignState.recentEvents.find(({ id }) => id === lastEventId))

  async function rollCheck(dice: string | null): Promise<Result<unknown>> {
    const usesTypedOpponentDice =
      opponentDice.trim() !== '' ||
      (opponent?.rollMode === 'typed' && (dice !== null || esper.rollMode === 'app'))
    const opponentInput = opponent && {
      characterId: opponent.id,
      ...opponentRequest,
      dice: usesTypedOpponentDice ? opponentDice : null,
    }
    const result = await sendCommand('esper.check', {
      characterId,
      ...request,
      dice,
      opponent: opponentInput,
    })
    if (result.ok) [lastEventId, opponentDice] = [result.value.createdIds[0], '']
    return result
  }

  /** Awaits each player whose dice are not typed. In an unopposed check, that is the roller whatever its role. */
  async function awaitCheck(): Promise<void> {
    const createRoller = (
      { id, role, rollMode }: Esper,
      diceText: string,
    ): { characterId: Id; dice: string | null; isAwaited: boolean } => ({
      characterId: id,
      dice: diceText.trim() || null,
      isAwaited: !diceText.trim() && (!opponent || role === 'pc' || rollMode === 'typed'),
    })
    const opponentInput = opponent && { ...opponentRequest, ...createRoller(opponent, opponentDice) }
    if (
      await form.sendCommand('esper.check', {
        ...request,
        ...createRoller(esper, ownDice),
        opponent: opponentInput,
      })
    )
      dialogs.close()
  }
</script>

<CheckFields {esper} bind:request />
<div class="card stack">
  <div class="row">
    <CharacterPicker
      label="Opposed by someone?"
      excludedId={characterId}
      characterId={opponentId}
      onselect={(selectedId) => ([opponentId, opponentRequest] = [selectedId, createRequest()])}
    />
    {#if opponent}
      <input
        aria-label="{getDisplayName(campaignState.campaign, opponent.id)}’s check dice"
        placeholder={opponent.rollMode === 'typed' ? 'Type their 2d10' : 'Auto-roll'}
        bind:value={opponentDice}
      />
      <IconButton label="Unopposed" icon={X} onclick={() => (opponentId = null)} />
    {/if}
  </div>
  {#if opponent}<CheckFields esper={opponent} bind:request={opponentRequest} />{/if}
</div>
<DiceEntry
  label="{getDisplayName(campaignState.campaign, characterId)}’s check dice"
  formula="2d10"
  rollMode={esper.rollMode}
  isDefaultControl={false}
  bind:text={ownDice}
  onroll={rollCheck}
>
  <button class="ghost" onclick={awaitCheck} {@attach markWaitShortcutTarget}>
    <Hourglass /> Wait for the dice
  </button>
</DiceEntry>
<ErrorMessage message={form.error} />
{#if event}
  {const entry = $derived(projectGmEntry(event))}
  <div class="card stack tight" role="status">
    <h3>{isolateRightToLeftRuns(entry.text)}</h3>
    <EntryDetails {entry} {event} />
  </div>
{/if}
