import type { CharacterRef, LogEvent } from '../model/event'
import type { LogContext } from '../model/event-kind'
import {
  isNameMaskedAt,
  listNameReplacements,
  maskSecretNames,
  type NameReplacement,
} from '../queries/secret-names'
import { capitalizeWord } from '../util/text'
import { findEncounterRecord } from './sections'

export const isCharacterRef = (value: unknown): value is CharacterRef =>
  typeof value === 'object' && value !== null && 'id' in value && 'isPc' in value && 'hidden' in value

/** Replaces `name` with the public name in every `CharacterRef` in `value`. Returns `value` itself if none has one. */
export function maskCharacterRefs<T>(
  value: T,
  findPublicName = (characterRef: CharacterRef): string | undefined => characterRef.publicName,
): T {
  if (typeof value !== 'object' || value === null) return value
  if (isCharacterRef(value)) {
    const publicName = findPublicName(value)
    return publicName === undefined ? value : { ...value, name: publicName, publicName }
  }
  let copy: T | undefined
  for (const key in value) {
    const maskedChild = maskCharacterRefs(value[key], findPublicName)
    if (maskedChild !== value[key])
      (copy ??= (Array.isArray(value) ? [...value] : { ...value }) as T)[key] = maskedChild
  }
  return copy ?? value
}

export interface MaskedEvent<Context extends LogContext> {
  event: LogEvent
  /** Has the event's corrected changes masked too. */
  campaign: Context
  /** Capitalizes a public name such as `the stranger` wherever it starts a sentence of `text`. */
  capitalizeNames: (text: string) => string
  /** Finds the secret names that were typed in `text`. The names in `event`'s refs are kept. */
  listReplacements: (text: string) => NameReplacement[]
}

/** Returns the public name of an NPC, or of a template's copy, that got it after `event` was recorded. */
function findLaterPublicName(
  { id, name, isPc }: CharacterRef,
  { sequence, encounterId }: LogEvent,
  campaign: LogContext,
): string | undefined {
  const { secretNames } = campaign
  if (!secretNames || isPc) return undefined
  const secretName = secretNames[id]
  if (secretName) return isNameMaskedAt(secretName, sequence) ? secretName.publicName : undefined
  // A copy in a running encounter owns its sheet, and one in `publicLabels` has been revealed.
  const encounter = campaign.completedEncounters[encounterId ?? '']
  if (!encounter || encounter.publicLabels?.[id] || id in campaign.characters) return undefined
  const maskedLabel = maskSecretNames(campaign, name, sequence)
  return maskedLabel === name ? undefined : maskedLabel
}

/**
 * Gives `event` the names that players read: those that it was recorded with, or a public name that was set later. A
 * disguise (`isRealNameKnown`) applies only from its own encounter on, since an earlier one would identify its wearer.
 */
export function maskEventNames<Context extends LogContext>(
  event: LogEvent,
  campaign: Context,
): MaskedEvent<Context> {
  const publicLabels = findEncounterRecord(campaign, event.encounterId)?.publicLabels
  const usedNames: string[] = []
  const keptNames = new Set<string>()
  function findPublicName(characterRef: CharacterRef): string | undefined {
    const { id, publicName } = characterRef
    const { label, endSequence = Infinity } = publicLabels?.[id] ?? {}
    const name =
      publicName ??
      (event.sequence < endSequence + 1 ? label : undefined) ??
      findLaterPublicName(characterRef, event, campaign)
    keptNames.add(name ?? characterRef.name)
    if (name !== undefined && !usedNames.includes(name)) usedNames.push(name)
    return name
  }
  const eventOverride = campaign.eventOverrides[event.id]
  const maskedOverride = maskCharacterRefs(eventOverride, findPublicName)
  return {
    event: maskCharacterRefs(event, findPublicName),
    campaign:
      maskedOverride === eventOverride
        ? campaign
        : { ...campaign, eventOverrides: { ...campaign.eventOverrides, [event.id]: maskedOverride } },
    listReplacements: (text) => listNameReplacements(campaign, text, event.sequence, [...keptNames]),
    capitalizeNames: (text) =>
      usedNames.length === 0
        ? text
        : text
            .split(/(?<=[.!?] )/)
            .map((sentence) =>
              usedNames.some((name) => sentence.startsWith(name)) ? capitalizeWord(sentence) : sentence,
            )
            .join(''),
  }
}
