<!-- @component A running clock. A click on its face ticks it up, and the arrow, + and − keys tick it either way. -->
<script lang="ts">
  import { type ClockSummary, getPublicClockLabel, isClockFull } from '@core/queries/clocks'
  import ClockDialog from '../../../components/clocks/ClockDialog.svelte'
  import { clockStore } from '../../../stores/clocks.svelte'
  import { sendCommandOrToast } from '../../../stores/commands.svelte'
  import { dialogs } from '../../../stores/dialogs.svelte'
  import ClockFace from '../../../ui/ClockFace.svelte'
  import IconButton from '../../../ui/IconButton.svelte'
  import { Eye, EyeOff, Minus, Pencil, Plus, X } from '../../../ui/icons'

  const { clock, isCompact = false }: { clock: ClockSummary; isCompact?: boolean } = $props()

  const KEY_DELTAS: Record<string, number> = {
    ArrowUp: 1,
    ArrowRight: 1,
    '+': 1,
    ArrowDown: -1,
    ArrowLeft: -1,
    '-': -1,
  }
  const { id, kind, name, goal, progress, isPublic } = $derived(clock)
  const isFull = $derived(isClockFull(clock))
  const progressText = $derived(
    `${isFull ? (kind === 'task' ? 'Done: ' : 'Full: ') : ''}${progress} of ${goal}`,
  )

  function onkeydown(event: KeyboardEvent): void {
    const delta = KEY_DELTAS[event.key]
    if (!delta || event.altKey || event.ctrlKey || event.metaKey) return
    event.preventDefault()
    void clockStore.tickClock(id, delta)
  }
</script>

<li class={['clock', isCompact ? 'compact' : 'card']} aria-label={name}>
  <div class="row">
    <span
      class="face"
      role="spinbutton"
      tabindex="0"
      aria-label={name}
      aria-valuemin={0}
      aria-valuemax={Math.max(goal, progress)}
      aria-valuenow={progress}
      aria-valuetext={progressText}
      title="Click to tick it up, or press + or −"
      data-repeatable
      onclick={() => clockStore.tickClock(id, 1)}
      {onkeydown}
    >
      <ClockFace value={progress} max={goal} />
    </span>
    <div class="grow">
      <p class={['name', { truncate: isCompact }]} title={name}><bdi>{name}</bdi></p>
      <p class="muted small numeric truncate">{progressText}{isCompact && !isPublic ? ' · secret' : ''}</p>
    </div>
    <span class="steppers">
      {#if isFull}<IconButton
          label="Archive"
          icon={X}
          small
          onclick={() => sendCommandOrToast('clock.archive', { id })}
        />{/if}
      <IconButton
        label="Tick down"
        icon={Minus}
        small
        data-repeatable
        disabled={progress === 0}
        onclick={() => clockStore.tickClock(id, -1)}
      />
      <IconButton
        label="Tick up"
        disabled={isFull}
        icon={Plus}
        small
        data-repeatable
        onclick={() => clockStore.tickClock(id, 1)}
      />
    </span>
  </div>
  {#if !isCompact}
    <div class="row">
      <p class="grow muted small caption">
        {#if isPublic}Shown as “<bdi>{getPublicClockLabel(clock)}</bdi>”{:else}Secret{/if}
        · {clock.encounterId ? 'this scene' : 'campaign'}
      </p>
      <span class="steppers">
        <IconButton
          label={isPublic ? 'Hide from players' : 'Show to players'}
          icon={isPublic ? Eye : EyeOff}
          small
          onclick={() => sendCommandOrToast('clock.setVisibility', { id, isPublic: !isPublic })}
        />
        <IconButton label="Edit" icon={Pencil} small onclick={() => dialogs.open(ClockDialog, { clock })} />
      </span>
    </div>
  {/if}
</li>

<style>
  .card {
    --clock-size: 40px;
    padding: 8px 4px 4px 8px;
  }

  .compact {
    padding: 2px 4px 2px 10px;
    line-height: 1.25;
  }

  .face,
  .steppers {
    display: flex;
    flex: none;
  }

  .face {
    border-radius: 50%;
    cursor: pointer;
  }

  .name {
    font-weight: 600;
  }

  .name,
  .caption {
    overflow-wrap: anywhere;
  }
</style>
