import type { CampaignUpdate, OpenCampaignState, UndoRedoLabels } from '@core/ipc/campaign'
import { applyEventDelta, RECENT_EVENT_COUNT } from '@core/log/recent-events'
import type { Campaign } from '@core/model/campaign'
import type { Encounter, Turn } from '@core/model/encounter'
import type { LogEvent } from '@core/model/event'
import type { GameDefinition } from '@core/model/game-definition'
import { MutableCampaign } from '@core/model/patches'
import { getActiveEncounter, getCurrentTurn } from '@core/queries/selectors'
import { gameDefinitions } from '@core/runtime/game-registry'
import { invokeMain } from '../lib/ipc-client'
import { defineCampaignStore } from './campaign-scope.svelte'

/** The renderer's replica of the open campaign. Only patches from the main process change it. */
class CampaignState {
  readonly #state: MutableCampaign
  campaign: Campaign
  readonly directory: string
  readonly game: GameDefinition
  history: UndoRedoLabels
  /** The active encounter's latest events. The oldest drop out, down to `recentEventLimit`. */
  recentEvents: LogEvent[]
  recentEventLimit = RECENT_EVENT_COUNT
  /** True while the GM's rolls are hidden from players. */
  isSecret: boolean

  // These are assigned, not `$derived`: every reader of a derived would be rechecked after every command.
  /** Replaced whenever a character changes. */
  roster: { characters: Campaign['characters'] } = $state.raw({ characters: {} })
  eventOverrides: Campaign['eventOverrides'] = $state.raw({})
  clocks: Campaign['clocks'] = $state.raw({})
  gameData: Campaign['gameData'] = $state.raw()
  encounter: Encounter | null = $state.raw(null)
  turn: Turn | null = $state.raw(null)
  /** Identifies the current turn or off-turn action. Unsent input is discarded when it changes. */
  turnKey = $state('')

  constructor({ campaign, directory, history, recentEvents, localState }: OpenCampaignState) {
    this.isSecret = $state(localState.isSecret)
    this.campaign = $state.raw(campaign)
    this.directory = directory
    this.game = gameDefinitions[campaign.game]
    this.history = $state.raw(history)
    this.recentEvents = $state.raw(recentEvents)
    this.#state = new MutableCampaign(campaign)
    this.#publishState()
  }

  /** Mutated in place. To detect a change, compare `roster`. */
  get characters(): Campaign['characters'] {
    return this.roster.characters
  }

  /** Returns `value` with a dependency on `turnKey`, so that a writable `$derived` resets when the turn changes. */
  resetOnTurnChange<T>(value: T): T {
    void this.turnKey
    return value
  }

  toggleSecret(): void {
    this.isSecret = !this.isSecret
    void invokeMain('localState.update', {
      campaignId: this.campaign.id,
      changes: { isSecret: this.isSecret },
    })
  }

  #publishState(): void {
    const { current: campaign, roster } = this.#state
    const [encounter, turn] = [getActiveEncounter(campaign), getCurrentTurn(campaign)]
    this.campaign = campaign
    this.roster = roster
    this.eventOverrides = campaign.eventOverrides
    this.clocks = campaign.clocks
    this.gameData = campaign.gameData
    this.encounter = encounter
    this.turn = turn
    this.turnKey = `${encounter?.id} ${encounter?.round} ${turn?.characterId} ${campaign.offTurnAction !== null} ${turn?.wait?.id}`
  }

  applyUpdate(update: CampaignUpdate): void {
    this.#state.applyPatches(update.patches)
    this.#publishState()
    this.history = update.history
    const events =
      update.recentEvents ?? applyEventDelta(this.recentEvents, this.campaign.activeEncounterId, update)
    // Old events drop out in batches, so that most commands change only the end of the log.
    this.recentEvents =
      events.length > this.recentEventLimit + RECENT_EVENT_COUNT
        ? events.slice(-this.recentEventLimit)
        : events
  }
}

export const campaignState = defineCampaignStore((openState) => new CampaignState(openState))
