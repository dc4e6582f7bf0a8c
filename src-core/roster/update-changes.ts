import type { GameEngine } from '../engine/game-engine'
import type { Campaign } from '../model/campaign'
import type { Character } from '../model/character'
import { capitalizeWord } from '../util/text'
import { listRosterFields } from './fields'

/** One field that an update changes. For notes, `before` and `after` hold only the removed and added lines. */
export interface FieldChange {
  /** The character's name and the field's label, for display. */
  character: string
  field: string
  before: string
  after: string
}

/** Labels of the fields that only a JSON export has. */
const JSON_FIELD_LABELS: Record<string, string> = {
  attacks: 'Saved attacks',
  rangeChart: 'Range chart',
  rollMode: 'Who rolls',
  isAbsent: 'Away',
}

function formatJsonField(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (typeof value !== 'object' || value === null) return `${value ?? ''}`
  return Object.values(value)
    .map((item) => item?.name ?? item)
    .join('; ')
}

function subtractLines(text: string, otherText: string): string {
  const otherLines = new Set(otherText.split('\n'))
  return text
    .split('\n')
    .filter((line) => !otherLines.has(line))
    .join('\n')
}

function flattenCharacter({ sheet, tracks, ...profile }: Character): Record<string, unknown> {
  const trackEntries = Object.entries(tracks).map(([track, value]) => [`track:${track}`, value])
  return { ...profile, ...(sheet as object), ...Object.fromEntries(trackEntries) }
}

/** Lists every difference between the characters of `previousState` and the same characters in `nextState`. */
export function listFieldChanges(
  engine: GameEngine,
  previousState: Campaign,
  nextState: Campaign,
): FieldChange[] {
  const fields = new Map(listRosterFields(engine).map((field) => [field.key, field]))
  return Object.values(previousState.characters).flatMap((current) => {
    const updated = nextState.characters[current.id]
    if (!updated || updated === current) return []
    const [oldValues, newValues] = [flattenCharacter(current), flattenCharacter(updated)]
    const character = current.faction ? `${current.name} (${current.faction})` : current.name
    return Object.keys({ ...oldValues, ...newValues }).flatMap((key) => {
      const values = [oldValues[key], newValues[key]]
      // An id changes together with the name that the preview shows.
      if (
        key.endsWith('Id') ||
        values[0] === values[1] ||
        JSON.stringify(values[0]) === JSON.stringify(values[1])
      )
        return []
      const field = fields.get(key)
      const [, track, otherId = ''] = key.split(':')
      const [oldText = '', newText = ''] = values.map((value) => {
        if (key === 'portrait') return value ? 'an image' : ''
        return field ? `${field.formatValue(value)}` : formatJsonField(value ?? (track ? 0 : ''))
      })
      const label = [
        field?.label ?? JSON_FIELD_LABELS[key] ?? capitalizeWord(track ?? key),
        previousState.characters[otherId]?.name,
      ]
      const change = { character, field: label.filter(Boolean).join(': '), before: oldText, after: newText }
      if (oldText === newText) return { ...change, after: `${newText} (modified)` }
      const [removedLines, addedLines] = [subtractLines(oldText, newText), subtractLines(newText, oldText)]
      return field?.kind === 'notes' && (removedLines || addedLines)
        ? { ...change, before: removedLines, after: addedLines }
        : change
    })
  })
}
