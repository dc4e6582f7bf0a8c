<script lang="ts">
  import { listOwedCheckGroups } from '@core/games/psi/owed-checks'
  import {
    computeAfterEffectOdds,
    formatAfterEffectThresholds,
    formatCheckModifiers,
  } from '@core/games/psi/rules/after-effects'
  import { rulingSpecs } from '@core/games/psi/rulings'
  import type { Psychic } from '@core/games/psi/types'
  import type { Id } from '@core/model/character'
  import { getTrackValue } from '@core/queries/selectors'
  import { formatCount, formatPercent } from '@core/util/text'
  import { showRule } from '../../../screens/rules/filter.svelte'
  import { campaignState } from '../../../stores/campaign.svelte'
  import { FormState, sendCommand } from '../../../stores/commands.svelte'
  import { dialogs } from '../../../stores/dialogs.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import DiceEntry from '../../../ui/DiceEntry.svelte'
  import ErrorMessage from '../../../ui/ErrorMessage.svelte'
  import { Hourglass } from '../../../ui/icons'
  import { getPsiRollMode, psiState } from '../state.svelte'

  const { naturals } = $derived(psiState.campaign.rulings)
  const form = new FormState()
  const manualRolls: Record<Id, string> = $state({})

  async function focusNextRoll(request: ReturnType<typeof sendCommand>): ReturnType<typeof sendCommand> {
    const result = await request
    if (result.ok && psiState.charactersOwingChecks.length === 0) dialogs.close()
    else if (result.ok) document.querySelector<HTMLElement>('dialog [data-roll-control]')?.focus()
    return result
  }

  const rollAfterEffects = (
    rolls: { characterId: Id; dice: string | null }[],
  ): ReturnType<typeof sendCommand> => focusNextRoll(sendCommand('psi.rollAfterEffects', { rolls }))

  /** Returns null, so that the app rolls, only in roll mode `app`. In mode `typed`, empty input is rejected instead. */
  const getManualRoll = (psychic: Psychic): string | null =>
    manualRolls[psychic.id] || (getPsiRollMode(psychic) === 'typed' ? '' : null)
</script>

<Dialog title="Adrenalin wears off" width={560}>
  {#each psiState.charactersOwingChecks as psychic (psychic.id)}
    {const owedCheckCount = $derived(getTrackValue(psychic, 'owed'))}
    {const groupSizes = $derived(listOwedCheckGroups(psiState.campaign, psychic))}
    {const { dazed, stunned } = $derived(
      computeAfterEffectOdds({ health: psychic.sheet.health, groupSizes, naturalsRule: naturals }, 20),
    )}
    <section class="card stack">
      <div class="row wrap">
        <h3 class="grow truncate"><bdi>{psiState.getName(psychic)}</bdi></h3>
        <span class="muted">
          {formatCount(owedCheckCount, 'check')}, {formatCheckModifiers(groupSizes)} · {formatPercent(dazed)} dazed
          · {formatPercent(stunned)} stunned
        </span>
      </div>
      <p class="muted small">
        The worst decides, against {formatAfterEffectThresholds(psychic.sheet.health)}.
      </p>
      <DiceEntry
        label="{psiState.getName(psychic)}’s Health checks"
        formula="{owedCheckCount}d20"
        rollMode={getPsiRollMode(psychic)}
        isDefaultControl={false}
        bind:text={() => manualRolls[psychic.id] ?? '', (text) => (manualRolls[psychic.id] = text)}
        onroll={(dice) => rollAfterEffects([{ characterId: psychic.id, dice }])}
      >
        {#if !psychic.sheet.unaware}
          <button
            class="ghost"
            aria-label="Wait for the dice of {psiState.getName(psychic)}"
            onclick={() =>
              form.captureRequestError(
                focusNextRoll(sendCommand('psi.awaitAfterEffects', { characterId: psychic.id })),
              )}
          >
            <Hourglass /> Wait for the dice
          </button>
        {/if}
      </DiceEntry>
    </section>
  {/each}
  {#if !psiState.campaign.rulings.dazed && !psiState.campaign.rulings.stunned}
    <p class="row muted small">
      <span class="grow">The game does not say what dazed and stunned do, so they are only labels.</span>
      <button class="small" onclick={() => (dialogs.close(), showRule(rulingSpecs.dazed.label))}>
        Give them a modifier
      </button>
    </p>
  {/if}
  <ErrorMessage message={form.error} />
  {#if psiState.charactersOwingChecks.length > 1}
    <button
      class="primary"
      onclick={() =>
        form.captureRequestError(
          rollAfterEffects(
            psiState.charactersOwingChecks.map((psychic) => ({
              characterId: psychic.id,
              dice: getManualRoll(psychic),
            })),
          ),
        )}
    >
      For everyone{campaignState.isSecret ? ', in secret' : ''}
    </button>
  {/if}
</Dialog>
