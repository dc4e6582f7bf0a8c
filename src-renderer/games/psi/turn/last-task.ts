import type { Id } from '@core/model/character'
import { findRunningClock, isClockFull } from '@core/queries/clocks'
import { SvelteMap } from 'svelte/reactivity'
import { defineCampaignStore } from '../../../stores/campaign-scope.svelte'
import { psiState } from '../state.svelte'

/** The task of each character's last roll of each skill, keyed by character id and skill name. */
const lastTaskIds = defineCampaignStore(() => new SvelteMap<string, Id | null>())

export const recordLastTask = (characterId: Id, skillName: string | undefined, taskId: Id | null): void =>
  void lastTaskIds.set(`${characterId} ${skillName}`, taskId)

/** Returns the default task for the next roll of `skillName`: the previous one, unless it is done or archived. */
export function findLastTaskId(characterId: Id, skillName: string): Id | null {
  const task = findRunningClock(psiState.campaign, lastTaskIds.get(`${characterId} ${skillName}`) ?? null)
  return task && !isClockFull(task) ? task.id : null
}
