import type { CommandContext } from '../../engine/command-context'
import type { Campaign } from '../../model/campaign'
import type { Character } from '../../model/character'
import type { ForecastSettings } from './forecast/settings'
import type { PriceBook } from './price-book/schema'
import type { Rulings } from './rulings'
import type { Sheet } from './sheet'
import type { EsperTurnState } from './turn/schema'

export interface EsperTypes {
  sheet: Sheet
  rulings: Rulings
  gameData: PriceBook
  turnState: EsperTurnState
  planData: ForecastSettings
}

export type Esper = Character<Sheet>
export type EsperCampaign = Campaign<EsperTypes>
export type EsperContext = CommandContext<EsperTypes>
