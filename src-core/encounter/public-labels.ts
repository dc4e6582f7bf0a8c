import type { Campaign } from '../model/campaign'
import type { Id } from '../model/character'
import type { Encounter } from '../model/encounter'
import { generateLabels } from '../queries/labels'
import { getPublicName } from '../queries/selectors'

/**
 * Updates `encounter.publicLabels` for those of `characterIds` that players have seen, after they appear or their public
 * name changes. Numbers count only the labels that players know.
 */
export function updatePublicLabels(draft: Campaign, encounter: Encounter, characterIds: readonly Id[]): void {
  const findPublicName = (characterId: Id): string | undefined => {
    const character = encounter.instances[characterId] ?? draft.characters[characterId]
    return character && getPublicName(character)
  }
  const isSeen = (characterId: Id): boolean =>
    characterId in encounter.labels && !(characterId in encounter.provisionalNames)

  for (const [name, sameNameIds] of Map.groupBy(characterIds.filter(isSeen), findPublicName)) {
    if (name === undefined) {
      for (const publicLabel of sameNameIds.flatMap((id) => encounter.publicLabels?.[id] ?? []))
        publicLabel.endSequence ??= draft.eventCount
      continue
    }
    encounter.publicLabels ??= {}
    const { publicLabels } = encounter
    for (const id of sameNameIds) delete publicLabels[id]?.endSequence
    const changedIds = sameNameIds.filter((id) => publicLabels[id]?.name !== name)
    const usedLabels = Object.entries(encounter.labels).flatMap(([id, label]) =>
      isSeen(id) && !changedIds.includes(id) ? (publicLabels[id]?.label ?? label) : [],
    )
    const labels = generateLabels(usedLabels, name, changedIds.length, String)
    for (const [index, id] of changedIds.entries()) publicLabels[id] = { name, label: labels[index] ?? name }
  }
}
