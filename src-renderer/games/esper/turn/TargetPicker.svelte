<!-- @component The targets of an esper's attack, with the odds against each. -->
<script lang="ts">
  import { buildAction, type DeclarationContext } from '@core/games/esper/turn/build-action'
  import type { Declaration } from '@core/games/esper/turn/schema'
  import type { Id } from '@core/model/character'
  import { getDisplayName } from '@core/queries/selectors'
  import { catchUserError } from '@core/util/errors'
  import { formatList } from '@core/util/text'
  import { untrack } from 'svelte'
  import {
    isAlly,
    listDefaultTargetIds,
    listTargetCandidates,
    listVisibleTargetIds,
  } from '../../../components/target-candidates'
  import TargetButtons from '../../../components/TargetButtons.svelte'
  import { focusDefaultControl } from '../../../lib/default-control'
  import { campaignState } from '../../../stores/campaign.svelte'
  import { formatOddsAgainst } from '../builder/odds'

  interface Props {
    declaration: Declaration
    declarationContext: DeclarationContext
    /** True if the attacker has a position on a map that is shown. */
    isOnMap: boolean
    damage: number
  }
  let { declaration = $bindable(), declarationContext, isOnMap, damage }: Props = $props()

  const candidates = listTargetCandidates(untrack(() => declarationContext.characterId))
  if (declaration.targetIds.length === 0)
    declaration.targetIds = listDefaultTargetIds(candidates).slice(declaration.build.area > 0 ? 0 : -1)

  const visibleIds = $derived(listVisibleTargetIds(candidates, declaration.targetIds))
  const previewAction = $derived(
    catchUserError(() => buildAction(declarationContext, { ...declaration, targetIds: visibleIds })),
  )
  const allyNames = $derived(
    declaration.targetIds
      .filter((characterId) => isAlly(candidates.attackerId, characterId))
      .map((characterId) => getDisplayName(campaignState.campaign, characterId)),
  )

  function formatOdds(_characterId: Id, index: number): string {
    const target = previewAction.ok && previewAction.value.targets[index]
    const odds = target && formatOddsAgainst(previewAction.value, target, damage)
    return odds ? `${odds.hitProbability} hit · ${odds.expectedDamage} dmg` : '–'
  }

  function toggleTarget(characterId: Id): void {
    const { targetIds, build } = declaration
    const point = isOnMap && campaignState.encounter?.map.positions[characterId]
    if (!build.area || declaration.kind === 'weapon') declaration.targetIds = [characterId]
    // On the map the area determines the targets, so the button aims the area instead.
    else if (point && !declaration.waivesMapLimits)
      declaration.areaPlacement = { shape: declaration.areaPlacement?.shape ?? 'circle', point }
    else
      declaration.targetIds = targetIds.includes(characterId)
        ? targetIds.filter((targetId) => targetId !== characterId)
        : [...targetIds, characterId]
    focusDefaultControl()
  }
</script>

<TargetButtons
  {candidates}
  {visibleIds}
  selectedIds={declaration.targetIds}
  {formatOdds}
  onselect={toggleTarget}
/>
{#if allyNames.length > 0}<p class="warning small">
    This strikes an ally: {formatList(allyNames)}.
  </p>{/if}
