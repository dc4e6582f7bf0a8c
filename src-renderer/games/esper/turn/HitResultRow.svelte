<!-- @component One target of an attack: its dodge roll, the result, and its defence. -->
<script lang="ts">
  import { formatMarginRule, isHitDespiteDodge } from '@core/games/esper/events/action-events'
  import { POINTS_PER_NEGATED_DAMAGE } from '@core/games/esper/rules/attack'
  import type { HitResult, PendingRoll } from '@core/games/esper/turn/resolve'
  import type { AttackTarget, DeclaredAction } from '@core/games/esper/turn/schema'
  import type { Id } from '@core/model/character'
  import { findCharacter, getTrackValue } from '@core/queries/selectors'
  import { formatList } from '@core/util/text'
  import { campaignState } from '../../../stores/campaign.svelte'
  import { sendCommand, sendCommandOrToast } from '../../../stores/commands.svelte'
  import { parseNumberInput } from '../../../stores/text-input'
  import Checkbox from '../../../ui/Checkbox.svelte'
  import Field from '../../../ui/Field.svelte'
  import { Shield } from '../../../ui/icons'
  import InlineEdit from '../../../ui/InlineEdit.svelte'
  import { setPendingEditScope } from '../../../ui/pending-edit-scope'
  import ContestRoll from './ContestRoll.svelte'
  import { getDefenceLimits } from './defence'

  interface Props {
    action: DeclaredAction
    target: AttackTarget
    attackerId: Id
    hitResult: HitResult | null
    awaitsDodge: boolean
    nextRoll?: PendingRoll
    /** Whether number keys choose this target's defence. */
    hasNumberKeys: boolean
    ondefend: () => void
  }
  const { action, target, attackerId, hitResult, awaitsDodge, nextRoll, hasNumberKeys, ondefend }: Props =
    $props()

  setPendingEditScope(() => ({ id: `${action.id} ${target.character.id}`, name: target.character.name }))

  const characterId = $derived(target.character.id)
  const targetRef = $derived({ actionId: action.id, characterId })
  const defender = $derived(findCharacter(campaignState.campaign, characterId))
  const { storedPoints, maxNegatedDamage } = $derived(getDefenceLimits(target, hitResult))
  const { mode } = $derived(action.declaration.build)
  const outcomeText = $derived(
    hitResult?.isHit
      ? mode
        ? 'Succumbs'
        : 'Hit'
      : mode
        ? 'Resisted'
        : hitResult?.hasDodgeRoll
          ? 'Dodged'
          : 'Miss',
  )
  const forewarnedTrack = $derived(`forewarned:${attackerId}`)

  function chooseDefence(damageToNegate: number): void {
    ondefend()
    void sendCommandOrToast('esper.defend', {
      ...targetRef,
      damageToNegate,
      defenceDescription: target.defenceDescription,
    })
  }
</script>

<div class="hit-result stack tight" role="group" aria-label={target.character.name}>
  <div class="row wrap">
    <strong class="truncate"><bdi>{target.character.name}</bdi></strong>
    {#if hitResult}
      <span class={['chip outcome-chip', hitResult.isHit ? 'danger' : 'success']}>{outcomeText}</span>
      {#if hitResult.isHit && (hitResult.rawDamage > 0 || !mode)}
        <InlineEdit
          label="the damage to {target.character.name}"
          text={`${hitResult.damage}`}
          onedit={(text) =>
            sendCommand('esper.override', { ...targetRef, damageOverride: parseNumberInput(text) })}
        >
          <strong>{hitResult.damage} damage</strong>
        </InlineEdit>
        {#if target.damageOverride !== null}
          <span class="chip warning">set by you</span>
        {:else if hitResult.damage !== hitResult.rawDamage}
          <span class="muted small">
            {hitResult.rawDamage}{hitResult.negatedDamage
              ? ` − ${hitResult.negatedDamage} stopped`
              : ''}{target.armour ? ` − ${target.armour} armour` : ''}
          </span>
        {/if}
      {/if}
      {#each hitResult.isHit ? target.conditions : [] as { id, name } (id)}<span class="chip warning">
          {name}
        </span>{/each}
      {#if action.controlRulings && defender}<span class="chip accent">
          {getTrackValue(defender, `controlled:${attackerId}`)
            ? 'Controlled'
            : `Control ${getTrackValue(defender, `control:${attackerId}`)} of ${action.controlRulings.trackLength}`}
        </span>{/if}
      {#if target.waivedMapLimits.length > 0}<span class="chip warning">
          {formatList(target.waivedMapLimits)} overridden
        </span>{/if}
      <span class="grow"></span>
      <button
        class="ghost small"
        onclick={() =>
          sendCommandOrToast('esper.override', {
            ...targetRef,
            hitOverride: target.hitOverride === null ? !hitResult.isHit : null,
          })}
      >
        {target.hitOverride !== null ? 'Back to the dice' : hitResult.isHit ? 'Rule a miss' : 'Rule a hit'}
      </button>
    {:else if !awaitsDodge}
      <span class="chip outcome-chip danger">Hit</span>
    {/if}
  </div>
  {#if target.dodge && (awaitsDodge || (hitResult ? hitResult.hasDodgeRoll : target.roll))}
    <ContestRoll
      pendingRoll={{ roll: 'dodge', ...targetRef }}
      target={target.dodge}
      roll={target.roll}
      {nextRoll}
    />
  {/if}

  {#if hitResult && isHitDespiteDodge({ target, hitResult })}<p class="muted small">
      Both succeed: {formatMarginRule(action.tieWinner)}.
    </p>{/if}
  {#if hitResult && maxNegatedDamage > 0}
    <div class="callout power" role="group" aria-label="Defence">
      <Shield /><span>{storedPoints} stored. Stop</span>
      {#each { length: maxNegatedDamage + 1 }, damageToNegate (damageToNegate)}
        <button
          class="small"
          data-key={hasNumberKeys && damageToNegate < 10 ? damageToNegate : undefined}
          aria-label="Stop {damageToNegate}"
          aria-pressed={damageToNegate === hitResult.negatedDamage}
          title="For {damageToNegate * POINTS_PER_NEGATED_DAMAGE} points"
          onclick={() => chooseDefence(damageToNegate)}
        >
          {damageToNegate}
        </button>
      {/each}
      {#if hitResult.negatedDamage}
        <Field
          class="grow"
          label="How the power stops it"
          isLabelHidden
          placeholder="How?"
          value={target.defenceDescription}
          commit={(defenceDescription) =>
            sendCommand('esper.defend', {
              ...targetRef,
              damageToNegate: hitResult.negatedDamage,
              defenceDescription,
            })}
        />
      {:else}
        <span class="small">{POINTS_PER_NEGATED_DAMAGE} points each</span>
      {/if}
      {#if hasNumberKeys}<kbd title="Number keys choose this defence">
          0–{Math.min(maxNegatedDamage, 9)}
        </kbd>{/if}
    </div>
  {/if}

  {#if mode === 'suggestion' && hitResult?.isHit === false && defender}
    <Checkbox
      label="Forewarned from now on"
      checked={getTrackValue(defender, forewarnedTrack) > 0}
      onchange={(isChecked) =>
        sendCommandOrToast('track.set', { characterId, tracks: { [forewarnedTrack]: Number(isChecked) } })}
    />
  {/if}
</div>

<style>
  .hit-result {
    padding-top: 6px;
    border-top: 1px solid var(--border);
  }

  .outcome-chip {
    font-size: 12.5px;
    font-weight: 600;
  }

  .callout button {
    min-width: 26px;
    color: var(--foreground);
  }
</style>
