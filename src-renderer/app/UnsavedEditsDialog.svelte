<!-- @component Lists the edits that failed to save, including those whose field is unmounted. -->
<script lang="ts">
  import { pendingEdits } from '../stores/pending-edits.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import ErrorMessage from '../ui/ErrorMessage.svelte'
</script>

<Dialog title="Unsaved edits" width={620}>
  {#each pendingEdits.listFailedEdits() as [key, { label, text, error, retryCommand }] (key)}
    <section class="stack tight" aria-label={label}>
      <label class="field">
        <span>{label}</span><textarea readonly dir="auto" value={text}></textarea>
      </label>
      <ErrorMessage message={error} />
      <div class="row">
        <span class="grow muted small">
          {retryCommand
            ? 'It will be saved as soon as it can be.'
            : 'It is kept in its field until you correct it.'}
        </span>
        <button onclick={() => pendingEdits.discardEdit(key)}>Discard</button>
      </div>
    </section>
  {:else}
    <p class="muted">Everything that you typed is saved.</p>
  {/each}
</Dialog>

<style>
  textarea {
    max-height: 160px;
  }
</style>
