<script lang="ts">
  import { CircleAlert } from './icons'

  const { message }: { message: string | null } = $props()
</script>

{#if message}
  <p class="row align-top tight small danger" role="alert"><CircleAlert /> <span>{message}</span></p>
{/if}
