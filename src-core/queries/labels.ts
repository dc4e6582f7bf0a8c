import type { Id } from '../model/character'
import type { Encounter } from '../model/encounter'
import { normalizeForSearch } from '../util/text'

export type LabelState = Pick<Encounter, 'labels' | 'formerLabels' | 'provisionalNames'>

/** 1 is A, 26 is Z and 27 is AA. */
const formatLetters = (ordinal: number): string =>
  ordinal === 0
    ? ''
    : formatLetters(Math.floor((ordinal - 1) / 26)) + String.fromCharCode(65 + ((ordinal - 1) % 26))

/** Generates `count` labels for `name` that are not in `usedLabels`. A suffix is added only where names collide. */
export function generateLabels(
  usedLabels: readonly string[],
  name: string,
  count: number,
  formatSuffix: (ordinal: number) => string,
): string[] {
  const usedKeys = new Set(usedLabels.map(normalizeForSearch))
  const isUsed = (ordinal: number): boolean =>
    usedKeys.has(normalizeForSearch(`${name} ${formatSuffix(ordinal)}`))
  const isNameUsed = usedKeys.has(normalizeForSearch(name))
  if (count === 1 && !isNameUsed && !isUsed(1)) return [name]
  const labels: string[] = []
  for (let ordinal = isNameUsed ? 2 : 1; labels.length < count; ordinal++)
    if (!isUsed(ordinal)) labels.push(`${name} ${formatSuffix(ordinal)}`)
  return labels
}

/** Labels combatants that players have never seen. They get letters, which use up no number. */
export function assignProvisionalLabels(state: LabelState, ids: readonly Id[], name: string): void {
  const usedLabels = [...Object.values(state.labels), ...state.formerLabels]
  const labels = generateLabels(usedLabels, name, ids.length, formatLetters)
  for (const [index, id] of ids.entries()) {
    state.labels[id] = labels[index] ?? name
    state.provisionalNames[id] = name
  }
}

/** Labels combatants that players see, with numbers that count only those whom they have seen. */
function assignPublicLabels(state: LabelState, ids: readonly Id[], name: string): void {
  for (const id of ids) delete state.provisionalNames[id]
  const otherLabelEntries = Object.entries(state.labels).filter(([id]) => !ids.includes(id))
  const publicLabels = otherLabelEntries.flatMap(([id, label]) => (id in state.provisionalNames ? [] : label))
  const labels = generateLabels([...publicLabels, ...state.formerLabels], name, ids.length, String)
  for (const [index, id] of ids.entries()) state.labels[id] = labels[index] ?? name
  const assignedKeys = new Set(labels.map(normalizeForSearch))
  for (const [id, label] of otherLabelEntries)
    if (assignedKeys.has(normalizeForSearch(label)))
      assignProvisionalLabels(state, [id], state.provisionalNames[id] ?? label)
}

/** Gives public labels to those of `ids` that players now see for the first time. */
export function assignLabelsOnFirstReveal(state: LabelState, ids: readonly Id[]): void {
  for (const [name, sameNameIds] of Map.groupBy(ids, (id) => state.provisionalNames[id]))
    if (name !== undefined) assignPublicLabels(state, sameNameIds, name)
}

export function renameCombatant(state: LabelState, id: Id, name: string): void {
  const oldLabel = state.labels[id]
  delete state.labels[id]
  if (id in state.provisionalNames) return assignProvisionalLabels(state, [id], name)
  assignPublicLabels(state, [id], name)
  if (oldLabel !== undefined && normalizeForSearch(oldLabel) !== normalizeForSearch(state.labels[id] ?? name))
    state.formerLabels.push(oldLabel)
}

/** Names each copy's sheet by its label, where that differs from `previous`, the encounter before the command. */
export function renameInstances({ instances, labels }: Encounter, previous: Encounter | undefined): void {
  for (const [id, label] of Object.entries(labels)) {
    const instance = label !== previous?.labels[id] && instances[id]
    if (instance) instance.name = label
  }
}
