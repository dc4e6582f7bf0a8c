<script lang="ts">
  import type { Component } from 'svelte'
  import type { HTMLButtonAttributes } from 'svelte/elements'

  interface Props extends HTMLButtonAttributes {
    label: string
    icon: Component
    small?: boolean
  }
  const { label, icon: Icon, small = false, ...rest }: Props = $props()
</script>

<button type="button" class={['ghost icon', { small }]} aria-label={label} title={label} {...rest}>
  <Icon />
</button>
