<!-- @component The actions available to an esper. The first nine have number keys. -->
<script lang="ts">
  import { createEmptyBuild, priceAndValidateBuild } from '@core/games/esper/price-book/builds'
  import { computeMinPoints, computePointAllocation } from '@core/games/esper/rules/pricing'
  import type { AttackBuild, SavedAttack } from '@core/games/esper/sheet'
  import { createDeclaration } from '@core/games/esper/turn/build-action'
  import type { Declaration } from '@core/games/esper/turn/schema'
  import type { Esper } from '@core/games/esper/types'
  import { catchUserError } from '@core/util/errors'
  import { formatCount } from '@core/util/text'
  import CheckDialog from '../../../screens/board/CheckDialog.svelte'
  import { campaignState } from '../../../stores/campaign.svelte'
  import { dialogs } from '../../../stores/dialogs.svelte'
  import { esperState } from '../state.svelte'
  import { beginDraft, beginImprovisedAction } from './action-draft.svelte'

  interface Props {
    esper: Esper
    pool: number
    hasActed: boolean
    hasPower: boolean
    /** True until the power dice are rolled. Number keys go to the dice field until then. */
    awaitsPowerRoll: boolean
  }
  const { esper, pool, hasActed, hasPower, awaitsPowerRoll }: Props = $props()

  interface ActionOption {
    name: string
    hint: string
    run(): void
  }
  const createOption = (name: string, hint: string, declaration: Declaration): ActionOption => ({
    name,
    hint,
    run: () => beginDraft(declaration),
  })

  function formatAttackHint(build: AttackBuild): string {
    const quote = catchUserError(() => priceAndValidateBuild(build, esper.sheet, esperState.prices))
    if (!quote.ok) return quote.message
    const allocation = catchUserError(() => computePointAllocation(quote.value, build.damage, pool))
    if (allocation.ok)
      return `${formatCount(allocation.value.points, 'point')} · ${allocation.value.damage} damage`
    const { cost } = quote.value
    const requiredPoints = cost > pool ? cost : computeMinPoints(quote.value, build.damage)
    return `${formatCount(requiredPoints - pool, 'point')} short`
  }

  const createSavedAttackOption = ({ id, ...build }: SavedAttack): ActionOption =>
    createOption(build.name, formatAttackHint(build), createDeclaration('attack', build))

  const openCheckDialog = (): void => dialogs.open(CheckDialog, { characterId: esper.id })

  const options = $derived.by((): ActionOption[] => {
    const { attacks, weapons, level } = esper.sheet
    const weaponOptions = weapons.map(({ name, damage }, weaponIndex) =>
      createOption(name, `${damage} damage`, {
        ...createDeclaration('weapon', createEmptyBuild()),
        weaponIndex,
      }),
    )
    if (level === 0 && pool === 0)
      return [...weaponOptions, { name: 'Check', hint: 'a skill or a stat', run: openCheckDialog }]
    if (!hasPower) return weaponOptions
    return [
      ...attacks.map(createSavedAttackOption),
      ...weaponOptions,
      createOption('New attack', 'build it now', createDeclaration('attack', createEmptyBuild())),
      { name: 'Improvise', hint: 'rule on an idea', run: beginImprovisedAction },
      createOption(
        'Use of power',
        'attacks no one',
        createDeclaration('use', { ...createEmptyBuild(), damage: 'least' }),
      ),
    ]
  })
  let allowsExtraAction = $derived(campaignState.resetOnTurnChange(false))
</script>

{#if hasActed && !allowsExtraAction}
  {#if options.length > 0}<button class="ghost extra-action" onclick={() => (allowsExtraAction = true)}>
      Allow another action
    </button>{/if}
{:else if options.length > 0}
  <div class="action-options" role="group" aria-label="Actions">
    {#each options as { name, hint, run }, index (index)}
      {const key = $derived(index < 9 && !awaitsPowerRoll && !hasActed ? index + 1 : undefined)}
      <button data-key={key} onclick={run}>
        {#if key}<kbd>{key}</kbd>{/if}
        <span class="grow">
          <bdi class="truncate name">{name}</bdi><span class="muted small truncate" title={hint}>{hint}</span>
        </span>
      </button>
    {/each}
  </div>
{/if}

<style>
  .action-options {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(176px, 1fr));
    gap: 6px;

    button {
      gap: 10px;
      padding: 7px 10px;
      font-weight: 400;
      text-align: left;
    }
  }

  .truncate {
    display: block;
  }

  .name {
    font-weight: 600;
  }

  .extra-action {
    align-self: flex-start;
  }
</style>
