const RETAINED_LATEST_COUNT = 10
const RETAINED_DAY_COUNT = 30
const NIGHT_END_HOUR = 6

/**
 * Selects the backups to delete from `backups`, which is in reverse order of creation. Retains the latest 10, and
 * the last of each of the 30 most recent local days. Size is not a criterion.
 */
export function selectExpiredBackups<T extends { createdAt: string }>(backups: readonly T[]): T[] {
  let dayCount = 0
  let newerBackup = { day: '', isNight: false }
  return backups.filter(({ createdAt }, index) => {
    const time = new Date(createdAt)
    const current = { day: time.toDateString(), isNight: time.getHours() < NIGHT_END_HOUR }
    // Only neighbours are compared, so a clock that was set back cannot merge two days.
    const isLastOfDay = current.day !== newerBackup.day
    // Otherwise the next evening's backup would evict the end of a session that ran past midnight.
    const isLastOfNight = current.isNight && !newerBackup.isNight
    if (isLastOfDay) dayCount++
    newerBackup = current
    return (
      index >= RETAINED_LATEST_COUNT && !((isLastOfDay || isLastOfNight) && dayCount <= RETAINED_DAY_COUNT)
    )
  })
}
