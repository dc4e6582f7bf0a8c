import * as z from 'zod'
import { type CommandContext, defineCommand } from '../engine/command-context'
import { recordEvent } from '../engine/record-event'
import { nightStartEvent } from '../log/night-events'
import type { Id } from '../model/character'
import { publicTitleSchema } from '../model/encounter'
import { gameNightSchema } from '../model/plan'
import { findActiveNight, getNightName } from '../queries/nights'
import { throwUserError } from '../util/errors'
import { idSchema } from '../util/field-schemas'
import { endNightCommand } from './end-night-command'

function createGameNight({ draft, generateId }: CommandContext, name: string | undefined): Id {
  const id = generateId()
  const sortIndex = Math.max(0, ...Object.values(draft.gameNights).map((night) => night.sortIndex)) + 1
  const defaultName = `Game night ${Object.keys(draft.playedNights).length + 1}`
  draft.gameNights[id] = { id, sortIndex, name: name ?? defaultName, notes: '' }
  return id
}

export const nightCommands = {
  /** Begins the prepared night `gameNightId`, or else a new one called `name`. */
  'night.begin': defineCommand(
    'board',
    z.object({ gameNightId: idSchema.optional(), name: gameNightSchema.shape.name.optional() }),
    (context, input) => {
      const { draft } = context
      const activeNight = findActiveNight(draft)
      if (activeNight) throwUserError(`${getNightName(draft, activeNight)} is in progress. End it first.`)
      const gameNightId = input.gameNightId ?? createGameNight(context, input.name)
      if (!draft.gameNights[gameNightId]) throwUserError('That game night is gone.')
      const id = context.generateId()
      const night = (draft.playedNights[id] = {
        id,
        gameNightId,
        startedAt: context.timestamp,
        endedAt: null,
        firstSequence: draft.eventCount + 1,
        lastSequence: null,
        encounterIds: [],
      })
      recordEvent(context, nightStartEvent.create({ nightId: id }))
      context.createdIds.push(id)
      return `Begin ${getNightName(draft, night)}`
    },
  ),

  'night.end': endNightCommand,

  /** Sets `publicTitle` by played night id. A blank title restores the neutral one. */
  'night.setTitles': defineCommand(
    'log',
    z.object({ titles: z.record(idSchema, publicTitleSchema) }),
    ({ draft }, { titles }) => {
      for (const [nightId, title] of Object.entries(titles)) {
        const night = draft.playedNights[nightId] ?? throwUserError('That night is no longer in the log.')
        if (title) night.publicTitle = title
        else delete night.publicTitle
      }
      return 'Set titles for players'
    },
  ),
}
