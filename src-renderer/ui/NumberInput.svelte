<!-- @component A number input for an unsubmitted form. The arrow keys increment and decrement it. -->
<script lang="ts">
  import { parseNumberInput } from '../lib/parse-number'

  interface Props {
    label: string
    value: number | null
    /** The `value` of an empty input. */
    emptyValue?: number | null
    min?: number
    isLabelHidden?: boolean
    placeholder?: string
    hint?: string
  }
  let {
    label,
    value = $bindable(),
    emptyValue = 0,
    min = -Infinity,
    isLabelHidden = false,
    placeholder,
    hint,
  }: Props = $props()

  let inputText: string | null = $state(null)
  const parseValue = (text: string): number | null => parseNumberInput(text) ?? emptyValue
  // Invalid text stays in the input after blur, so that it can be corrected.
  const displayedValue = $derived.by(() => {
    if (inputText !== null && Object.is(parseValue(inputText), value)) return inputText
    return Number.isNaN(value) ? '' : (value ?? '')
  })

  function handleArrowKey(event: KeyboardEvent): void {
    const delta = { ArrowUp: 1, ArrowDown: -1 }[event.key]
    if (!delta || event.altKey) return
    event.preventDefault()
    value = Math.max(min, (Number(value) || 0) + delta)
  }
</script>

<label class="field" title={hint}>
  <span class={{ 'visually-hidden': isLabelHidden }}>{label}</span>
  <input
    class="number"
    inputmode={min >= 0 ? 'numeric' : undefined}
    {placeholder}
    value={displayedValue}
    oninput={({ currentTarget }) => (value = parseValue((inputText = currentTarget.value)))}
    onfocus={({ currentTarget }) => currentTarget.select()}
    onblur={() => Number.isNaN(value) || (inputText = null)}
    onkeydown={handleArrowKey}
  />
</label>
