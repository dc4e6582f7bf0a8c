import * as z from 'zod'
import { findAwaitedRollKind } from '../commands/awaited-roll-commands'
import type { CommandEnvironment } from '../engine/command-context'
import { type Campaign, campaignSchema, type GameId } from '../model/campaign'
import { characterSchema } from '../model/character'
import { encounterSchema, turnSchema, waitingTurnSchema } from '../model/encounter'
import { planSchema } from '../model/plan'
import { findRoller, listAwaitedRolls } from '../queries/awaited-rolls'
import { validateRuling } from '../queries/rulings'
import { cloneJson } from '../util/clone'
import { catchUserError } from '../util/errors'
import { idSchema, parseOrThrow } from '../util/field-schemas'
import { gameEngines } from './engine-registry'

export function createCampaign(
  name: string,
  gameId: GameId,
  environment: Pick<CommandEnvironment, 'generateId' | 'timestamp'>,
): Campaign {
  const { game, createGameData } = gameEngines[gameId]
  return {
    id: environment.generateId(),
    name: parseOrThrow(campaignSchema.pick({ name: true }), { name }).name,
    game: gameId,
    characters: {},
    encounters: {},
    activeEncounterId: null,
    completedEncounters: {},
    offTurnAction: null,
    gameNights: {},
    playedNights: {},
    plans: {},
    clocks: {},
    conditionKinds: cloneJson(game.conditionKinds),
    rulings: cloneJson(game.defaultRulings),
    gameData: createGameData(environment.timestamp),
    eventOverrides: {},
    eventCount: 0,
    lastSequences: {},
    healthShownAs: 'words',
  }
}

/** Yields the path and message of each dangling reference or invalid ruling. */
function* findIntegrityErrors(state: Campaign): Generator<[path: string[], message: string]> {
  if (state.activeEncounterId !== null && !state.encounters[state.activeEncounterId])
    yield [['activeEncounterId'], 'No such encounter.']
  for (const [key, { id }] of Object.entries(state.characters))
    if (key !== id) yield [['characters', key, 'id'], 'The id differs from its key.']
  for (const [key, encounter] of Object.entries(state.encounters)) {
    const path = ['encounters', key]
    if (encounter.turnOrder.toSorted().join() !== Object.keys(encounter.combatants).sort().join())
      yield [[...path, 'turnOrder'], 'The turn order must list each combatant once.']
    for (const characterId of encounter.turnOrder)
      if (!(encounter.instances[characterId] ?? state.characters[characterId]))
        yield [[...path, 'combatants', characterId], 'No such character.']
    if (encounter.turn && !encounter.combatants[encounter.turn.characterId])
      yield [[...path, 'turn'], 'No such combatant.']
  }
  for (const awaitedRoll of listAwaitedRolls(state)) {
    const { id, kind, inputs, rollers } = awaitedRoll
    if (!findAwaitedRollKind(gameEngines[state.game], kind)?.inputsSchema.safeParse(inputs).success)
      yield [['awaitedRolls', id, 'inputs'], `The inputs do not fit a roll of kind "${kind}".`]
    if (rollers.some(({ character, roll }) => !roll && !findRoller(state, awaitedRoll, character.id)))
      yield [['awaitedRolls', id, 'rollers'], 'No such character.']
  }
  const { game } = gameEngines[state.game]
  for (const key of Object.keys(game.rulingSpecs)) {
    const result = catchUserError(() => validateRuling(game, key, state.rulings[key]))
    if (!result.ok) yield [['rulings', key], result.message]
  }
}

/** Creates the full schema of one game's campaign, for validating state that no command produced. */
export function createGameCampaignSchema(gameId: GameId): z.ZodType<Campaign> {
  const { sheetSchema: sheet, gameDataSchema, turnStateSchema, planDataSchema } = gameEngines[gameId]
  const charactersSchema = z.record(idSchema, characterSchema.extend({ sheet }))
  const currentTurnSchema = turnSchema.extend({ state: turnStateSchema }).nullable()
  const encountersSchema = z.record(
    idSchema,
    encounterSchema.extend({ instances: charactersSchema, turn: currentTurnSchema }),
  )
  const plansSchema = z.record(idSchema, planSchema.extend({ gameData: planDataSchema.optional() }))
  return campaignSchema
    .extend({
      characters: charactersSchema,
      encounters: encountersSchema,
      plans: plansSchema,
      offTurnAction: currentTurnSchema,
      waitingTurns: z.record(idSchema, waitingTurnSchema.extend({ state: turnStateSchema })).optional(),
      gameData: gameDataSchema,
    })
    .superRefine((state, context) => {
      for (const [path, message] of findIntegrityErrors(state))
        context.addIssue({ code: 'custom', path, message })
    })
}
