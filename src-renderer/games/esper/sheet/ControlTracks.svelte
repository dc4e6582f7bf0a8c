<!-- @component The Control and forewarned tracks in which this esper is the attacker or the target. -->
<script lang="ts">
  import type { Esper } from '@core/games/esper/types'
  import { findCharacter, getActiveEncounter, getDisplayName, getTrackValue } from '@core/queries/selectors'
  import { campaignState } from '../../../stores/campaign.svelte'
  import { sendCommand, sendCommandOrToast } from '../../../stores/commands.svelte'
  import { parseNumberInput } from '../../../stores/text-input'
  import Checkbox from '../../../ui/Checkbox.svelte'
  import Field from '../../../ui/Field.svelte'
  import FractionBar from '../../../ui/FractionBar.svelte'
  import { esperState } from '../state.svelte'

  const { esper }: { esper: Esper } = $props()

  const trackLength = $derived(esperState.rulings.controlLength)
  const listAttackerIds = ({ tracks }: Esper): string[] =>
    Object.keys(tracks)
      .flatMap((track) => track.split(':').slice(1))
      .filter((characterId, index, allIds) => allIds.indexOf(characterId) === index)

  const controlTracks = $derived.by(() => {
    const characters = [
      ...Object.values(esperState.campaign.characters),
      ...Object.values(getActiveEncounter(esperState.campaign)?.instances ?? {}),
    ]
    const trackKeys = ['control', 'controlled', 'forewarned', 'attempted'].map(
      (track) => `${track}:${esper.id}`,
    )
    const controlledTargets = characters.filter(({ tracks }) => trackKeys.some((key) => key in tracks))
    return [
      ...controlledTargets.map((target) => ({ attackerId: esper.id, target })),
      ...listAttackerIds(esper).map((attackerId) => ({ attackerId, target: esper })),
    ]
  })

  function setProgress(target: Esper, attackerId: string, text: string): ReturnType<typeof sendCommand> {
    const progress = parseNumberInput(text) ?? 0
    const tracks = {
      [`control:${attackerId}`]: progress > trackLength ? trackLength : progress,
      [`controlled:${attackerId}`]: Number(progress >= trackLength),
    }
    return sendCommand('track.set', { characterId: target.id, tracks })
  }

  const dateTimeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })
</script>

{#if controlTracks.length > 0}
  <section class="stack tight" aria-label="Mental combat">
    <h3>Mental combat</h3>
    {#each controlTracks as { attackerId, target }, index (index)}
      {const progress = $derived(getTrackValue(target, `control:${attackerId}`))}
      {const attemptMinute = $derived(getTrackValue(target, `attempted:${attackerId}`))}
      {const pairLabel = $derived(
        `${findCharacter(campaignState.campaign, attackerId) ? getDisplayName(campaignState.campaign, attackerId) : 'Someone now gone'} over ${target.name}`,
      )}
      <div class="card row wrap">
        <div class="stack tight grow">
          <span>
            <strong>{pairLabel}</strong>
            <span class="muted small">
              {attemptMinute ? `last tried ${dateTimeFormat.format(attemptMinute * 60_000)}` : ''}
            </span>
          </span>
          <FractionBar value={progress} max={trackLength} tone="accent" />
        </div>
        <Field
          label="Control of {pairLabel}"
          isLabelHidden
          kind="number"
          value={progress}
          commit={(text) => setProgress(target, attackerId, text)}
        />
        <span class="muted">of {trackLength}</span>
        {#if getTrackValue(target, `controlled:${attackerId}`)}<button
            onclick={() => setProgress(target, attackerId, '0')}
          >
            End the Control
          </button>{/if}
        <Checkbox
          label="Forewarned"
          checked={getTrackValue(target, `forewarned:${attackerId}`) > 0}
          onchange={(isChecked) =>
            sendCommandOrToast('track.set', {
              characterId: target.id,
              tracks: { [`forewarned:${attackerId}`]: Number(isChecked) },
            })}
        />
      </div>
    {/each}
  </section>
{/if}
