import type { Id } from '@core/model/character'
import { campaignState } from '../stores/campaign.svelte'
import { sendCommandOrToast } from '../stores/commands.svelte'
import { dialogs } from '../stores/dialogs.svelte'
import { navigateTo } from '../stores/preferences.svelte'
import ResumePlanDialog from './ResumePlanDialog.svelte'

async function showBoardAfter(request: Promise<unknown>): Promise<void> {
  if (await request) navigateTo('board')
}

/** Starts a plan and shows the board. If its encounter has not ended, offers to resume that instead. */
export async function startPlan(planId: Id): Promise<void> {
  const startEncounter = (): Promise<void> => showBoardAfter(sendCommandOrToast('plan.start', { planId }))
  const encounter = Object.values(campaignState.campaign.encounters).findLast(
    (candidate) => candidate.planId === planId,
  )
  if (!encounter) return startEncounter()
  const resumeEncounter = (): unknown =>
    encounter.id === campaignState.campaign.activeEncounterId
      ? navigateTo('board')
      : showBoardAfter(sendCommandOrToast('encounter.resume', { id: encounter.id }))
  dialogs.open(ResumePlanDialog, { encounter, onresume: resumeEncounter, onrestart: startEncounter })
}
