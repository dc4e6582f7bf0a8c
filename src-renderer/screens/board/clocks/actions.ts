import { isClockFull } from '@core/queries/clocks'
import { tick } from 'svelte'
import ClockDialog from '../../../components/clocks/ClockDialog.svelte'
import type { UiAction } from '../../../stores/actions'
import { campaignState } from '../../../stores/campaign.svelte'
import { clockStore } from '../../../stores/clocks.svelte'
import { dialogs } from '../../../stores/dialogs.svelte'
import ReminderDialog from './ReminderDialog.svelte'

/** Focuses the first running clock, or the one after the focused one. With none running, offers a new one. */
async function focusNextClock(): Promise<void> {
  if (clockStore.activeClocks.length === 0) return dialogs.open(ClockDialog, {})
  await tick()
  const faces = [...document.querySelectorAll<HTMLElement>('.clock [role=spinbutton]')]
  faces[(faces.findIndex((face) => face === document.activeElement) + 1) % faces.length]?.focus()
}

export const listClockActions = (): UiAction[] => [
  { id: 'clock.focus', name: 'Go to the next clock', run: focusNextClock },
  { id: 'clock.new', name: 'New clock', run: () => dialogs.open(ClockDialog, {}) },
  ...(campaignState.game.hasTasks
    ? [{ id: 'clock.newTask', name: 'New task', run: () => dialogs.open(ClockDialog, { kind: 'task' }) }]
    : []),
  {
    id: 'reminder.new',
    name: 'New reminder',
    isEnabled: () => campaignState.encounter,
    run: () => dialogs.open(ReminderDialog, {}),
  },
  ...clockStore.activeClocks.flatMap((clock): UiAction[] => [
    {
      id: `tickUp:${clock.id}`,
      name: `Tick up ${clock.name}`,
      isEnabled: () => !isClockFull(clock),
      run: () => clockStore.tickClock(clock.id, 1),
    },
    {
      id: `tickDown:${clock.id}`,
      name: `Tick down ${clock.name}`,
      isEnabled: () => clock.progress > 0,
      run: () => clockStore.tickClock(clock.id, -1),
    },
  ]),
]
