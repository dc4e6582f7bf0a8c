<!-- @component One button for each of a character's weapons, powers and skills, and one for an attribute check. -->
<script lang="ts">
  import { sumBreakdown } from '@core/dice/breakdown'
  import { formatScore } from '@core/games/psi/rules/score'
  import { getCurrentPsi } from '@core/games/psi/rules/state'
  import { createAttackRequest } from '@core/games/psi/turn/attack'
  import { getPowerFocusTarget } from '@core/games/psi/turn/build-action'
  import type { RollRequest } from '@core/games/psi/turn/schema'
  import type { Psychic } from '@core/games/psi/types'
  import SheetDialog from '../../../components/sheet/SheetDialog.svelte'
  import { dialogs } from '../../../stores/dialogs.svelte'
  import { toasts } from '../../../stores/toasts.svelte'
  import { findLastTaskId } from './last-task'

  const {
    psychic,
    hasShortcutKeys,
    onpick,
  }: { psychic: Psychic; hasShortcutKeys: boolean; onpick: (request: RollRequest) => void } = $props()

  const MAX_SHORTCUT_KEYS = 9
  const { sheet } = $derived(psychic)
  const rollOptions: { name: string; hint: string; request: RollRequest }[] = $derived([
    ...sheet.weapons.map((weapon, weaponIndex) => ({
      name: weapon.name,
      hint: `${weapon.damage}${weapon.addsEffectDie ? ' + effect die' : ' damage'}`,
      request: createAttackRequest(sheet, weaponIndex),
    })),
    ...sheet.powers.map(({ name, talent }, powerIndex) => ({
      name,
      hint: getCurrentPsi(psychic)
        ? `focus ${sumBreakdown(getPowerFocusTarget(psychic, { name, talent }))}`
        : 'no Psi left',
      request: { kind: 'use' as const, powerIndex, level: 0, description: '' },
    })),
    ...sheet.skills.map(({ name, score }, skillIndex) => ({
      name,
      hint: formatScore(score),
      request: {
        kind: 'skill' as const,
        skillIndex,
        secondSkillIndex: null,
        modifier: 0,
        opponent: null,
        taskId: findLastTaskId(psychic.id, name),
      },
    })),
    {
      name: 'Attribute check',
      hint: '',
      request: { kind: 'attribute', attribute: 'strength', multiple: 3, modifier: 0 },
    },
  ])

  function pickRequest(request: RollRequest): void {
    if (request.kind !== 'skill' || request.skillIndex >= 0) return onpick(request)
    // The weapon names no skill, so the form starts on the first one.
    if (sheet.skills.length > 0) return onpick({ ...request, skillIndex: 0 })
    dialogs.open(SheetDialog, { characterId: psychic.id })
    toasts.show({ text: 'An attack rolls a skill. Add one to this sheet.', tone: 'warning' })
  }
</script>

<div class="roll-options" role="group" aria-label="Rolls">
  {#each rollOptions as { name, hint, request }, index (index)}
    {const key = $derived(hasShortcutKeys && index < MAX_SHORTCUT_KEYS ? index + 1 : undefined)}
    <button data-key={key} onclick={() => pickRequest(request)}>
      {#if key}<kbd>{key}</kbd>{/if}
      <bdi class="grow truncate">{name}</bdi>
      <span class={['small numeric', request.kind === 'use' ? 'power' : 'muted']}>{hint}</span>
    </button>
  {/each}
</div>

<style>
  .roll-options {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
    gap: 4px;
  }
  button {
    min-height: 36px;
    gap: 8px;
  }
  bdi {
    text-align: left;
  }
</style>
