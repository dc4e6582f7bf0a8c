import type { CopiedText, CopySubject } from '@core/ipc/post'
import type { Id } from '@core/model/character'
import type { LogEvent } from '@core/model/event'
import type { Result } from '@core/util/errors'
import { invokeMain } from '../../lib/ipc-client'
import type { UiAction } from '../../stores/actions'
import { unwrapOrToast } from '../../stores/commands.svelte'
import { dialogs } from '../../stores/dialogs.svelte'
import { navigateTo } from '../../stores/preferences.svelte'
import { selection } from '../../stores/selection.svelte'
import { beginWait, canBeginWait, listWaitingRows } from './waiting'

/** Shows what `request` has copied. */
async function showCopiedText(source: CopySubject, request: Promise<Result<CopiedText>>): Promise<void> {
  const [initialText, { default: CopiedTextDialog }] = await Promise.all([
    unwrapOrToast(request),
    import('./CopiedTextDialog.svelte'),
  ])
  if (initialText) dialogs.open(CopiedTextDialog, { initialSource: source, initialText })
}

export const copySubjectText = (source: CopySubject): Promise<void> =>
  showCopiedText(source, invokeMain('post.copy', { source }))

export const copyPrivateEntry = (eventRef: { encounterId: Id | null; eventId: Id }): Promise<void> =>
  copySubjectText({ kind: 'entry', ...eventRef })

export const copyStatBlock = (characterId: Id): Promise<void> =>
  copySubjectText({ kind: 'statBlock', characterId, audience: 'players' })

export async function openPrivateEntryDialog(event?: LogEvent): Promise<void> {
  dialogs.open((await import('./PrivateEntryDialog.svelte')).default, { event })
}

export const listPostActions = (): UiAction[] => [
  {
    id: 'post.copyNext',
    name: 'Copy next post',
    run: () => showCopiedText({ kind: 'post' }, invokeMain('post.copyNext', {})),
  },
  { id: 'post.copyLast', name: 'Show the last post', run: () => copySubjectText({ kind: 'post' }) },
  {
    id: 'post.copyStatBlock',
    name: 'Copy the stat block',
    isEnabled: () => selection.activeId,
    run: () => copyStatBlock(selection.activeId ?? ''),
  },
  { id: 'log.narratePrivately', name: 'Write to one player', run: () => openPrivateEntryDialog() },
  {
    id: 'wait.begin',
    name: 'Wait for the player',
    isEnabled: canBeginWait,
    run: () => (navigateTo('board'), beginWait()),
  },
  ...listWaitingRows().map(({ key, title, beginAnswer }) => ({
    id: `wait.resume:${key}`,
    name: `Answer ${title}`,
    run: () => (navigateTo('board'), beginAnswer()),
  })),
]
