import type { Character, Id } from '../model/character'
import { getPublicName } from '../queries/selectors'
import type { CommandContext } from './command-context'

const findMaskingName = (character: Character | undefined): string | undefined =>
  character && !character.isRealNameKnown ? getPublicName(character) : undefined

/** Updates `secretNames` for the roster characters `characterIds`, which the command may have changed. */
export function updateSecretNames(
  { draft, previousState }: CommandContext,
  characterIds: Iterable<Id>,
): void {
  const { eventCount } = previousState
  for (const id of characterIds) {
    const character = draft.characters[id]
    const previous = previousState.secretNames?.[id]
    const publicName = findMaskingName(character)
    if (character && publicName) {
      const { name, template: isTemplate } = character
      const isUnchanged =
        previous?.name === name &&
        previous.publicName === publicName &&
        previous.isTemplate === isTemplate &&
        !previous.maskedRange
      if (isUnchanged) continue
      const formerNames = [...(previous?.formerNames ?? [])]
      if (previous && previous.name !== name)
        formerNames.push({
          name: previous.name,
          lastSequence: previous.maskedRange?.lastSequence ?? eventCount,
        })
      draft.secretNames ??= {}
      draft.secretNames[id] = {
        name,
        publicName,
        isTemplate,
        setAtSequence: previous?.setAtSequence ?? eventCount,
        ...(formerNames.length > 0 && { formerNames }),
      }
    } else if (previous && !previous.maskedRange && draft.secretNames) {
      // Reveal and deletion keep the earlier events masked. Any other change withdraws the mask from them.
      const masksEarlierEvents = !character || (character.isRealNameKnown && !character.publicName)
      const afterSequence = masksEarlierEvents ? 0 : previous.setAtSequence
      if (afterSequence === eventCount) delete draft.secretNames[id]
      else draft.secretNames[id] = { ...previous, maskedRange: { afterSequence, lastSequence: eventCount } }
    }
  }
}
