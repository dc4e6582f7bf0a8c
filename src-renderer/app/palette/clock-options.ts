import { formatCount } from '@core/util/text'
import { parseClockQuery } from '../../lib/parse-clock-input'
import { containsWholeWords } from '../../lib/parse-input'
import { campaignState } from '../../stores/campaign.svelte'
import { clockStore } from '../../stores/clocks.svelte'
import { sendCommandOrToast } from '../../stores/commands.svelte'
import type { MenuOption } from '../../ui/option'
import { type Interpretations, listCombatantLabels } from './input-options'

/** A tick is a guess if its name also matches a combatant, for whom `goro -7` is damage. */
export function parseClockInput(input: string): Interpretations {
  const query = parseClockQuery(input, clockStore.activeClocks)
  if (query?.type === 'tick') {
    const { delta } = query
    const options = query.clocks.map(({ id, name, progress, goal }): MenuOption => ({
      name: `Tick ${delta < 0 ? 'down' : 'up'} ${name} by ${Math.abs(delta)}`,
      hint: `now ${progress} of ${goal}`,
      run: () => clockStore.tickClock(id, delta),
    }))
    const isAmbiguous = listCombatantLabels().some(({ name }) => containsWholeWords(name, query.name))
    return isAmbiguous
      ? { confidentMatches: [], speculativeMatches: options }
      : { confidentMatches: options, speculativeMatches: [] }
  }
  const confidentMatches: MenuOption[] = []
  if (query?.type === 'create') {
    const { name, goal } = query
    const scope = campaignState.encounter ? 'scene' : 'campaign'
    confidentMatches.push({
      name: `New clock: ${name}`,
      hint: `${formatCount(goal, 'segment')} · secret · ${scope}`,
      run: () => sendCommandOrToast('clock.save', { name, goal, scope }),
    })
  } else if (query && campaignState.encounter) {
    const { round, text } = query
    confidentMatches.push({
      name: `Reminder for round ${round}: ${text}`,
      hint: 'for you alone',
      run: () => sendCommandOrToast('reminder.add', { round, text }),
    })
  }
  return { confidentMatches, speculativeMatches: [] }
}
