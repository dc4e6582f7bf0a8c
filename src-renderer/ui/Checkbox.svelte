<script lang="ts">
  interface Props {
    label: string
    checked: boolean
    hint?: string
    /** Makes the checkbox controlled: it then changes only when `checked` does. */
    onchange?: (checked: boolean) => unknown
  }
  let { label, checked = $bindable(), hint, onchange }: Props = $props()

  async function handleChange({
    currentTarget: checkbox,
  }: {
    currentTarget: HTMLInputElement
  }): Promise<void> {
    if (onchange) await onchange(checkbox.checked)
    else checked = checkbox.checked
    checkbox.checked = checked
  }
</script>

<label class="check" title={hint}><input type="checkbox" {checked} onchange={handleChange} />{label}</label>
