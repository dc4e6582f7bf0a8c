import type { UndoRedoResponse } from '@core/ipc/campaign'
import { throwUserError } from '@core/util/errors'
import type { JournalLine } from '../storage/files/format'
import type { MainServices } from './services'

/** A step with more patches, such as a large import, is undone and redone as a task. */
const MAX_SYNCHRONOUS_PATCH_COUNT = 2000

const toResponse = ({ label, screen }: JournalLine): UndoRedoResponse => ({ label, screen })

/** Undoes or redoes one step. Returns null if the GM cancels. */
export async function undoOrRedoStep(
  { session, longTaskRunner }: Pick<MainServices, 'session' | 'longTaskRunner'>,
  direction: 'undo' | 'redo',
): Promise<UndoRedoResponse | null> {
  session.assertStepsNotBlocked()
  const { store } = session
  const lineFields = store.buildUndoRedoLineFields(direction)
  if (lineFields.patches.length <= MAX_SYNCHRONOUS_PATCH_COUNT)
    return toResponse(session.writeStep(() => store[direction]()))
  const { last: lastPosition } = store.undoHistory
  const [label, participle] = direction === 'undo' ? ['Undoing', 'undone'] : ['Redoing', 'redone']
  return session.runExclusive(() => {
    if (session.currentStore !== store || store.undoHistory.last !== lastPosition)
      throwUserError(`The campaign changed while another task ran, so nothing was ${participle}.`)
    session.blockSteps(`A large step is being ${participle}.`)
    return longTaskRunner.run(`${label}: ${lineFields.label}`, async (onProgress) =>
      toResponse(await session.writeLargeStep(lineFields, onProgress)),
    )
  })
}
