<script lang="ts">
  import { getFileName } from '@core/notes/paths'
  import Dialog from '../../ui/Dialog.svelte'
  import ShowButton from '../show/ShowButton.svelte'

  const { path, url }: { path: string; url: string } = $props()
</script>

<Dialog title={getFileName(path)} width={900}>
  <img src={url} alt={getFileName(path)} />
  <div class="row"><ShowButton subject={{ kind: 'image', path }} /></div>
</Dialog>

<style>
  img {
    max-width: 100%;
    max-height: 70vh;
    object-fit: contain;
  }
</style>
