import type { Preferences } from './settings'

type RecentCampaign = Preferences['recent'][number]

/** The name of `entry`, followed by its directory if another of `entries` has the same name. */
export const formatRecentLabel = (entry: RecentCampaign, entries: readonly RecentCampaign[]): string =>
  entries.some(({ name, folder: directory }) => name === entry.name && directory !== entry.folder)
    ? `${entry.name} (${entry.folder})`
    : entry.name
