import { listPendingDecisions } from '@core/games/esper/turn/decisions'
import type { EsperTypes } from '@core/games/esper/types'
import { invokeMain } from '../../lib/ipc-client'
import { sendCommandOrToast, showSavedPath } from '../../stores/commands.svelte'
import type { GameView } from '../../stores/game-view'
import CheckForm from './checks/CheckForm.svelte'
import LogEntryControls from './checks/LogEntryControls.svelte'
import CreationDialog from './creation/CreationDialog.svelte'
import { effectLinks } from './effect-links'
import Forecast from './forecast/Forecast.svelte'
import { listPlayerKitActions, openProposalReview } from './proposals/actions'
import SheetFields from './sheet/SheetFields.svelte'
import { buildStatBlock, rollCheck } from './stat-block'
import StatusBadges from './StatusBadges.svelte'
import { listTurnActions } from './turn/action-draft.svelte'
import TurnControls from './turn/TurnControls.svelte'

export const esperView: GameView<EsperTypes> = {
  sampleDice: { faces: [7, 10, 2], sides: 10, total: 19 },
  SheetFields,
  StatusBadges,
  TurnControls,
  CheckForm,
  loadPowersScreen: () => import('./powers/Powers.svelte'),
  PlanPane: Forecast,
  LogEntryControls,
  getOffTurnActionLabel: (character) => (character?.sheet.level === 0 ? 'Act' : 'Use power'),
  buildStatBlock,
  rollCheck,
  effectLinks,
  playerKit: { openProposalReview },
  CreationDialog,
  listPendingDecisions,
  exampleFormula: '2d10+3',
  listCombatantActions: (characterIds) => [
    {
      id: 'esper.knockOut',
      name: 'Knock unconscious',
      isEnabled: () => characterIds.length,
      run: () => sendCommandOrToast('esper.knockOut', { characterIds }),
    },
  ],
  listActions: () => [
    ...listTurnActions(),
    ...listPlayerKitActions(),
    {
      id: 'esper.priceList',
      name: 'Print the price list',
      run: () => showSavedPath(invokeMain('print.handout', {})),
    },
  ],
}
