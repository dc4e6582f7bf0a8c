import { dialog } from 'electron'
import { writeFileAtomic } from '../platform/atomic-write'
import { describeFsError } from '../platform/fs-errors'
import type { LocalStateRepository } from '../settings/local-state'

const BUTTONS = ['Try again', 'Save as a text file…', 'Discard and quit']
const [RETRY_BUTTON_INDEX, DISCARD_BUTTON_INDEX] = [0, 2]

/** Run before exiting. Returns once all typed text is written to a file, or the GM has chosen to discard it. */
export async function saveTextBeforeExit(localStates: LocalStateRepository): Promise<void> {
  let detail = 'Neither the campaign’s folder nor Backlash’s own can be written to.'
  for (;;) {
    await localStates.flushWrites()
    const texts = localStates.listUnwrittenTexts()
    if (texts.length === 0) return
    const message = 'Some text that you typed is not saved.'
    const { response } = await dialog.showMessageBox({
      message,
      detail,
      buttons: BUTTONS,
      cancelId: RETRY_BUTTON_INDEX,
    })
    if (response === DISCARD_BUTTON_INDEX) return
    if (response === RETRY_BUTTON_INDEX) continue
    const { canceled, filePath } = await dialog.showSaveDialog({ defaultPath: 'Unsaved text.txt' })
    if (canceled) continue
    try {
      return await writeFileAtomic(filePath, texts.join('\n\n'))
    } catch (error) {
      detail = describeFsError(error)
    }
  }
}
