<!-- @component How the other side answers a contest or an attack: with a skill or an attribute check. -->
<script lang="ts">
  import { ATTRIBUTES } from '@core/games/psi/constants'
  import { getAttributeValue } from '@core/games/psi/rules/state'
  import type { OpponentRequest } from '@core/games/psi/turn/schema'
  import type { Psychic } from '@core/games/psi/types'
  import { capitalizeWord } from '@core/util/text'
  import NumberInput from '../../../ui/NumberInput.svelte'
  import Select from '../../../ui/Select.svelte'
  import { psiState } from '../state.svelte'
  import { createOpponentRequest, listSkillIndexOptions, MULTIPLE_OPTIONS } from './request-options'

  interface Props {
    opponent: Psychic
    /** Null if the target of an attack does not defend. */
    request: OpponentRequest | null
    isDefence: boolean
    onchange: (request: OpponentRequest | null) => void
  }
  const { opponent, request, isDefence, onchange }: Props = $props()

  const skillOptions = $derived(listSkillIndexOptions(opponent))
  const attributeOptions = $derived(
    ATTRIBUTES.map((key) => [key, `${capitalizeWord(key)} ${getAttributeValue(opponent, key)}`] as const),
  )
</script>

<div class="row align-bottom">
  <Select
    class="grow"
    label="{psiState.getName(opponent)}’s {isDefence ? 'defence' : 'skill or attribute'}"
    options={[...(isDefence ? [[null, 'None'] as const] : []), ...skillOptions, ...attributeOptions]}
    value={request && (request.attributeCheck?.attribute ?? request.skillIndex)}
    onchange={(selectedValue) =>
      onchange(
        selectedValue === null
          ? null
          : { ...createOpponentRequest(opponent.id, selectedValue), modifier: request?.modifier ?? 0 },
      )}
  />
  {#if request?.attributeCheck}
    {const { attribute, multiple } = $derived(request.attributeCheck)}
    <Select
      label="Difficulty"
      options={MULTIPLE_OPTIONS}
      value={multiple}
      onchange={(selected) => onchange({ ...request, attributeCheck: { attribute, multiple: selected } })}
    />
  {:else if request}
    <Select
      class="grow"
      label="Second skill"
      options={[[null, 'None'], ...skillOptions]}
      value={request.secondSkillIndex}
      onchange={(secondSkillIndex) => onchange({ ...request, secondSkillIndex })}
    />
  {/if}
  {#if request}
    <NumberInput
      label="Modifier"
      bind:value={() => request.modifier, (modifier) => onchange({ ...request, modifier: modifier ?? 0 })}
    />
  {/if}
</div>
