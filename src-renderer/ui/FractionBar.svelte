<!-- @component Shows `value` as a fraction of `max`. It has no accessible text, so the parent must show the numbers. -->
<script lang="ts">
  const {
    value,
    max,
    tone,
  }: { value: number; max: number; tone?: 'success' | 'warning' | 'danger' | 'power' | 'accent' } = $props()

  const fraction = $derived(Math.max(0, Math.min(1, value / max || 0)))
</script>

<span
  class={['bar', tone ?? (fraction > 0.5 ? 'success' : fraction > 0.25 ? 'warning' : 'danger')]}
  style:--fill="{fraction * 100}%"
></span>

<style>
  .bar {
    display: block;
    height: var(--bar, 5px);
    border-radius: 99px;
    background: linear-gradient(to right, var(--tone) var(--fill), var(--border) var(--fill));
  }
</style>
