import * as z from 'zod'
import { type CommandContext, defineCommand } from '../engine/command-context'
import { recordEvent } from '../engine/record-event'
import { type SharedEventData, sharedEventSchemas } from '../log/event-schemas'
import { listHandoutImages } from '../log/handout-content'
import { handoutEvent } from '../log/player-screen-events'
import { campaignSchema } from '../model/campaign'
import { createCharacterRef, getActiveEncounter, getPublicName, requireCharacter } from '../queries/selectors'
import { throwUserError } from '../util/errors'
import { idSchema } from '../util/field-schemas'

/** The event has no participants, so it is public even for a hidden character or while rolling in secret. */
function recordHandout(context: CommandContext, data: SharedEventData['handout'], publicName?: string): void {
  const { draft, previousState } = context
  const newImages = [...new Set(listHandoutImages(data.blocks))].filter(
    (image) =>
      !previousState.shownImages?.some((shown) => shown.image === image && shown.publicName === publicName),
  )
  for (const image of newImages) (draft.shownImages ??= []).push({ image, ...(publicName && { publicName }) })
  context.createdIds.push(recordEvent(context, handoutEvent.create(data)).id)
}

export const playerViewCommands = {
  /** Logs `blocks` as shown. The `players.show` request builds them from a note or an image. */
  'playerView.showHandout': defineCommand(
    'entry',
    sharedEventSchemas.handout.omit({ character: true }),
    (context, input) => {
      if (input.blocks.length === 0) throwUserError('There is nothing to show.')
      recordHandout(context, input)
      return `Show ${input.title || input.sourceName || 'a handout'}`
    },
  ),

  'playerView.showPortrait': defineCommand(
    'sheet',
    z.object({ characterId: idSchema }),
    (context, { characterId }) => {
      const character = requireCharacter(context.draft, characterId)
      const image =
        character.portrait ?? throwUserError(`${character.name} has no portrait. Choose one on the sheet.`)
      const characterRef = createCharacterRef(context.draft, characterId)
      // The letter in a provisional label would reveal that there are other hidden copies.
      const name = getActiveEncounter(context.draft)?.provisionalNames[characterId] ?? characterRef.name
      recordHandout(
        context,
        {
          title: '',
          sourceName: '',
          character: { ...characterRef, name },
          blocks: [{ type: 'image', image }],
        },
        getPublicName(character),
      )
      return `Show ${character.name}`
    },
  ),

  'playerView.setHealthDisplay': defineCommand(
    'board',
    campaignSchema.pick({ healthShownAs: true }),
    (context, { healthShownAs }) => {
      context.draft.healthShownAs = healthShownAs
      return `Show players NPCs’ health as ${healthShownAs}`
    },
  ),
}
