<script lang="ts">
  import { STATS } from '@core/games/esper/constants'
  import type { Esper } from '@core/games/esper/types'
  import { editSheet } from '../../../components/sheet/edit-sheet'
  import { unwrapOrToast } from '../../../stores/commands.svelte'
  import { skillCatalog } from '../../../stores/skill-catalog.svelte'
  import { parseNumberInput } from '../../../stores/text-input'
  import EditableList from '../../../ui/EditableList.svelte'
  import Field from '../../../ui/Field.svelte'
  import Select from '../../../ui/Select.svelte'

  const { esper }: { esper: Esper } = $props()
</script>

<EditableList
  title="Skills"
  itemLabel="skill"
  fieldsDescription="name, bonus and stat"
  rows={esper.sheet.skills}
  defaultRow={{ name: 'New skill', bonus: 1, stat: 'physical' }}
  save={(skills) => editSheet(esper, { skills })}
>
  {#snippet row(skill, updateRow)}
    <Field
      class="grow"
      label="Skill name"
      isLabelHidden
      value={skill.name}
      commit={(name) =>
        updateRow({ name, stat: skillCatalog.getStatAfterRename(skill.name, name, skill.stat) })}
    />
    <Field
      label="{skill.name} bonus"
      isLabelHidden
      kind="number"
      value={skill.bonus}
      commit={(text) => updateRow({ bonus: parseNumberInput(text) })}
    />
    <Select
      label="{skill.name} stat"
      isLabelHidden
      value={skill.stat}
      options={STATS}
      onchange={(stat) => unwrapOrToast(updateRow({ stat }))}
    />
  {/snippet}
</EditableList>
