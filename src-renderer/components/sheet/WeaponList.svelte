<!-- @component The editable list of a sheet's weapons, in either game. -->
<script lang="ts" generics="SheetWeapon extends Weapon">
  import type { Character } from '@core/model/character'
  import type { Weapon } from '@core/model/weapon'
  import type { Result } from '@core/util/errors'
  import type { Snippet } from 'svelte'
  import { unwrapOrToast } from '../../stores/commands.svelte'
  import EditableList from '../../ui/EditableList.svelte'
  import Field from '../../ui/Field.svelte'
  import Select from '../../ui/Select.svelte'
  import { editSheet, listSkillOptions } from './edit-sheet'

  type SaveResult = Promise<Result<unknown>>
  interface Props {
    title: string
    character: Character<{ skills: { name: string }[]; weapons: SheetWeapon[] }>
    defaultWeapon: NoInfer<SheetWeapon>
    /** The game's own fields, after the damage. */
    gameFields?: Snippet<[SheetWeapon, (fields: { [Key in keyof SheetWeapon]?: unknown }) => SaveResult]>
  }
  const { title, character, defaultWeapon, gameFields }: Props = $props()

  const skillNames = $derived(character.sheet.skills.map(({ name }) => name))
</script>

<EditableList
  {title}
  itemLabel="weapon"
  fieldsDescription="name, damage and skill"
  rows={character.sheet.weapons}
  defaultRow={defaultWeapon}
  save={(weapons) => editSheet(character, { weapons })}
>
  {#snippet row(weapon, updateRow)}
    {const updateField = (key: keyof Weapon, value: string): SaveResult =>
      updateRow({ ...weapon, [key]: value })}
    <Field
      class="grow"
      label="Weapon name"
      isLabelHidden
      value={weapon.name}
      commit={(name) => updateField('name', name)}
    />
    <div class="damage">
      <Field
        label="{weapon.name} damage"
        isLabelHidden
        value={weapon.damage}
        commit={(damage) => updateField('damage', damage)}
      />
    </div>
    {@render gameFields?.(weapon, updateRow)}
    <Select
      label="{weapon.name} skill"
      isLabelHidden
      value={weapon.skill}
      options={listSkillOptions(skillNames, weapon.skill)}
      onchange={(skill) => unwrapOrToast(updateField('skill', skill))}
    />
  {/snippet}
</EditableList>

<style>
  .damage {
    width: 80px;
  }
</style>
