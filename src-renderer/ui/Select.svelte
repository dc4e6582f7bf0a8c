<script lang="ts" generics="const Value">
  import { capitalizeWord } from '@core/util/text'

  interface Props {
    label: string
    value: Value
    /** `[value, label]` pairs. A plain string is both the value and, capitalized, the label. */
    options: readonly (readonly [Value, string] | (Value & string))[]
    onchange?: (value: Value) => unknown
    onkeydown?: (event: KeyboardEvent) => unknown
    isLabelHidden?: boolean
    /** True to take the focus when its dialog opens. */
    isInitiallyFocused?: boolean
    class?: string
  }
  let {
    label,
    value = $bindable(),
    options,
    onchange,
    onkeydown,
    isLabelHidden = false,
    isInitiallyFocused = false,
    class: classes,
  }: Props = $props()

  const labeledOptions = $derived(
    options.map((entry) => (typeof entry === 'string' ? ([entry, capitalizeWord(entry)] as const) : entry)),
  )
</script>

<label class={['field', classes]}>
  <span class={{ 'visually-hidden': isLabelHidden }}>{label}</span>
  <select
    aria-label={label}
    data-initial-focus={isInitiallyFocused || undefined}
    {onkeydown}
    bind:value={
      () => value, (selectedValue) => (onchange ? onchange(selectedValue) : (value = selectedValue))
    }
  >
    {#each labeledOptions as [option, text] (option)}<option value={option}>{text}</option>{/each}
  </select>
</label>
