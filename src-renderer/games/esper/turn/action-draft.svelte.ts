import { createEmptyBuild } from '@core/games/esper/price-book/builds'
import { createDeclaration } from '@core/games/esper/turn/build-action'
import { resolveTurn } from '@core/games/esper/turn/resolve'
import type { Declaration, EsperTurnState } from '@core/games/esper/turn/schema'
import type { Id } from '@core/model/character'
import { getCurrentTurn } from '@core/queries/selectors'
import type { UiAction } from '../../../stores/actions'
import { sendCommandOrToast } from '../../../stores/commands.svelte'
import { formDrafts } from '../../../stores/form-drafts.svelte'
import { navigateTo } from '../../../stores/preferences.svelte'
import { defineTurnDraft } from '../../../stores/turn-draft.svelte'
import { bestSplitAction } from '../builder/best-split-action'
import { esperState } from '../state.svelte'

export interface ActionDraft {
  declaration: Declaration
  /** The action of the current turn that this draft replaces. */
  amendedActionId?: Id
  /** The text of the improvise form, or null while that form is closed. */
  idea: string | null
  /** The effect that the improvise form last created. */
  lastImprovisedEffectId: Id | null
}

/** The unsent action of the current turn. */
export const actionDraft = defineTurnDraft<ActionDraft>()

/** The `formDrafts` key that keeps the improvise form's text until the effect is created. */
export const IDEA_DRAFT_KEY = 'Improvised idea'

export function beginDraft(declaration: Declaration, amendedActionId?: Id): void {
  actionDraft.draft = {
    declaration: structuredClone(declaration),
    amendedActionId,
    idea: null,
    lastImprovisedEffectId: null,
  }
}

export function beginImprovisedAction(): void {
  navigateTo('board')
  if (!actionDraft.draft) beginDraft(createDeclaration('attack', createEmptyBuild()))
  if (actionDraft.draft) actionDraft.draft.idea = formDrafts.findDraft(IDEA_DRAFT_KEY) ?? ''
}

/** Adds `effectId` to the unsent action and closes the improvise form. `isImprovised` offers to keep the effect. */
export function addEffectToDraft(effectId: Id, isImprovised: boolean): void {
  const { draft } = actionDraft
  if (!draft) return
  if (draft.idea !== null) formDrafts.setDraft(IDEA_DRAFT_KEY, null)
  const { effectIds } = draft.declaration.build
  if (!effectIds.includes(effectId)) effectIds.push(effectId)
  draft.idea = null
  if (isImprovised) draft.lastImprovisedEffectId = effectId
}

/** Approves an effect that was allowed once for this turn too, and adds it to the unsent action. */
export async function allowEffectAgain(id: Id): Promise<void> {
  const isAllowed = getTurnState()?.improvisedEffectIds.includes(id)
  if (isAllowed || (await sendCommandOrToast('esper.allowAgain', { id }))) addEffectToDraft(id, true)
}

const getTurnState = (): EsperTurnState | undefined => getCurrentTurn(esperState.campaign)?.state

function canImprovise(): boolean {
  const turnState = getTurnState()
  return turnState?.power ? resolveTurn(turnState).canAct : false
}

function findLastImprovisedEffectId(): Id | undefined {
  return getTurnState()?.improvisedEffectIds.at(-1)
}

export const listTurnActions = (): UiAction[] => [
  bestSplitAction,
  {
    id: 'esper.improvise',
    name: 'Improvise an effect',
    isEnabled: canImprovise,
    run: beginImprovisedAction,
  },
  {
    id: 'esper.keepEffect',
    name: 'Keep the improvised effect',
    isEnabled: findLastImprovisedEffectId,
    run: () =>
      sendCommandOrToast('esper.saveEffect', { id: findLastImprovisedEffectId(), status: 'approved' }),
  },
  {
    id: 'esper.skip',
    name: 'Skip the power dice',
    isEnabled: () => getTurnState()?.power === null,
    run: () => sendCommandOrToast('esper.skipPowerRoll', {}),
  },
]
