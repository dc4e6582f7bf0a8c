import type { SharedEventData } from '@core/log/event-schemas'
import type { LogEvent } from '@core/model/event'
import type { NoteLink } from '@core/notes/links'
import { getNoteTitle } from '@core/notes/paths'
import type { LinkTarget } from '@core/notes/resolver'
import type { RollableTable, TableRoll } from '@core/notes/table-roll'
import { invokeMain } from '../../lib/ipc-client'
import { campaignState } from '../../stores/campaign.svelte'
import { sendCommandOrToast, unwrapOrToast } from '../../stores/commands.svelte'
import { dialogs } from '../../stores/dialogs.svelte'
import { getGameView } from '../../stores/game-view'
import { notebook, noteSelection, showNote } from '../../stores/notebook.svelte'
import { navigateTo } from '../../stores/preferences.svelte'
import { showInPrep } from '../../stores/prep-selection.svelte'
import { showCharacter } from '../../stores/roster-selection.svelte'
import { toasts } from '../../stores/toasts.svelte'
import { projectGmEntry } from '../log/project-entry'
import type { NoteHost } from '../note/note-host'
import { showToPlayers } from '../show/show-target'
import CreateTargetDialog from './CreateTargetDialog.svelte'
import ImageDialog from './ImageDialog.svelte'

const getImageUrl = (path: string): string =>
  `backlash://app/note-images/${path.split('/').map(encodeURIComponent).join('/')}`

const findRecentEvent = (eventId: string | undefined): LogEvent | undefined =>
  campaignState.recentEvents.find(({ id }) => id === eventId)

async function readNote(path: string): Promise<string | null> {
  // Subscribes the calling effect to this note's changes.
  void notebook.versions.get(path)
  const result = await invokeMain('notes.read', { path })
  return result.ok ? result.value.text : null
}

function openTarget(target: LinkTarget, subpath: string): void {
  if (target.kind === 'note') return showNote(target.path, { location: subpath ? { subpath } : null })
  if (target.kind === 'image')
    return dialogs.open(ImageDialog, { path: target.path, url: getImageUrl(target.path) })
  if (!('id' in target)) return toasts.show({ text: `Backlash cannot show ${target.path}.` })
  dialogs.close()
  if (target.kind === 'character') showCharacter(target.id)
  else if (target.kind === 'plan') showInPrep(target.id)
  else getGameView().effectLinks?.showEffect(target.id)
}

/** Reads every table that `rootTable` can lead to, since the command that rolls them cannot read notes. */
async function loadLinkedTables(
  rootTable: RollableTable,
): Promise<{ sourcePath: string; link: NoteLink; table: RollableTable }[]> {
  const { findLinkedTable } = await import('@core/notes/tables')
  const linkedTables = []
  const visitedKeys = new Set<string>()
  const queue = [rootTable]
  for (const { path: sourcePath, rows } of queue)
    for (const link of rows.flatMap(({ links }) => links)) {
      const key = JSON.stringify([sourcePath, link.path, link.subpath])
      const target = !visitedKeys.has(key) && notebook.resolver.resolveLink(link, sourcePath)
      visitedKeys.add(key)
      if (!target || target.kind !== 'note') continue
      const table = findLinkedTable(target.path, (await readNote(target.path)) ?? '', link.subpath)
      if (!table) continue
      linkedTables.push({ sourcePath, link, table })
      queue.push(table)
    }
  return linkedTables
}

async function rollTable(table: RollableTable): Promise<TableRoll[] | null> {
  const response = await sendCommandOrToast('log.rollTable', {
    table,
    linkedTables: await loadLinkedTables(table),
  })
  const data = findRecentEvent(response?.createdIds[0])?.data as SharedEventData['table'] | undefined
  return data?.rolls ?? null
}

async function rollDice(formula: string, sourcePath: string): Promise<void> {
  const response = await sendCommandOrToast('log.roll', {
    formula,
    label: getNoteTitle(sourcePath),
    isSecret: true,
  })
  const event = findRecentEvent(response?.createdIds[0])
  if (event) toasts.show({ text: projectGmEntry(event).text })
}

/** Connects note views and editors to the open campaign. */
export const notebookHost: NoteHost = {
  get resolver() {
    return notebook.resolver
  },
  readNote,
  writeNote(path, text) {
    const baseVersion = notebook.versions.get(path) ?? ''
    void unwrapOrToast(
      invokeMain('notes.write', { campaignId: campaignState.campaign.id, path, text, baseVersion }),
    )
  },
  getImageUrl,
  openTarget,
  createTarget: (link, sourcePath) => dialogs.open(CreateTargetDialog, { path: link.path, sourcePath }),
  openUrl: (url) =>
    void unwrapOrToast(invokeMain('notes.copyUrl', { url })).then(() =>
      toasts.show({ text: `Copied ${url}` }),
    ),
  rollDice,
  rollTable,
  async saveImage(file) {
    const base64 = (await file.bytes()).toBase64()
    return (await unwrapOrToast(invokeMain('notes.addImage', { name: file.name, base64 }))) ?? null
  },
  showImage: (path) => void showToPlayers({ kind: 'image', path }),
  openTag(tag) {
    dialogs.close()
    navigateTo('notes')
    noteSelection.query = `#${tag}`
  },
}
