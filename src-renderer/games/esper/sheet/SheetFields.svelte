<script lang="ts">
  import { HEALTH_STATES, STATS } from '@core/games/esper/constants'
  import { computeSpentPoints, CREATION_POINT_BUDGET } from '@core/games/esper/rules/creation'
  import { getHealthState, getHp, getMaxHp } from '@core/games/esper/rules/health'
  import type { Esper } from '@core/games/esper/types'
  import { getAwardedPoints } from '@core/queries/awards'
  import { getTrackValue } from '@core/queries/selectors'
  import { capitalizeWord } from '@core/util/text'
  import { editSheet } from '../../../components/sheet/edit-sheet'
  import WeaponList from '../../../components/sheet/WeaponList.svelte'
  import { sendCommand, sendCommandOrToast, unwrapOrToast } from '../../../stores/commands.svelte'
  import { parseNumberInput } from '../../../stores/text-input'
  import Checkbox from '../../../ui/Checkbox.svelte'
  import Field from '../../../ui/Field.svelte'
  import Select from '../../../ui/Select.svelte'
  import ControlTracks from './ControlTracks.svelte'
  import PointBudget from './PointBudget.svelte'
  import PowerFields from './PowerFields.svelte'
  import SkillList from './SkillList.svelte'

  const { character: esper }: { character: Esper } = $props()

  const { sheet } = $derived(esper)
  const spentPoints = $derived(computeSpentPoints(sheet))
  const healthStateOptions = $derived(
    HEALTH_STATES.filter((state) => state === 'dead' || state === 'standing' || getHp(esper) <= 0),
  )

  async function setHp(text: string): ReturnType<typeof sendCommand> {
    const [hp, maxHp] = [parseNumberInput(text), getMaxHp(sheet)]
    if (hp === null || !Number.isInteger(hp) || hp > maxHp)
      return { ok: false, message: `HP must be a whole number, ${maxHp} at most.`, field: null }
    return sendCommand('track.set', { characterId: esper.id, tracks: { wounds: maxHp - hp } })
  }
</script>

<div class="card stack">
  <div class="stat-grid">
    {#each [...STATS, 'level'] as const as key (key)}
      <Field
        label={capitalizeWord(key)}
        kind="number"
        value={sheet[key]}
        commit={(text) => editSheet(esper, { [key]: parseNumberInput(text) })}
      />
    {/each}
    <Field
      label="Armour"
      kind="number"
      value={sheet.armour}
      commit={(text) => editSheet(esper, { armour: parseNumberInput(text) ?? 0 })}
    />
  </div>
  <div class="stat-grid">
    <Field
      label="Max HP"
      kind="number"
      placeholder={`${getMaxHp({ ...sheet, maxHp: null })}`}
      value={sheet.maxHp}
      commit={(text) => editSheet(esper, { maxHp: parseNumberInput(text) })}
    />
    {#if !esper.template}
      <Field label="Current HP" kind="number" value={getHp(esper)} commit={setHp} />
      <Field
        label="Stored points"
        kind="number"
        value={getTrackValue(esper, 'stored')}
        commit={(text) =>
          sendCommand('track.set', {
            characterId: esper.id,
            tracks: { stored: parseNumberInput(text) ?? 0 },
          })}
      />
      <div class="state">
        <Select
          label="State"
          value={getHealthState(esper)}
          options={healthStateOptions}
          onchange={(state) =>
            sendCommandOrToast('track.set', {
              characterId: esper.id,
              tracks: { dead: Number(state === 'dead'), unconscious: Number(state !== 'standing') },
            })}
        />
      </div>
    {/if}
  </div>
  <div class="row wrap">
    {#if esper.role === 'npc'}<Checkbox
        label="Minion: drops at 0 HP"
        checked={sheet.minion}
        onchange={(minion) => unwrapOrToast(editSheet(esper, { minion }))}
      />{/if}
    <span class="grow"></span>
    {#if esper.role === 'pc'}<PointBudget
        {spentPoints}
        budget={CREATION_POINT_BUDGET + getAwardedPoints(esper)}
      />{/if}
  </div>
</div>

<PowerFields {esper} />
<div class="lists">
  <SkillList {esper} /><WeaponList
    title="Weapons"
    character={esper}
    defaultWeapon={{ name: 'New weapon', skill: '', damage: '1d10' }}
  />
</div>
<ControlTracks {esper} />

<style>
  .state {
    grid-column: span 2;
  }

  .lists {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(330px, 1fr));
    gap: 20px;
  }
</style>
