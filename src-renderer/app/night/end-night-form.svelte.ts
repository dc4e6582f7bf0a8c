import type { Campaign } from '@core/model/campaign'
import type { Character, Condition, Id } from '@core/model/character'
import type { Encounter } from '@core/model/encounter'
import type { GameDefinition } from '@core/model/game-definition'
import type { PlayedNight } from '@core/model/played-night'
import { compareByName } from '@core/queries/characters'
import { getActiveEncounter } from '@core/queries/selectors'
import type { CommandInput } from '@core/runtime/engine-registry'

export interface EndNightRow {
  character: Character
  restorableValue: string | null
  conditions: Condition[]
}

const hasRounds = ({ hasTurnOrder, round }: Encounter): boolean => hasTurnOrder && round > 0

/** The inputs of the End the night form. They outlast its dialog, so that closing it loses nothing. */
export class EndNightInputs {
  points: number | null = $state(null)
  dayCount: number | null = $state(null)
  // Each of these holds only what the GM has changed from its default.
  storyDate: string | undefined = $state()
  endsEncounterById: Record<Id, boolean> = $state({})
  pointsById: Record<Id, number | null> = $state({})
  isRestingById: Record<Id, boolean> = $state({})
  isClearedByKey: Record<string, boolean> = $state({})
}

/** Resolves `inputs` and their defaults against one state of the campaign. */
export class EndNightForm {
  readonly encounter: Encounter | null
  /** Every player character, and each NPC who has something to restore or a condition. */
  readonly rows: EndNightRow[]
  readonly #unfinishedFights: Encounter[]

  constructor(
    game: GameDefinition,
    private readonly campaign: Campaign,
    night: PlayedNight,
    readonly inputs: EndNightInputs,
  ) {
    this.encounter = getActiveEncounter(campaign)
    this.rows = Object.values(campaign.characters)
      .map((character) => ({
        character,
        restorableValue: game.formatRestorableValue(character),
        conditions: Object.values(character.conditions),
      }))
      .filter(
        ({ character, restorableValue, conditions }) =>
          !character.template && (character.role === 'pc' || restorableValue || conditions.length > 0),
      )
      .sort((first, second) => compareByName(first.character, second.character))
    this.#unfinishedFights = Object.values(campaign.encounters).filter(
      (encounter) =>
        hasRounds(encounter) && (encounter === this.encounter || night.encounterIds.includes(encounter.id)),
    )
  }

  get storyDate(): string {
    return this.inputs.storyDate ?? this.campaign.storyDate ?? ''
  }

  /** By default the encounter is paused, which loses nothing. */
  get endsEncounter(): boolean {
    return this.encounter !== null && (this.inputs.endsEncounterById[this.encounter.id] ?? false)
  }

  isInPausedFight(characterId: Id): boolean {
    return this.#unfinishedFights.some(
      (encounter) =>
        characterId in encounter.combatants && !(encounter === this.encounter && this.endsEncounter),
    )
  }

  getDefaultPoints({ role, isAbsent }: Character): number {
    return role === 'pc' && !isAbsent ? (this.inputs.points ?? 0) : 0
  }

  /** By default everyone rests once a day passes, except in the middle of a fight. */
  isResting(characterId: Id): boolean {
    const { isRestingById, dayCount } = this.inputs
    return isRestingById[characterId] ?? ((dayCount ?? 0) > 0 && !this.isInPausedFight(characterId))
  }

  isCleared(characterId: Id, conditionId: Id): boolean {
    return this.inputs.isClearedByKey[`${characterId} ${conditionId}`] ?? false
  }

  setCleared(characterId: Id, conditionId: Id, isCleared: boolean): void {
    this.inputs.isClearedByKey[`${characterId} ${conditionId}`] = isCleared
  }

  buildCommandInput(): CommandInput<'night.end'> {
    const { rows, inputs } = this
    return {
      endsEncounter: this.endsEncounter,
      awards: Object.fromEntries(
        rows
          .filter(({ character }) => character.role === 'pc')
          .map(({ character }) => [
            character.id,
            inputs.pointsById[character.id] ?? this.getDefaultPoints(character),
          ]),
      ),
      storyDate: this.storyDate || null,
      dayCount: inputs.dayCount ?? 0,
      restingIds: rows.flatMap(({ character: { id }, restorableValue }) =>
        restorableValue && this.isResting(id) ? id : [],
      ),
      clearedConditions: rows.flatMap(({ character: { id: characterId }, conditions }) =>
        conditions
          .filter(({ id }) => this.isCleared(characterId, id))
          .map(({ id }) => ({ characterId, conditionId: id })),
      ),
    }
  }
}
