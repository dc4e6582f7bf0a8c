<!-- @component A segmented control: a single choice among a few buttons. -->
<script lang="ts" generics="const Value">
  import { capitalizeWord } from '@core/util/text'

  interface Props {
    label: string
    value: Value
    /** `[value, label]` pairs. A plain string is both the value and, capitalized, the label. */
    options: readonly (readonly [Value, string] | (Value & string))[]
    onchange?: (value: Value) => unknown
    isLabelHidden?: boolean
  }
  let { label, value = $bindable(), options, onchange, isLabelHidden = false }: Props = $props()
</script>

<div class="field" role="group" aria-label={label}>
  {#if !isLabelHidden}<span>{label}</span>{/if}
  <div class="segments">
    {#each options as entry, index (index)}
      {const [option, text] = $derived(typeof entry === 'string' ? [entry, capitalizeWord(entry)] : entry)}
      <button
        type="button"
        aria-pressed={option === value}
        onclick={() => (onchange ? onchange(option) : (value = option))}
      >
        {text}
      </button>
    {/each}
  </div>
</div>

<style>
  .segments {
    display: flex;
  }

  button {
    padding: 0 9px;
    font-size: 12.5px;

    &:not(:first-child) {
      margin-left: -1px;
      border-start-start-radius: 0;
      border-end-start-radius: 0;
    }

    &:not(:last-child) {
      border-start-end-radius: 0;
      border-end-end-radius: 0;
    }

    &[aria-pressed='true'],
    &:focus-visible {
      z-index: 1;
    }
  }
</style>
