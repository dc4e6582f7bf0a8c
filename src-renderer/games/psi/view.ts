import { listPendingDecisions } from '@core/games/psi/turn/decisions'
import type { PsiTypes } from '@core/games/psi/types'
import type { GameView } from '../../stores/game-view'
import { listPsiActions } from './actions'
import CheckForm from './CheckForm.svelte'
import LogEntryControls from './LogEntryControls.svelte'
import TaskOdds from './prep/TaskOdds.svelte'
import BetweenTurnsPanel from './scene/BetweenTurnsPanel.svelte'
import SheetFields from './SheetFields.svelte'
import { buildStatBlock, rollCheck } from './stat-block'
import StatusBadges from './StatusBadges.svelte'
import TurnControls from './turn/TurnControls.svelte'

export const psiView: GameView<PsiTypes> = {
  sampleDice: { faces: [13], sides: 20, total: 13 },
  SheetFields,
  StatusBadges,
  TurnControls,
  CheckForm,
  BetweenTurnsPanel,
  TaskOdds,
  LogEntryControls,
  getOffTurnActionLabel: () => 'Act',
  buildStatBlock,
  rollCheck,
  listPendingDecisions,
  exampleFormula: 'd20',
  listActions: listPsiActions,
}
