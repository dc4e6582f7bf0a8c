<!-- @component Puts `subject` on the player screen. For a note, a selected passage takes its place. -->
<script lang="ts">
  import type { ShowSubject } from '@core/ipc/players'
  import { formatShortcut } from '../../stores/shortcuts.svelte'
  import { MonitorUp } from '../../ui/icons'
  import { findSelectedPassage, showToPlayers } from './show-target'

  interface Props {
    subject: ShowSubject
    /** False if the Show shortcut must not press this button. */
    hasShortcut?: boolean
  }
  const { subject, hasShortcut = true }: Props = $props()

  const DESCRIPTIONS = {
    portrait: 'this portrait',
    image: 'this image',
    note: 'this whole note',
    entry: 'this handout',
  }
  const description = $derived(DESCRIPTIONS[subject.kind])
</script>

<!-- Cancelling `mousedown` keeps the selection. -->
<button
  class="ghost small"
  title="Show players {description}{hasShortcut ? ` (${formatShortcut('players.show')})` : ''}"
  data-show-description={hasShortcut ? description : undefined}
  onmousedown={(event) => event.preventDefault()}
  onclick={() => showToPlayers((subject.kind === 'note' && findSelectedPassage()) || subject)}
>
  <MonitorUp /> Show
</button>
