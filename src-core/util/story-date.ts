// A story date is `YYYY-MM-DD`. It has no time zone, so it is computed and formatted in UTC.

const MS_PER_DAY = 86_400_000

/** Returns null if the result is after the year 9999. */
export function addDays(storyDate: string, dayCount: number): string | null {
  const timestamp = new Date(Date.parse(storyDate) + dayCount * MS_PER_DAY).toISOString()
  return timestamp.startsWith('+') ? null : timestamp.slice(0, 10)
}

export const formatStoryDate = (storyDate: string): string =>
  new Date(storyDate).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' })
