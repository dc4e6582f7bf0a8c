<script lang="ts">
  import { sumBreakdown } from '@core/dice/breakdown'
  import { ATTRIBUTES, TALENTS } from '@core/games/psi/constants'
  import { getEffectDie } from '@core/games/psi/rules/effect-die'
  import { formatScore, parseScore } from '@core/games/psi/rules/score'
  import { getCurrentPsi } from '@core/games/psi/rules/state'
  import { getPowerFocusTarget } from '@core/games/psi/turn/build-action'
  import type { Psychic } from '@core/games/psi/types'
  import { getAwardedPoints } from '@core/queries/awards'
  import { getTrackValue } from '@core/queries/selectors'
  import { assertIntegerInRange, catchUserError } from '@core/util/errors'
  import { capitalizeWord, formatCount } from '@core/util/text'
  import { editSheet } from '../../components/sheet/edit-sheet'
  import WeaponList from '../../components/sheet/WeaponList.svelte'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommand, sendCommandOrToast, unwrapOrToast } from '../../stores/commands.svelte'
  import { skillCatalog } from '../../stores/skill-catalog.svelte'
  import { parseNumberInput } from '../../stores/text-input'
  import Checkbox from '../../ui/Checkbox.svelte'
  import EditableList from '../../ui/EditableList.svelte'
  import Field from '../../ui/Field.svelte'
  import Select from '../../ui/Select.svelte'
  import { psiState } from './state.svelte'

  const { character: psychic }: { character: Psychic } = $props()

  type PendingCommand = ReturnType<typeof sendCommand>

  const { sheet } = $derived(psychic)
  const effectDiceTable = $derived(psiState.campaign.rulings.effectDice)
  const setTrack = (track: string, value: number | null): PendingCommand =>
    sendCommand('track.set', { characterId: psychic.id, tracks: { [track]: value ?? 0 } })

  async function setPsi(text: string): PendingCommand {
    const psi = parseNumberInput(text) ?? 0
    const result = catchUserError(() => assertIntegerInRange('Current Psi', psi, 0, sheet.psi))
    return result.ok ? setTrack('burned', sheet.psi - psi) : result
  }
</script>

{#snippet ratingField(key: (typeof ATTRIBUTES | typeof TALENTS)[number])}
  <Field
    label={capitalizeWord(key)}
    kind="number"
    value={sheet[key]}
    commit={(text) => editSheet(psychic, { [key]: parseNumberInput(text) })}
  />
{/snippet}

<div class="card stack">
  <p class="muted small">3 is average, and psychics have Psi 4 to 6. Each effect die is shown below.</p>
  <div class="stat-grid attributes">
    {#each ATTRIBUTES as key (key)}
      <div>
        {@render ratingField(key)}
        <p class="muted small effect-die" title="Effect die">{getEffectDie(effectDiceTable, sheet[key])}</p>
      </div>
    {/each}
  </div>
  <div class="stat-grid condition">
    <Field
      label="Light wound at"
      kind="number"
      value={sheet.lightWound}
      commit={(text) => editSheet(psychic, { lightWound: parseNumberInput(text) })}
    />
    <Field
      label="Armour"
      kind="number"
      value={sheet.armour}
      commit={(text) => editSheet(psychic, { armour: parseNumberInput(text) ?? 0 })}
    />
    {#if !psychic.template}
      <Field
        label="Damage taken"
        kind="number"
        value={getTrackValue(psychic, 'wounds')}
        commit={(text) => setTrack('wounds', parseNumberInput(text))}
      />
      <Field label="Psi left" kind="number" value={getCurrentPsi(psychic)} commit={setPsi} />
      <Field
        label="Checks owed"
        kind="number"
        value={getTrackValue(psychic, 'owed')}
        commit={(text) => setTrack('owed', parseNumberInput(text))}
      />
    {/if}
  </div>
  <div class="row wrap">
    <Checkbox
      label="Unaware psychic"
      hint="The app rolls the psi dice, and players see nothing of them"
      checked={sheet.unaware}
      onchange={(unaware) => unwrapOrToast(editSheet(psychic, { unaware }))}
    />
    {#if getTrackValue(psychic, 'burned')}<button
        class="small"
        onclick={() => sendCommandOrToast('psi.rest', { characterIds: [psychic.id] })}
      >
        Rest
      </button>{/if}
    {#if getAwardedPoints(psychic)}<span class="chip">
        {formatCount(getAwardedPoints(psychic), 'point')} awarded
      </span>{/if}
    <span class="grow"></span>
    <span class="muted small">
      {campaignState.game.getHealth(psychic).statusText} · serious at {sheet.lightWound * 2}, major at {sheet.lightWound *
        3}
    </span>
  </div>
</div>

<section class="stack tight">
  <h3>Talents</h3>
  <div class="stat-grid talents">
    {#each TALENTS as key (key)}{@render ratingField(key)}{/each}
  </div>
</section>

<EditableList
  title="Skills"
  itemLabel="skill"
  fieldsDescription="name, score, attribute and effect die"
  rows={sheet.skills}
  defaultRow={{ name: 'New skill', score: 10, attribute: 'wit' }}
  save={(skills) => editSheet(psychic, { skills })}
>
  {#snippet row(skill, updateRow)}
    <Field
      class="grow"
      label="Skill name"
      isLabelHidden
      value={skill.name}
      commit={(name) =>
        updateRow({ name, attribute: skillCatalog.getStatAfterRename(skill.name, name, skill.attribute) })}
    />
    <div class="score">
      <Field
        label="{skill.name} score"
        isLabelHidden
        value={formatScore(skill.score)}
        commit={async (text) => {
          const scoreResult = catchUserError(() => parseScore(text))
          return scoreResult.ok ? updateRow({ score: scoreResult.value }) : scoreResult
        }}
      />
    </div>
    <Select
      label="{skill.name} attribute"
      isLabelHidden
      value={skill.attribute}
      options={ATTRIBUTES}
      onchange={(attribute) => unwrapOrToast(updateRow({ attribute }))}
    />
    <span class="check muted small score" title="Effect die">
      {getEffectDie(effectDiceTable, sheet[skill.attribute], skill.score)}
    </span>
  {/snippet}
</EditableList>

<WeaponList
  title="Weapons"
  character={psychic}
  defaultWeapon={{ name: 'New weapon', skill: '', damage: 'd6', addsEffectDie: false }}
>
  {#snippet gameFields(weapon, updateRow)}
    <Checkbox
      label="+ effect die"
      checked={weapon.addsEffectDie}
      onchange={(addsEffectDie) => unwrapOrToast(updateRow({ addsEffectDie }))}
    />
  {/snippet}
</WeaponList>

<EditableList
  title="Powers"
  itemLabel="power"
  fieldsDescription="name, talent and focus"
  rows={sheet.powers}
  defaultRow={{ name: 'New power', talent: 'mechanical' }}
  save={(powers) => editSheet(psychic, { powers })}
>
  {#snippet row(power, updateRow)}
    <Field
      class="grow"
      label="Power name"
      isLabelHidden
      value={power.name}
      commit={(name) => updateRow({ name })}
    />
    <Select
      label="{power.name} talent"
      isLabelHidden
      value={power.talent}
      options={TALENTS}
      onchange={(talent) => unwrapOrToast(updateRow({ talent }))}
    />
    <span class="check muted small score">focus {sumBreakdown(getPowerFocusTarget(psychic, power))}</span>
  {/snippet}
</EditableList>

<style>
  .effect-die {
    text-align: center;
  }
  .attributes {
    grid-template-columns: repeat(7, minmax(0, 110px));
  }
  .condition {
    grid-template-columns: repeat(auto-fill, minmax(88px, 1fr));
  }
  .talents {
    grid-template-columns: repeat(4, minmax(92px, 130px));
  }
  .score {
    flex: none;
    width: 76px;
    &:has(:global([role='alert'])) {
      width: 220px;
    }
  }
</style>
