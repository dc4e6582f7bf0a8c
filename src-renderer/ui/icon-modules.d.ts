/** A Lucide icon, which scripts/svelte-plugins.ts compiles. */
declare module 'virtual:icon/*' {
  import type { Component } from 'svelte'

  const icon: Component<{ class?: string; 'aria-label'?: string }>
  export default icon
}
