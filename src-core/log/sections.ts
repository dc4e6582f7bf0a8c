import type { Campaign } from '../model/campaign'
import type { Id } from '../model/character'
import type { GameDefinition } from '../model/game-definition'
import { isScene } from '../queries/scenes'
import { maskSecretNames, type SecretNameSource } from '../queries/secret-names'
import { capitalizeWord } from '../util/text'

type Encounters = Pick<Campaign, 'completedEncounters' | 'encounters'>

/** A section of the log: one encounter, or all events outside encounters if `id` is null. */
export interface LogSection {
  id: Id | null
  name: string
  startedAt: string | null
  isCompleted: boolean
}

export const findLastCompletedEncounter = ({
  completedEncounters,
}: Campaign): Campaign['completedEncounters'][Id] | undefined =>
  Object.values(completedEncounters)
    .sort((first, second) => Date.parse(first.endedAt) - Date.parse(second.endedAt))
    .at(-1)

/** Returns the id of the active encounter, or else of the one that most recently ended, started or was paused by a night's end. */
export function findLatestEncounterId(campaign: Campaign): Id | null {
  const { activeEncounterId, encounters, completedEncounters, playedNights } = campaign
  const candidates = [
    ...Object.values(encounters).map(({ id, startedAt }) => ({ id, timestamp: startedAt })),
    ...Object.values(completedEncounters).map(({ id, endedAt }) => ({ id, timestamp: endedAt })),
    ...Object.values(playedNights).flatMap(({ encounterIds, endedAt }) => {
      const id = encounterIds.at(-1)
      return id && id in encounters && endedAt ? { id, timestamp: endedAt } : []
    }),
  ].sort((first, second) => Date.parse(first.timestamp) - Date.parse(second.timestamp))
  return activeEncounterId ?? candidates.at(-1)?.id ?? null
}

const formatBetweenName = (game: GameDefinition): string => `Between ${game.encounterLabel}s`

export const findEncounterRecord = (
  { completedEncounters, encounters }: Encounters,
  encounterId: Id | null,
): Campaign['completedEncounters' | 'encounters'][Id] | undefined =>
  encounterId === null ? undefined : (encounters[encounterId] ?? completedEncounters[encounterId])

/** The GM's own name for an encounter. It never reaches players. */
export const getEncounterName = (
  game: GameDefinition,
  campaign: Encounters,
  encounterId: Id | null,
): string => findEncounterRecord(campaign, encounterId)?.name ?? formatBetweenName(game)

/** The title that players read while the GM has given none: `Encounter 3`, counted in order of starting. */
export function getDefaultEncounterTitle(
  game: GameDefinition,
  campaign: Encounters,
  encounterId: Id | null,
): string {
  const encounter = findEncounterRecord(campaign, encounterId)
  if (!encounter) return formatBetweenName(game)
  const records = [...Object.values(campaign.completedEncounters), ...Object.values(campaign.encounters)]
  const ownIndex = records.indexOf(encounter)
  const earlierEncounters = records.filter(({ startedAt }, index) =>
    startedAt === encounter.startedAt ? index < ownIndex : startedAt < encounter.startedAt,
  )
  return `${capitalizeWord(isScene(encounter) ? 'scene' : game.encounterLabel)} ${earlierEncounters.length + 1}`
}

/** The only label of an encounter that players get. */
export const getPublicTitle = (
  game: GameDefinition,
  campaign: Encounters & SecretNameSource,
  encounterId: Id | null,
): string =>
  maskSecretNames(campaign, findEncounterRecord(campaign, encounterId)?.publicTitle ?? '') ||
  getDefaultEncounterTitle(game, campaign, encounterId)

/** Lists the encounters' sections, oldest first, and then the section between encounters. */
export function listLogSections(
  game: GameDefinition,
  { completedEncounters, encounters }: Encounters,
): LogSection[] {
  const encounterSections = [...Object.values(completedEncounters), ...Object.values(encounters)]
    .map(({ id, name, startedAt }) => ({ id, name, startedAt, isCompleted: id in completedEncounters }))
    .sort((first, second) => Date.parse(first.startedAt) - Date.parse(second.startedAt))
  return [
    ...encounterSections,
    { id: null, name: formatBetweenName(game), startedAt: null, isCompleted: false },
  ]
}
