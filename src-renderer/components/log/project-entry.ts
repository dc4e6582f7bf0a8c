import { type LogEntry, projectEvent } from '@core/log/projection'
import type { LogEvent } from '@core/model/event'
import type { LogContext } from '@core/model/event-kind'
import { campaignState } from '../../stores/campaign.svelte'

/** Uses getters, so that an entry is recomputed only when a property that it reads changes. */
const logContext: LogContext = {
  get eventOverrides() {
    return campaignState.eventOverrides
  },
  get clocks() {
    return campaignState.clocks
  },
  get gameData() {
    return campaignState.gameData
  },
  get encounters() {
    return campaignState.campaign.encounters
  },
  get gameNights() {
    return campaignState.campaign.gameNights
  },
  get playedNights() {
    return campaignState.campaign.playedNights
  },
  get secretNames() {
    return campaignState.campaign.secretNames
  },
  get characters() {
    return campaignState.campaign.characters
  },
  get completedEncounters() {
    return campaignState.campaign.completedEncounters
  },
}

export const projectGmEntry = (event: LogEvent): LogEntry =>
  projectEvent(campaignState.game, 'gm', event, logContext)
