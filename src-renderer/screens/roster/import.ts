import type { ImportPreview } from '@core/ipc/roster'
import { assertDropSize } from '@core/spreadsheet/limits'
import { catchUserError, type Result } from '@core/util/errors'
import { invokeMain } from '../../lib/ipc-client'
import { unwrapOrToast } from '../../stores/commands.svelte'
import { dialogs } from '../../stores/dialogs.svelte'
import ImportDialog from './ImportDialog.svelte'

async function openImportDialog(pendingPreview: Promise<Result<ImportPreview | null>>): Promise<void> {
  const preview = await unwrapOrToast(pendingPreview)
  if (preview) dialogs.open(ImportDialog, { initialPreview: preview })
}

export const importChosenFile = (): Promise<void> => openImportDialog(invokeMain('roster.choose', {}))

export const importPastedText = (text: string): Promise<void> =>
  openImportDialog(invokeMain('roster.paste', { text }))

/** Sends the file's bytes to the main process, never its path. */
export async function importDroppedFile(file: File): Promise<void> {
  const sizeCheck = catchUserError(() => assertDropSize(file.name, file.size))
  if (!sizeCheck.ok) return openImportDialog(Promise.resolve(sizeCheck))
  const bytes = await file.bytes().catch(() => null)
  if (!bytes)
    return openImportDialog(
      Promise.resolve({ ok: false, message: `${file.name} is not a file that can be read.`, field: null }),
    )
  return openImportDialog(invokeMain('roster.drop', { name: file.name, base64: bytes.toBase64() }))
}
