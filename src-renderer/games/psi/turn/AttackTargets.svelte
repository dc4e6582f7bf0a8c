<!-- @component The target of an attack, with the exact odds against each candidate. -->
<script lang="ts">
  import { computeAttackOdds } from '@core/games/psi/rules/odds'
  import { buildAction } from '@core/games/psi/turn/build-action'
  import type { SkillRollRequest } from '@core/games/psi/turn/schema'
  import type { Id } from '@core/model/character'
  import { catchUserError } from '@core/util/errors'
  import { formatPercent } from '@core/util/text'
  import { untrack } from 'svelte'
  import {
    listDefaultTargetIds,
    listTargetCandidates,
    listVisibleTargetIds,
  } from '../../../components/target-candidates'
  import TargetButtons from '../../../components/TargetButtons.svelte'
  import { focusDefaultControl } from '../../../lib/default-control'
  import { psiState } from '../state.svelte'

  interface Props {
    attackerId: Id
    request: SkillRollRequest
    onchange: (fields: Partial<SkillRollRequest>) => void
  }
  const { attackerId, request, onchange }: Props = $props()

  const candidates = listTargetCandidates(untrack(() => attackerId))
  const selectedIds = $derived(request.attack?.targetId ? [request.attack.targetId] : [])

  /** A defence belongs to one target, so another target starts without it. */
  const getTargetFields = (targetId: Id): Partial<SkillRollRequest> => ({
    attack: request.attack && { ...request.attack, targetId },
    opponent: request.opponent?.characterId === targetId ? request.opponent : null,
  })

  function formatOdds(targetId: Id): string {
    const preview = catchUserError(() =>
      buildAction(psiState.campaign, attackerId, { ...request, ...getTargetFields(targetId) }, 'draft'),
    )
    if (!preview.ok || preview.value.kind !== 'skill' || !preview.value.attack) return '–'
    const { hitProbability, expectedDamage } = computeAttackOdds(preview.value, preview.value.attack)
    return `${formatPercent(hitProbability)} · ${expectedDamage.toFixed(1)} damage`
  }

  function selectTarget(targetId: Id): void {
    onchange(getTargetFields(targetId))
    focusDefaultControl()
  }

  $effect.pre(() =>
    untrack(() => {
      const defaultTargetId = listDefaultTargetIds(candidates).at(-1)
      if (selectedIds.length === 0 && defaultTargetId) onchange(getTargetFields(defaultTargetId))
    }),
  )
</script>

<!-- Once a target is picked, digits are the attack die. -->
<TargetButtons
  {candidates}
  visibleIds={listVisibleTargetIds(candidates, selectedIds)}
  {selectedIds}
  hasShortcutKeys={selectedIds.length === 0}
  {formatOdds}
  onselect={selectTarget}
/>
