<!-- @component Asks whether an ambiguous total of the power dice was a backlash. -->
<script lang="ts">
  import { getBacklashRule } from '@core/games/esper/rules/power'
  import { sendCommandOrToast } from '../../../stores/commands.svelte'
  import { dialogs } from '../../../stores/dialogs.svelte'
  import Dialog from '../../../ui/Dialog.svelte'

  const { total, level }: { total: string; level: number } = $props()

  const ANSWERS = [
    { key: '1', label: 'Backlash', hasBacklash: true },
    { key: '2', label: 'No backlash', hasBacklash: false },
  ]
  const { minDiceCount, maxFace } = $derived(getBacklashRule(level))

  function sendAnswer(hasBacklash: boolean): void {
    void sendCommandOrToast('esper.rollPower', { dice: total, hasBacklash })
    dialogs.close()
  }

  function onkeydown(event: KeyboardEvent): void {
    const answer = ANSWERS.find(({ key }) => key === event.key)
    if (!answer || event.ctrlKey || event.metaKey) return
    event.preventDefault()
    sendAnswer(answer.hasBacklash)
  }
</script>

<Dialog title="Was that {total} a backlash?" width={380}>
  <!-- The group takes the focus, so that a second Enter chooses neither answer. -->
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
  <div class="stack" role="group" aria-label="Answers" tabindex="-1" data-initial-focus {onkeydown}>
    <p>It was, if at least {minDiceCount} dice show {maxFace} or less.</p>
    <div class="row">
      {#each ANSWERS as { key, label, hasBacklash } (key)}
        <button onclick={() => sendAnswer(hasBacklash)}><kbd>{key}</kbd> {label}</button>
      {/each}
    </div>
  </div>
</Dialog>

<style>
  [data-initial-focus] {
    outline: none;
  }
</style>
