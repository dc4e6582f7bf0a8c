<script lang="ts">
  import type { SkillRollRequest } from '@core/games/psi/turn/schema'
  import type { Psychic } from '@core/games/psi/types'
  import NumberInput from '../../../ui/NumberInput.svelte'
  import Select from '../../../ui/Select.svelte'
  import { listSkillIndexOptions } from './request-options'

  interface Props {
    psychic: Psychic
    request: SkillRollRequest
    onchange: (fields: Partial<SkillRollRequest>) => void
  }
  const { psychic, request, onchange }: Props = $props()

  const skillOptions = $derived(listSkillIndexOptions(psychic))
</script>

<div class="row align-bottom">
  <Select
    class="grow"
    label="Skill"
    options={skillOptions}
    value={request.skillIndex}
    onchange={(skillIndex) => onchange({ skillIndex })}
  />
  <Select
    class="grow"
    label="Second skill"
    options={[[null, 'None'], ...skillOptions]}
    value={request.secondSkillIndex}
    onchange={(secondSkillIndex) => onchange({ secondSkillIndex })}
  />
  <NumberInput
    label={request.attack ? 'Range and cover' : 'Modifier'}
    bind:value={() => request.modifier, (modifier) => onchange({ modifier: modifier ?? 0 })}
  />
</div>
