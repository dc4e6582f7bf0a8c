import type { CommandEnvironment } from '@core/engine/command-context'
import { projectEvent } from '@core/log/projection'
import { compareBySequence } from '@core/log/recent-events'
import type { Campaign } from '@core/model/campaign'
import type { Profile } from '@core/model/character'
import type { LogEvent } from '@core/model/event'
import { applyCampaignPatches } from '@core/model/patches'
import { getActiveEncounter, getCurrentTurn, requireCharacter } from '@core/queries/selectors'
import { createCampaign } from '@core/runtime/create-campaign'
import {
  type CommandInput,
  type CommandName,
  gameEngines,
  sharedCommands,
} from '@core/runtime/engine-registry'
import { type CommandResult, executeCommand } from '@core/runtime/execute-command'
import { gameDefinitions } from '@core/runtime/game-registry'

/** Schemas drop unknown keys, so a misspelt optional key would let a test pass without testing anything. */
function assertNoUnknownKey(input, parsed, path) {
  if (
    typeof input !== 'object' ||
    typeof parsed !== 'object' ||
    !input ||
    !parsed ||
    input.length !== parsed.length
  )
    return
  for (const key of Object.keys(input)) {
    if (!(key in parsed)) throw new Error(`Unknown command input key: ${path}.${key}`)
    assertNoUnknownKey(input[key], parsed[key], `${path}.${key}`)
  }
}

/** A campaign in memory, driven through the real command handlers. */
export class TestCampaign {
  /** Faces for the app's next dice. Once they run out, a seeded sequence follows. */
  faces: number[] = []
  steps: (CommandResult & { campaign: Campaign })[] = []
  notices = []
  campaign: Campaign
  #events = new Map<string, LogEvent>()
  #idCount = 0
  #seed

  constructor(game = 'esper', seed = 1) {
    this.#seed = seed
    this.campaign = createCampaign('Test', game, this.environment)
  }

  get environment(): CommandEnvironment {
    const rollSeededDie = (sides) =>
      1 + (Math.floor((this.#seed = (this.#seed * 48271) % 2147483647) / 7) % sides)
    return {
      rollDie: (sides) => this.faces.shift() ?? rollSeededDie(sides),
      generateId: () => `id${++this.#idCount}`,
      timestamp: '2030-05-06T19:00:00.000Z',
      findEvent: (_encounterId, id) => this.#events.get(id),
      listEvents: (encounterId) => this.events.filter((event) => event.encounterId === encounterId),
    }
  }

  #applyEventDelta(removed, added) {
    for (const { id } of removed) this.#events.delete(id)
    for (const event of added) this.#events.set(event.id, event)
  }

  /** Runs a command, and returns the ids of the records that it created. */
  runCommand<Name extends CommandName>(name: Name, input: Partial<CommandInput<Name>> = {}, secret = false) {
    const jsonInput = JSON.parse(JSON.stringify(input))
    const schema = (sharedCommands[name] ?? gameEngines[this.campaign.game].commands[name])?.input
    assertNoUnknownKey(jsonInput, schema?.safeParse(jsonInput).data, name)
    const step = executeCommand(this.campaign, { name, input: jsonInput, secret }, this.environment)
    this.campaign = applyCampaignPatches(this.campaign, step.patches)
    this.notices = step.notices
    this.steps.push({ ...step, campaign: this.campaign })
    this.#applyEventDelta(step.removedEvents, step.addedEvents)
    return step.createdIds
  }

  /** Replaces the campaign and its log, such as with migrated ones. */
  load(campaign, events) {
    this.campaign = campaign
    // Greater than any id in the loaded campaign.
    this.#idCount = 1_000_000
    this.#applyEventDelta(this.events, events)
  }

  undo() {
    const { inverse, addedEvents, removedEvents } = this.steps.pop()
    this.campaign = applyCampaignPatches(this.campaign, inverse)
    this.#applyEventDelta(addedEvents, removedEvents)
  }

  addCharacter(name, sheet = {}, profile: Partial<Profile> = {}) {
    return this.runCommand('character.create', { profile: { name, ...profile }, sheet })[0]
  }

  get encounter() {
    return getActiveEncounter(this.campaign)
  }

  get turn() {
    return getCurrentTurn(this.campaign)
  }

  get events() {
    return [...this.#events.values()].sort(compareBySequence)
  }

  getCharacter(characterId) {
    return requireCharacter(this.campaign, characterId)
  }

  getHealth(characterId) {
    return gameDefinitions[this.campaign.game].getHealth(this.getCharacter(characterId))
  }

  listConditionNames(characterId) {
    return Object.values(this.getCharacter(characterId).conditions).map(({ name }) => name)
  }

  listEntries(audience = 'gm') {
    const { game } = this.campaign
    return this.events.flatMap(
      (event) => projectEvent(gameDefinitions[game], audience, event, this.campaign) ?? [],
    )
  }
}
