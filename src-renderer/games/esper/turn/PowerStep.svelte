<script lang="ts">
  import { formatRoll } from '@core/dice/roll'
  import {
    classifyBacklashByTotal,
    getBacklashRule,
    getMaxPoolPoints,
    type PowerRollResult,
  } from '@core/games/esper/rules/power'
  import type { EsperTurnState } from '@core/games/esper/turn/schema'
  import type { Esper } from '@core/games/esper/types'
  import { getTrackValue } from '@core/queries/selectors'
  import { campaignState } from '../../../stores/campaign.svelte'
  import { sendCommand, sendCommandOrToast } from '../../../stores/commands.svelte'
  import { dialogs } from '../../../stores/dialogs.svelte'
  import { parseNumberInput } from '../../../stores/text-input'
  import Checkbox from '../../../ui/Checkbox.svelte'
  import Dice from '../../../ui/Dice.svelte'
  import DiceEntry from '../../../ui/DiceEntry.svelte'
  import { Zap } from '../../../ui/icons'
  import InlineEdit from '../../../ui/InlineEdit.svelte'
  import BacklashDialog from './BacklashDialog.svelte'
  import PowerRiskSummary from './PowerRiskSummary.svelte'

  const {
    esper,
    turnState,
    powerResult,
    hasDefaultControl,
    isCompact,
  }: {
    esper: Esper
    turnState: EsperTurnState
    powerResult: PowerRollResult | null
    hasDefaultControl: boolean
    isCompact: boolean
  } = $props()

  const { level } = $derived(esper.sheet)
  const { power } = $derived(turnState)
  const storedPoints = $derived(power?.storedPoints ?? getTrackValue(esper, 'stored'))
  const label = $derived(`${turnState.character.name}’s power dice`)
  let text = $derived(campaignState.resetOnTurnChange(''))

  async function rollPower(dice: string | null): ReturnType<typeof sendCommand> {
    const result = await sendCommand('esper.rollPower', { dice })
    if (result.ok || result.field !== 'hasBacklash' || dice === null) return result
    dialogs.open(BacklashDialog, { total: dice.trim(), level })
    // The dialog asks for the missing input, so the dice field shows no error.
    return { ok: true, value: { createdIds: [], notices: [] } }
  }
</script>

<section class={['stack', { card: !isCompact }]} aria-label="Power dice">
  {#if power && powerResult}
    <div class="row wrap">
      {#if turnState.turnMode === 'off turn'}
        <span class="pool power">Pool {powerResult.pool}</span><span class="muted">
          Off its turn, an esper pays from stored points.
        </span>
      {:else}
        <InlineEdit
          label="the pool"
          text={`${powerResult.pool}`}
          onedit={(poolText) => sendCommand('esper.setPool', { pool: parseNumberInput(poolText) })}
        >
          <span class="pool power">Pool {powerResult.pool}</span>
        </InlineEdit>
        <InlineEdit {label} text={power.roll ? formatRoll(power.roll) : ''} onedit={rollPower}>
          {#if power.roll}<Dice
              roll={power.roll}
              lowFaceThreshold={level > 1 ? getBacklashRule(power.level).maxFace : 0}
            />{:else}No dice{/if}
        </InlineEdit>
        {#if storedPoints}<span class="muted">+ {storedPoints} stored</span>{/if}
        {#if power.poolOverride !== null}<span class="chip warning">set by you</span>{/if}
        {#if power.roll?.faces.length === 0 && classifyBacklashByTotal(power.roll) === 'some'}
          <Checkbox
            label="Backlash"
            checked={power.hasBacklash}
            onchange={(hasBacklash) =>
              sendCommandOrToast('esper.rollPower', { dice: `${power.roll?.total}`, hasBacklash })}
          />
        {/if}
      {/if}
    </div>
    {#if powerResult.damage > 0}
      {const backlashRule = $derived(getBacklashRule(power.level))}
      <p class={['callout', powerResult.hasBacklash ? 'danger' : 'warning']}>
        <Zap />
        <strong>
          {powerResult.hasBacklash
            ? `Backlash: ${powerResult.damage} damage`
            : `Overflow: ${powerResult.damage} damage`}
        </strong>
        <span class="grow">
          {powerResult.hasBacklash
            ? `${backlashRule.minDiceCount} dice show ${backlashRule.maxFace} or less.${power.poolOverride === null ? ' The pool and the store are gone.' : ''}`
            : `The pool holds ${getMaxPoolPoints(power.level)} at most.`}
        </span>
        <button class="small" onclick={() => sendCommandOrToast('esper.waiveDamage', { isWaived: true })}>
          Waive the damage
        </button>
      </p>
    {:else if power.isDamageWaived}
      <p class="callout">
        <span class="grow">You waived the damage of these dice.</span>
        <button class="small" onclick={() => sendCommandOrToast('esper.waiveDamage', { isWaived: false })}>
          Restore it
        </button>
      </p>
    {/if}
  {:else}
    <div class="row wrap">
      <h3>Power dice</h3>
      <span class="muted grow">{level}d10{storedPoints ? ` + ${storedPoints} stored` : ''}</span>
      <PowerRiskSummary {level} {storedPoints} />
    </div>
    <DiceEntry
      {label}
      formula="{level}d10"
      rollMode={esper.rollMode}
      isDefaultControl={hasDefaultControl}
      bind:text
      onroll={rollPower}
    >
      <span class="grow"></span>
      <button class="ghost" onclick={() => sendCommandOrToast('esper.skipPowerRoll', {})}>
        Skip the roll
      </button>
    </DiceEntry>
  {/if}
</section>

<style>
  .pool {
    font: 600 22px / 1 var(--font-display);
  }
</style>
