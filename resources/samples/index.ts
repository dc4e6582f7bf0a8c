import type { GameId } from '@core/model/campaign'
import type { SampleCampaign } from '@core/runtime/sample-campaign'
import { esperSample } from './esper'
import { psiSample } from './psi'

export const samples: Record<GameId, SampleCampaign> = { esper: esperSample, psi: psiSample }
