import type { CommandContext } from '../../engine/command-context'
import type { Campaign } from '../../model/campaign'
import type { Character } from '../../model/character'
import type { Rulings } from './rulings'
import type { PsiGameData, Sheet } from './sheet'
import type { PsiTurnState } from './turn/schema'

export interface PsiTypes {
  sheet: Sheet
  rulings: Rulings
  gameData: PsiGameData
  turnState: PsiTurnState
  planData: never
}

export type Psychic = Character<Sheet>
export type PsiCampaign = Campaign<PsiTypes>
export type PsiContext = CommandContext<PsiTypes>
