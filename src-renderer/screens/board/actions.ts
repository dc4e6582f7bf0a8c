import type { Combatant } from '@core/model/encounter'
import { listUpcomingPlans } from '@core/queries/plans'
import ConditionDialog from '../../components/conditions/ConditionDialog.svelte'
import SheetDialog from '../../components/sheet/SheetDialog.svelte'
import { startPlan } from '../../components/start-plan'
import type { UiAction } from '../../stores/actions'
import { campaignState } from '../../stores/campaign.svelte'
import { sendCommandOrToast } from '../../stores/commands.svelte'
import { dialogs } from '../../stores/dialogs.svelte'
import { getGameView } from '../../stores/game-view'
import { navigateTo, preferencesStore } from '../../stores/preferences.svelte'
import { referencePaneState } from '../../stores/reference-pane.svelte'
import { rosterSelection } from '../../stores/roster-selection.svelte'
import { selection } from '../../stores/selection.svelte'
import AddCombatantDialog from './AddCombatantDialog.svelte'
import CheckDialog from './CheckDialog.svelte'
import { listClockActions } from './clocks/actions'
import { listReferenceActions } from './reference/actions'
import SideAndInitiativeDialog from './SideAndInitiativeDialog.svelte'
import { startCheck, startPartyCheck } from './start-check'

const addBoardNavigation = (actions: UiAction[]): UiAction[] =>
  actions.map((action) => ({ ...action, run: () => (navigateTo('board'), action.run()) }))

const isInEncounter = (): boolean => campaignState.encounter !== null
const isInScene = (): boolean => campaignState.encounter?.hasTurnOrder === false
const getEncounterLabel = (): string => (isInScene() ? 'scene' : campaignState.game.encounterLabel)
const hasSelection = (): boolean => selection.activeId !== undefined
const getActiveCharacterInput = (): { characterId: string } => ({ characterId: selection.activeId ?? '' })
const listSelectedCombatants = (): Combatant[] =>
  selection.ids.flatMap((characterId) => campaignState.encounter?.combatants[characterId] ?? [])
const hasSelectedCombatants = (): boolean => listSelectedCombatants().length > 0

function moveInTurnOrder(delta: -1 | 1): unknown {
  const { characterId } = getActiveCharacterInput()
  const { turnOrder = [], combatants = {} } = campaignState.encounter ?? {}
  const getGroupId = (id: string | undefined): string | undefined => combatants[id ?? '']?.groupId ?? id
  const groupLeaderIds = turnOrder.filter((id, index) => getGroupId(id) !== getGroupId(turnOrder[index - 1]))
  const groupIndex = groupLeaderIds.findIndex((id) => getGroupId(id) === getGroupId(characterId))
  selection.select(characterId)
  return (
    groupIndex + delta >= 0 &&
    sendCommandOrToast('order.move', {
      characterId,
      beforeId: groupLeaderIds[delta < 0 ? groupIndex - 1 : groupIndex + 2] ?? null,
    })
  )
}

const findSheetCharacterId = (): string | undefined =>
  referencePaneState.linkedCharacterId ?? selection.activeId

/** On the roster, switches between the stat block and the sheet. Elsewhere, opens the sheet over the board. */
function openSheet(): void {
  if (preferencesStore.screen === 'roster')
    return void (rosterSelection.isEditing = !rosterSelection.isEditing)
  navigateTo('board')
  dialogs.open(SheetDialog, { characterId: findSheetCharacterId() ?? '' })
}

export const listTurnActions = (): UiAction[] =>
  addBoardNavigation([
    {
      id: 'turn.next',
      name: isInScene() && !campaignState.turn ? 'Next round' : 'Next turn',
      isEnabled: () => campaignState.encounter ?? campaignState.turn,
      run: () => sendCommandOrToast('turn.next', {}),
    },
    {
      id: 'turn.delay',
      name: 'Delay this turn',
      isEnabled: () => campaignState.encounter?.turn,
      run: () => sendCommandOrToast('turn.delay', {}),
    },
  ])

export function listEncounterActions(): UiAction[] {
  const encounterLabel = getEncounterLabel()
  const pausedEncounters = Object.values(campaignState.campaign.encounters).filter(
    ({ id }) => id !== campaignState.encounter?.id,
  )
  const [nextPlan] = listUpcomingPlans(campaignState.campaign)
  return addBoardNavigation([
    {
      id: 'combatant.add',
      name: isInScene() ? 'Add to the cast' : 'Add combatants',
      isEnabled: isInEncounter,
      run: () => dialogs.open(AddCombatantDialog, {}),
    },
    {
      id: 'encounter.rollInitiative',
      name: 'Roll initiative',
      isEnabled: isInScene,
      run: () => sendCommandOrToast('encounter.setTurnOrder', { hasTurnOrder: true }),
    },
    {
      id: 'encounter.stopTurnOrder',
      name: 'Stop taking turns',
      isEnabled: () => campaignState.encounter?.hasTurnOrder,
      run: () => sendCommandOrToast('encounter.setTurnOrder', { hasTurnOrder: false }),
    },
    {
      id: 'plan.startNext',
      name: nextPlan ? `Next plan: ${nextPlan.name}` : 'Next plan',
      isEnabled: () => nextPlan,
      run: () => nextPlan && startPlan(nextPlan.id),
    },
    {
      id: 'encounter.startScene',
      name: 'Start a scene',
      run: () => sendCommandOrToast('encounter.start', { hasTurnOrder: false }),
    },
    { id: 'encounter.start', name: 'Start a fight', run: () => sendCommandOrToast('encounter.start', {}) },
    ...pausedEncounters.map(({ id, name }) => ({
      id: `resume:${id}`,
      name: `Resume ${name}`,
      run: () => sendCommandOrToast('encounter.resume', { id }),
    })),
    {
      id: 'encounter.pause',
      name: `Pause the ${encounterLabel}`,
      isEnabled: isInEncounter,
      run: () => sendCommandOrToast('encounter.resume', { id: null }),
    },
    {
      id: 'encounter.end',
      name: `End the ${encounterLabel}`,
      isEnabled: isInEncounter,
      run: () => sendCommandOrToast('encounter.end', {}),
    },
  ])
}

export function listCombatantActions(): UiAction[] {
  const characterIds = selection.ids
  const shouldHide = !listSelectedCombatants().every((combatant) => combatant.hidden)
  const shouldGroup = !listSelectedCombatants().every(
    (combatant) => combatant.groupId && combatant.groupId === listSelectedCombatants()[0]?.groupId,
  )
  const isInReserve = (): boolean =>
    hasSelectedCombatants() && listSelectedCombatants().every(({ reserve }) => reserve)
  return addBoardNavigation([
    {
      id: 'turn.offTurnAction',
      name: `${selection.offTurnActionLabel}${isInScene() ? '' : ' out of turn'}`,
      isEnabled: () => selection.canAct,
      run: () => sendCommandOrToast('turn.beginOffTurnAction', getActiveCharacterInput()),
    },
    {
      id: 'combatant.arrive',
      name: 'Bring in now',
      isEnabled: isInReserve,
      run: () => sendCommandOrToast('combatant.arrive', { characterIds }),
    },
    {
      id: 'combatant.arriveLater',
      name: 'Bring in, acting next round',
      isEnabled: () => isInReserve() && !isInScene(),
      run: () => sendCommandOrToast('combatant.arrive', { characterIds, firstTurn: 'next round' }),
    },
    {
      id: 'combatant.hide',
      name: shouldHide ? 'Hide from players' : 'Reveal to players',
      isEnabled: hasSelectedCombatants,
      run: () => sendCommandOrToast('combatant.hide', { characterIds, hidden: shouldHide }),
    },
    {
      id: 'combatant.group',
      name: shouldGroup ? 'Act as a group' : 'Break up the group',
      isEnabled: () => hasSelectedCombatants() && (characterIds.length > 1 || !shouldGroup),
      run: () => sendCommandOrToast('combatant.group', { characterIds, grouped: shouldGroup }),
    },
    ...(getGameView().listCombatantActions?.(characterIds) ?? []),
    {
      id: 'combatant.setSideAndInitiative',
      name: 'Change side or initiative',
      isEnabled: () => hasSelectedCombatants() && !isInScene(),
      run: () => dialogs.open(SideAndInitiativeDialog, { characterIds }),
    },
    {
      id: 'order.up',
      name: 'Move up the order',
      isEnabled: hasSelectedCombatants,
      run: () => moveInTurnOrder(-1),
    },
    {
      id: 'order.down',
      name: 'Move down the order',
      isEnabled: hasSelectedCombatants,
      run: () => moveInTurnOrder(1),
    },
    {
      id: 'combatant.leave',
      name: `Remove from the ${getEncounterLabel()}`,
      isEnabled: hasSelectedCombatants,
      run: () => sendCommandOrToast('combatant.leave', { characterIds }),
    },
  ])
}

export const listBoardActions = (): UiAction[] => [
  ...listEncounterActions(),
  ...addBoardNavigation([
    ...listClockActions(),
    {
      id: 'check',
      name: 'Roll a check',
      run: () =>
        selection.ids.length > 1
          ? startCheck(selection.ids)
          : dialogs.open(CheckDialog, getActiveCharacterInput()),
    },
    { id: 'check.party', name: 'Roll a group check for the party', run: startPartyCheck },
    {
      id: 'condition',
      name: 'Give a condition',
      isEnabled: hasSelection,
      run: () => dialogs.open(ConditionDialog, { characterIds: selection.ids }),
    },
    {
      id: 'select.next',
      name: 'Select the next',
      isEnabled: hasSelection,
      run: () => selection.moveSelection(1),
    },
    {
      id: 'select.previous',
      name: 'Select the previous',
      isEnabled: hasSelection,
      run: () => selection.moveSelection(-1),
    },
  ]),
  ...listCombatantActions(),
  {
    id: 'sheet',
    name: 'Open the sheet',
    isEnabled: () => preferencesStore.screen === 'roster' || findSheetCharacterId(),
    run: openSheet,
  },
  ...listReferenceActions(),
]
