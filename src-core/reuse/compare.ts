import type { ReusableRecord, ReuseSection } from '../engine/reuse-section'
import type { Campaign } from '../model/campaign'
import type { Id } from '../model/character'
import { formatFieldName, formatList } from '../util/text'
import { createItemKey, type ReuseItem } from './items'

/** A source record as the receiving campaign would store it. */
export interface ComparedRecord {
  item: ReuseItem
  sectionId: string
  sourceId: Id
  targetId: Id
  value: unknown
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const serializeSorted = (value: unknown): string =>
  JSON.stringify(value, (_key, member) =>
    isRecord(member)
      ? Object.fromEntries(
          Object.entries(member).sort(([firstKey], [secondKey]) => (firstKey < secondKey ? -1 : 1)),
        )
      : member,
  )

const MAX_QUOTED_LENGTH = 20

/** Returns undefined unless `value` is a boolean, a number or a short string. */
function formatScalar(value: unknown): string | undefined {
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  const isShortText = typeof value === 'string' && value !== '' && value.length <= MAX_QUOTED_LENGTH
  return typeof value === 'number' || isShortText ? `${value}` : undefined
}

/** Lists the fields that differ, with both values if they are short. The fields of `sheet` are listed singly. */
function listFieldDifferences(
  current: Record<string, unknown>,
  importedFields: Record<string, unknown>,
  ignoredFields: string[],
): string[] {
  return Object.keys({ ...current, ...importedFields }).flatMap((key) => {
    const [currentValue, incomingValue] = [current[key], importedFields[key]]
    if (ignoredFields.includes(key) || serializeSorted(currentValue) === serializeSorted(incomingValue))
      return []
    if (key === 'sheet' && isRecord(currentValue) && isRecord(incomingValue))
      return listFieldDifferences(currentValue, incomingValue, [])
    const [currentText, incomingText] = [formatScalar(currentValue), formatScalar(incomingValue)]
    const valuesText = currentText && incomingText ? ` (${currentText} here, ${incomingText} there)` : ''
    return formatFieldName(key) + valuesText
  })
}

/** Describes how the receiving campaign's `current` differs from `importedValue`, or returns undefined if it does not. */
function findDifference(
  current: unknown,
  importedValue: unknown,
  ignoredFields: string[] = [],
): string | undefined {
  if (serializeSorted(current) === serializeSorted(importedValue)) return undefined
  if (Array.isArray(current)) return 'The entries differ.'
  if (!isRecord(current) || !isRecord(importedValue))
    return `${formatScalar(current) ?? current} here, and ${formatScalar(importedValue) ?? importedValue} there.`
  const differences = listFieldDifferences(current, importedValue, ignoredFields)
  return differences.length > 0 ? `Differs in ${formatList(differences)}.` : undefined
}

/** Pairs records by the first of `fields`, and then the remaining ones by the next. No target is paired twice. */
function matchRecords(
  sources: ReusableRecord[],
  targets: ReusableRecord[],
  fields: ('id' | 'matchKey')[],
): Map<Id, ReusableRecord> {
  const matches = new Map<Id, ReusableRecord>()
  const unpairedTargets = new Set(targets)
  for (const field of fields) {
    const candidates = Map.groupBy(unpairedTargets, (target) => target[field])
    for (const source of sources) {
      const match = matches.has(source.id) ? undefined : candidates.get(source[field])?.shift()
      if (!match) continue
      matches.set(source.id, match)
      unpairedTargets.delete(match)
    }
  }
  return matches
}

const MAX_ID_PREFIX_LENGTH = 40

/** Returns `id` with a numeric suffix, and adds the result to `usedIds`. */
function reserveUnusedId(id: Id, usedIds: Set<Id>): Id {
  for (let suffix = 2; ; suffix++) {
    const candidate = `${id.slice(0, MAX_ID_PREFIX_LENGTH)}-${suffix}`
    if (usedIds.has(candidate)) continue
    usedIds.add(candidate)
    return candidate
  }
}

/** Compares each record of `source` with its version in `target`. A section refers only to sections before it. */
export function compareCampaigns(
  sections: readonly ReuseSection[],
  source: Campaign,
  target: Campaign | null,
): ComparedRecord[] {
  const targetIdsByKey = new Map<string, Id>()
  return sections.flatMap((section) => {
    const records = section.listRecords(source)
    const targets = target ? section.listRecords(target) : []
    const matches = matchRecords(
      records,
      targets,
      section.hasUniqueMatchKeys ? ['matchKey', 'id'] : ['id', 'matchKey'],
    )
    const targetIds = new Set(targets.map(({ id }) => id))
    const usedIds = new Set([...targetIds, ...records.map(({ id }) => id)])
    return records.map(({ id, name, group, value: sourceValue }): ComparedRecord => {
      const [key, match] = [createItemKey(section.id, id), matches.get(id)]
      const neededKeys = new Set<string>()
      const value =
        section.mapReferences?.(sourceValue, (sectionId, referencedId, options) => {
          if (!options?.isOptional) neededKeys.add(createItemKey(sectionId, referencedId))
          return targetIdsByKey.get(createItemKey(sectionId, referencedId)) ?? referencedId
        }) ?? sourceValue
      const difference = match && findDifference(match.value, value, section.ignoredFields)
      const status = !match ? 'new' : difference ? 'clash' : 'same'
      // A new record's id is taken if that target was paired by `matchKey` with another record.
      const targetId = match?.id ?? (targetIds.has(id) ? reserveUnusedId(id, usedIds) : id)
      targetIdsByKey.set(key, targetId)
      const item: ReuseItem = { key, name, group, neededKeys: [...neededKeys], status, difference }
      return { item, sectionId: section.id, sourceId: id, targetId, value }
    })
  })
}
