<!-- @component Gives the fields inside it an edit scope, for a component that edits several records. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { setPendingEditScope } from './pending-edit-scope'

  const { id, name, children }: { id: string; name: string; children: Snippet } = $props()

  setPendingEditScope(() => ({ id, name }))
</script>

{@render children()}
