import { throwUserError, UserError } from '@core/util/errors'

const DISK_FULL_MESSAGE = 'The disk is full'
const READ_ONLY_MESSAGE = 'The folder is read-only'
const FILE_IN_USE_MESSAGE = 'The file is open in another program'

const MESSAGES_BY_CODE: Record<string, string> = {
  ENOSPC: DISK_FULL_MESSAGE,
  EDQUOT: DISK_FULL_MESSAGE,
  EFBIG: DISK_FULL_MESSAGE,
  EROFS: READ_ONLY_MESSAGE,
  EACCES: READ_ONLY_MESSAGE,
  EPERM: READ_ONLY_MESSAGE,
  EBUSY: FILE_IN_USE_MESSAGE,
  ENOENT: 'The folder, or a file in it, has gone',
}

/** Formats the cause of a file system error as a sentence for the GM. */
export function describeFsError(error: unknown): string {
  const { code = '', message, syscall } = error as NodeJS.ErrnoException
  // The source of a rename was just created in the same directory, so the directory is writable.
  if (syscall === 'rename' && (code === 'EPERM' || code === 'EACCES'))
    return `${FILE_IN_USE_MESSAGE}, or is read-only.`
  return `${MESSAGES_BY_CODE[code] ?? message.replace(/\.$/, '')}.`
}

/** Converts a rejection of `operation` to a `UserError` whose message starts with `messagePrefix`. */
export const wrapFsError = <T>(messagePrefix: string, operation: Promise<T>): Promise<T> =>
  operation.catch((error) =>
    error instanceof UserError
      ? Promise.reject(error)
      : throwUserError(`${messagePrefix} ${describeFsError(error)}`),
  )
