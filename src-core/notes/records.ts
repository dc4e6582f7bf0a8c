import type { Campaign } from '../model/campaign'
import type { Id } from '../model/character'
import type { GameDefinition } from '../model/game-definition'
import type { EntityTarget } from './resolver'

/** A Markdown field of a character, a plan or a game night. */
export interface RecordText {
  kind: 'character' | 'plan' | 'gameNight'
  id: Id
  field: 'notes' | 'secretNotes'
  text: string
}

export type RecordTextEdit = RecordText & { previousText: string }

/** Lists the records that a link can name, in the order of their priority for a shared name. */
export function listEntityTargets(game: GameDefinition, campaign: Campaign): EntityTarget[] {
  const toTargets = (kind: EntityTarget['kind'], records: { id: Id; name: string }[]): EntityTarget[] =>
    records.map(({ id, name }) => ({ kind, id, name }))
  return [
    ...toTargets('character', Object.values(campaign.characters)),
    ...toTargets('plan', Object.values(campaign.plans)),
    ...toTargets('effect', game.listEffects?.(campaign.gameData) ?? []),
  ]
}

/** True if a plan or an effect was added, removed or renamed between `previous` and `current`. */
export function havePlanOrEffectNamesChanged(
  game: GameDefinition,
  previous: Campaign,
  current: Campaign,
): boolean {
  if (previous.plans === current.plans && previous.gameData === current.gameData) return false
  const serializeTargets = (campaign: Campaign): string =>
    JSON.stringify(listEntityTargets(game, { ...campaign, characters: {} }))
  return serializeTargets(previous) !== serializeTargets(current)
}

export const listRecordTexts = ({ characters, plans, gameNights }: Campaign): RecordText[] => [
  ...Object.values(characters).flatMap(({ id, notes, secretNotes }): RecordText[] => [
    { kind: 'character', id, field: 'notes', text: notes },
    { kind: 'character', id, field: 'secretNotes', text: secretNotes },
  ]),
  ...Object.values(plans).map(({ id, notes }): RecordText => ({
    kind: 'plan',
    id,
    field: 'notes',
    text: notes,
  })),
  ...Object.values(gameNights).map(({ id, notes }): RecordText => ({
    kind: 'gameNight',
    id,
    field: 'notes',
    text: notes,
  })),
]
