import * as z from 'zod'
import { endOffTurnAction } from '../encounter/turns'
import { type CommandContext, defineCommand } from '../engine/command-context'
import { recordEvent } from '../engine/record-event'
import { awardEvent, nightEndEvent, storyTimeEvent } from '../log/night-events'
import { conditionEvent } from '../log/shared-events'
import { storyDateSchema } from '../model/played-night'
import { findActiveNight, getNightName } from '../queries/nights'
import { createCharacterRef, requireCharacter } from '../queries/selectors'
import { throwUserError } from '../util/errors'
import { createIntegerSchema, idSchema } from '../util/field-schemas'
import { addDays } from '../util/story-date'
import { encounterCommands } from './encounter-commands'

const endNightInputSchema = z.object({
  /** True to end the active encounter. It is otherwise paused. */
  endsEncounter: z.boolean().default(false),
  /** Points to award, by character id. */
  awards: z.record(idSchema, createIntegerSchema('Points', 0, 999)).default({}),
  /** The story date before `dayCount` days pass. Null removes the date, and undefined keeps the stored one. */
  storyDate: storyDateSchema.nullable().optional(),
  dayCount: createIntegerSchema('Days', 0, 9999).default(0),
  /** The characters who rest, by the game's rule. */
  restingIds: z.array(idSchema).default([]),
  clearedConditions: z.array(z.object({ characterId: idSchema, conditionId: idSchema })).default([]),
})
type EndNightInput = z.output<typeof endNightInputSchema>

/** Records one event for each amount. An NPC's award is secret, since players may not know the character. */
function awardPoints(context: CommandContext, awards: EndNightInput['awards']): void {
  const recipients = Object.entries(awards)
    .filter(([, points]) => points > 0)
    .map(([characterId, points]) => ({ character: createCharacterRef(context.draft, characterId), points }))
  const groups = Map.groupBy(recipients, ({ character, points }) => `${character.isPc} ${points}`)
  for (const group of groups.values()) {
    const characters = group.map(({ character }) => character)
    const points = group[0]?.points ?? 0
    const changeRequests = characters.map(({ id }) => ({ characterId: id, track: 'awarded', delta: points }))
    const secret = !characters[0]?.isPc
    recordEvent(
      context,
      awardEvent.create({ characters, points }, { participants: characters, changeRequests, secret }),
    )
  }
}

function advanceStoryDate(context: CommandContext, { storyDate, dayCount }: EndNightInput): void {
  const { draft } = context
  const startDate = storyDate === undefined ? draft.storyDate : storyDate
  const newDate = startDate
    ? (addDays(startDate, dayCount) ?? throwUserError('The story date cannot pass the year 9999.'))
    : undefined
  if (dayCount > 0 || (newDate && newDate !== draft.storyDate))
    recordEvent(context, storyTimeEvent.create({ dayCount, storyDate: newDate }))
  if (newDate) draft.storyDate = newDate
  else delete draft.storyDate
}

function clearConditions(context: CommandContext, conditionRefs: EndNightInput['clearedConditions']): void {
  for (const { characterId, conditionId } of conditionRefs) {
    const condition = requireCharacter(context.draft, characterId).conditions[conditionId]
    // Ending the encounter has already removed the conditions that it timed.
    if (!condition) continue
    const character = createCharacterRef(context.draft, characterId)
    recordEvent(
      context,
      conditionEvent.create(
        { character, name: condition.name, gained: false },
        {
          participants: [character],
          changeRequests: [{ characterId, condition, gained: false }],
          secret: condition.secret || !character.isPc,
        },
      ),
    )
  }
}

/** Clears the board, applies the time between nights, and ends the night in progress. */
export const endNightCommand = defineCommand('board', endNightInputSchema, (context, input) => {
  const { draft } = context
  const night = findActiveNight(draft) ?? throwUserError('No game night is in progress.')
  if (input.endsEncounter && draft.activeEncounterId) encounterCommands['encounter.end'].run(context, {})
  endOffTurnAction(context)
  draft.activeEncounterId = null

  awardPoints(context, input.awards)
  advanceStoryDate(context, input)
  for (const characterId of new Set(input.restingIds))
    context.engine.restCharacter(context, characterId, input.dayCount)
  clearConditions(context, input.clearedConditions)

  recordEvent(context, nightEndEvent.create({ nightId: night.id }))
  Object.assign(night, { endedAt: context.timestamp, lastSequence: draft.eventCount })
  return `End ${getNightName(draft, night)}`
})
