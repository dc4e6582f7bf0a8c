<script lang="ts">
  import type { Duration, Id } from '@core/model/character'
  import NumberInput from '../../ui/NumberInput.svelte'
  import Select from '../../ui/Select.svelte'

  interface Props {
    duration: Duration
    onchange: (duration: Duration) => unknown
    /** The combatants, besides the bearer, whose turn the duration can be anchored to. */
    anchorOptions?: [Id, string][]
  }
  const { duration, onchange, anchorOptions = [] }: Props = $props()

  const DURATION_OPTIONS = [
    ['removed', 'Until removed'],
    ['rounds', 'Some rounds'],
    ['start', 'To the start of next turn'],
    ['end', 'To the end of next turn'],
  ] as const

  const createDuration = (type: Duration['type']): Duration =>
    type === 'removed'
      ? { type }
      : type === 'rounds'
        ? { type, rounds: 1 }
        : { type, combatantId: 'combatantId' in duration ? duration.combatantId : null }
</script>

<Select
  label="Lasts"
  value={duration.type}
  options={DURATION_OPTIONS}
  onchange={(type) => onchange(createDuration(type))}
/>
{#if duration.type === 'rounds'}
  <NumberInput
    label="Rounds"
    min={1}
    emptyValue={1}
    bind:value={() => duration.rounds, (rounds) => onchange({ type: 'rounds', rounds: rounds ?? 1 })}
  />
{:else if duration.type !== 'removed' && anchorOptions.length > 0}
  <Select
    label="Whose turn"
    value={duration.combatantId}
    options={[[null, 'Its own'], ...anchorOptions]}
    onchange={(combatantId) => onchange({ type: duration.type, combatantId })}
  />
{/if}
