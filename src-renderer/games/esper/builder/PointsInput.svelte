<!-- @component An amount in points and in its own unit, such as yards. Typing either one sets the other. -->
<script lang="ts">
  import { parseNumberInput } from '../../../lib/parse-number'

  interface Props {
    label: string
    points: number
    unit: { name: string; symbol: string }
    convertToUnits: (points: number) => number
    /** Returns the fewest points that buy `units`. */
    convertToPoints: (units: number) => number
  }
  let { label, points = $bindable(), unit, convertToUnits, convertToPoints }: Props = $props()

  type FieldName = 'points' | 'units'
  /** Shown instead of the rounded amount until blur, and after it if invalid. */
  let typedInput: { field: FieldName; text: string; points: number } | null = $state.raw(null)

  function getText(field: FieldName): string | number {
    if (typedInput?.field === field && Object.is(typedInput.points, points)) return typedInput.text
    if (!Number.isInteger(points) || points < 0) return ''
    return field === 'points' ? points : convertToUnits(points)
  }

  function setText(field: FieldName, text: string): void {
    const value = parseNumberInput(text) ?? 0
    points = field === 'points' || !(value >= 0) ? value : convertToPoints(value)
    typedInput = { field, text, points }
  }

  function handleArrowKey(event: KeyboardEvent): void {
    const delta = { ArrowUp: 1, ArrowDown: -1 }[event.key]
    if (!delta || event.altKey) return
    event.preventDefault()
    points = Math.max(0, (points || 0) + delta)
  }
</script>

{#snippet renderInput(field: FieldName, accessibleName: string)}
  <input
    class={['number', field]}
    inputmode="numeric"
    aria-label={accessibleName}
    value={getText(field)}
    oninput={({ currentTarget }) => setText(field, currentTarget.value)}
    onfocus={({ currentTarget }) => currentTarget.select()}
    onblur={() => Number.isInteger(points) && points >= 0 && (typedInput = null)}
    onkeydown={handleArrowKey}
  />
{/snippet}

<div class="field">
  <span>{label}</span>
  <div class="row tight numeric">
    {@render renderInput('points', label)}<span class="muted small">pt =</span>
    {@render renderInput('units', `${label} in ${unit.name}`)}<span class="muted small">{unit.symbol}</span>
  </div>
</div>

<style>
  input.number.number {
    width: 3em;
    padding-inline: 2px;
  }

  input.number.points {
    width: 2.4em;
  }
</style>
