import type { ShowSubject } from '@core/ipc/players'
import { nightEndEvent } from '@core/log/night-events'
import { handoutEvent } from '@core/log/player-screen-events'
import { isPublicAndUnedited } from '@core/log/projection'
import { applyEventDelta, RECENT_EVENT_COUNT } from '@core/log/recent-events'
import { encounterStartEvent } from '@core/log/shared-events'
import type { LogEvent } from '@core/model/event'
import { buildPlayerView, type PlayerView, type ShownHandout } from '@core/player-view/player-view'
import { type Command, executeCommand } from '@core/runtime/execute-command'
import { gameDefinitions } from '@core/runtime/game-registry'
import { throwUserError } from '@core/util/errors'
import type { CampaignSession } from './campaign-session'
import { createEnvironment, dispatchCommand } from './handle-command'

/** The events after which a handout is out of date, and would cover the new combatants and clocks. */
const DISMISSING_KINDS = [encounterStartEvent.kind, nightEndEvent.kind]

/** What is on the player screen. It is not campaign state, so undo never unblanks the screen. */
export class PlayerScreen {
  isBlank = false
  #handout: ShownHandout | null = null
  /** Null until a view is needed. */
  #recentEvents: LogEvent[] | null = null
  /** The turn in which `#handout` was first displayed. */
  #handoutTurnKey: string | null = null

  constructor(private session: CampaignSession) {
    session.on('opened', () => {
      this.#recentEvents = null
      this.dismissHandout()
    })
    session.on('update', (update) => {
      const { activeEncounterId } = session.store.campaign
      this.#recentEvents &&=
        update.recentEvents ??
        applyEventDelta(this.#recentEvents, activeEncounterId, update).slice(-RECENT_EVENT_COUNT)
      if (this.#handout && update.removedEventIds.includes(this.#handout.event.id)) this.dismissHandout()
      if (update.addedEvents.some(({ kind }) => DISMISSING_KINDS.includes(kind))) this.dismissHandout()
      const event = update.addedEvents.findLast(({ kind }) => kind === handoutEvent.kind)
      if (event) this.#displayEvent(event)
    })
  }

  #displayEvent(event: LogEvent): void {
    this.#handout = { event, pageIndex: 0 }
    this.#handoutTurnKey = null
  }

  /** Runs a command that logs a handout, unless the same handout is already on the screen. */
  showHandout(command: Command): void {
    const { store } = this.session
    const [event] = executeCommand(store.campaign, command, createEnvironment(store)).addedEvents
    if (JSON.stringify(event?.data) !== JSON.stringify(this.#handout?.event.data))
      dispatchCommand(this.session, command)
    this.isBlank = false
  }

  showEntry({ encounterId, eventId }: Extract<ShowSubject, { kind: 'entry' }>): void {
    const { campaign, log } = this.session.store
    const event = log.findEvent(encounterId, eventId)
    if (event?.kind !== handoutEvent.kind) return throwUserError('That handout is no longer in the log.')
    if (!isPublicAndUnedited(event, campaign.eventOverrides[eventId]))
      throwUserError('That entry is hidden or reworded. Restore it in the log to show it again.')
    this.#displayEvent(event)
    this.isBlank = false
  }

  dismissHandout(): void {
    this.#handout = null
  }

  /** Blanking also dismisses the handout, so that one shown by mistake does not return. */
  toggleBlank(): void {
    this.isBlank = !this.isBlank
    this.dismissHandout()
  }

  turnPage(delta: number): void {
    const page = this.buildView()?.handout
    if (page && this.#handout)
      this.#handout.pageIndex = Math.max(0, Math.min(page.pageCount - 1, page.pageIndex + delta))
  }

  /** Returns null if the screen is blank or no campaign is open. Dismisses a handout once a fight's turn has passed. */
  buildView(): PlayerView | null {
    const campaign = this.session.currentStore?.campaign
    if (!campaign || this.isBlank) return null
    this.#recentEvents ??= this.session.openState?.recentEvents ?? []
    const view = buildPlayerView(gameDefinitions[campaign.game], campaign, this.#recentEvents, this.#handout)
    // From the view and not the campaign, so that a hidden combatant's turn changes nothing.
    const turnKey =
      view.round > 0 ? `${view.round} ${view.combatants.findIndex(({ isCurrent }) => isCurrent)}` : ''
    this.#handoutTurnKey ??= turnKey
    if (!view.handout || (turnKey && turnKey !== this.#handoutTurnKey)) this.dismissHandout()
    return this.#handout ? view : { ...view, handout: null }
  }
}
