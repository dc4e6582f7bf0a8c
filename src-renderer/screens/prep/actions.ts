import { sortByIndex } from '@core/encounter/planned-combatants'
import { startPlan } from '../../components/start-plan'
import type { UiAction } from '../../stores/actions'
import { campaignState } from '../../stores/campaign.svelte'
import { sendCommandOrToast } from '../../stores/commands.svelte'
import { prepSelection, showInPrep } from '../../stores/prep-selection.svelte'

/** Creates a plan in the selected game night, or else in the last game night. */
async function createPlan(hasTurnOrder: boolean): Promise<void> {
  const { gameNights, plans } = campaignState.campaign
  const gameNightId =
    gameNights[prepSelection.id ?? '']?.id ??
    plans[prepSelection.id ?? '']?.gameNightId ??
    sortByIndex(gameNights).at(-1)?.id ??
    null
  showInPrep((await sendCommandOrToast('plan.create', { gameNightId, hasTurnOrder }))?.createdIds[0], true)
}

export const listPrepActions = (): UiAction[] => [
  { id: 'prep.plan', name: 'Plan a fight', run: () => createPlan(true) },
  { id: 'prep.planScene', name: 'Plan a scene', run: () => createPlan(false) },
  {
    id: 'prep.night',
    name: 'New game night',
    run: async () => showInPrep((await sendCommandOrToast('night.save', {}))?.createdIds[0], true),
  },
  ...Object.values(campaignState.campaign.plans).map(({ id, name }) => ({
    id: `start:${id}`,
    name: `Start ${name}`,
    run: () => startPlan(id),
  })),
]
