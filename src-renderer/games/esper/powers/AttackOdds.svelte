<!-- @component An attack's cost and exact odds against a character of the campaign. -->
<script lang="ts">
  import type { AttackBuild } from '@core/games/esper/sheet'
  import { buildAction, createDeclaration } from '@core/games/esper/turn/build-action'
  import type { Esper } from '@core/games/esper/types'
  import type { Id } from '@core/model/character'
  import { findCharacter } from '@core/queries/selectors'
  import { catchUserError } from '@core/util/errors'
  import CharacterPicker from '../../../components/CharacterPicker.svelte'
  import ErrorMessage from '../../../ui/ErrorMessage.svelte'
  import NumberInput from '../../../ui/NumberInput.svelte'
  import BestPointSplitForAction from '../builder/BestPointSplitForAction.svelte'
  import OddsPanel from '../builder/OddsPanel.svelte'
  import { esperState } from '../state.svelte'

  let { esper, build = $bindable() }: { esper: Esper; build: AttackBuild } = $props()

  let poolPointsOverride: number | null = $state(null)
  let distanceYards: number | null = $state(null)
  let selectedTargetId: Id | null = $state(null)
  const firstEnemyId = $derived(
    Object.values(esperState.campaign.characters).find(
      ({ role, template }) => role !== esper.role && !template,
    )?.id,
  )
  const targetId = $derived(
    findCharacter(esperState.campaign, selectedTargetId ?? firstEnemyId ?? '')?.id ?? null,
  )

  const declarationContext = $derived({
    campaign: esperState.campaign,
    characterId: esper.id,
    actionId: 'draft',
    timestamp: '',
  })
  const preview = $derived(
    catchUserError(() =>
      buildAction(declarationContext, {
        ...createDeclaration('attack', build),
        targetIds: targetId ? [targetId] : [],
      }),
    ),
  )
</script>

{#if preview.ok}
  <OddsPanel
    action={preview.value}
    target={preview.value.targets[0]}
    level={esper.sheet.level}
    bind:poolPointsOverride
  >
    {#snippet targetFields()}
      <div class="field grow">
        <span>Against</span><CharacterPicker
          label="Pick a target"
          characterId={targetId}
          onselect={(characterId) => (selectedTargetId = characterId)}
        />
      </div>
      <NumberInput
        label="Distance (yd)"
        min={0}
        emptyValue={null}
        placeholder={`${preview.value.reachYards}`}
        bind:value={distanceYards}
      />
    {/snippet}
    {#snippet footer(pool)}
      <BestPointSplitForAction
        {esper}
        action={preview.value}
        {pool}
        distanceYards={Number.isFinite(distanceYards) ? (distanceYards ?? 0) : preview.value.reachYards}
        onapply={(fields) => Object.assign(build, fields)}
      />
    {/snippet}
  </OddsPanel>
{:else}
  <ErrorMessage message={preview.message} />
{/if}
