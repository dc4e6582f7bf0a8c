import { createDateGroup, createPlayedNightGroup, type NightGroup } from '@core/log/night-groups'
import type { LogSection } from '@core/log/sections'
import type { Campaign } from '@core/model/campaign'
import { getNightName, listPlayedNights } from '@core/queries/nights'

export interface SectionRow {
  nightGroup: NightGroup | null
  /** Null in the heading row of `nightGroup`. */
  section: LogSection | null
}

/** Lists the night groups, newest first, each followed by its encounters. An encounter can be in several nights. */
export function listSectionRows(
  campaign: Pick<Campaign, 'playedNights' | 'gameNights'>,
  sections: readonly LogSection[],
): SectionRow[] {
  const nights = listPlayedNights(campaign)
  const idsInNights = new Set(nights.flatMap(({ encounterIds }) => encounterIds))
  const sectionsById = new Map(sections.map((section) => [section.id, section]))
  const otherSections = sections.flatMap((section) =>
    section.id !== null && section.startedAt && !idsInNights.has(section.id)
      ? { ...section, startedAt: section.startedAt }
      : [],
  )
  const groups = [
    ...nights.map((night) => ({
      nightGroup: createPlayedNightGroup(night, getNightName(campaign, night)),
      startedAt: night.startedAt,
      members: night.encounterIds.flatMap((id) => sectionsById.get(id) ?? []),
    })),
    ...[...Map.groupBy(otherSections, ({ startedAt }) => new Date(startedAt).toDateString()).values()].map(
      (members) => {
        const startedAt = members[0]?.startedAt ?? ''
        return { nightGroup: createDateGroup(startedAt), startedAt, members }
      },
    ),
  ].sort((first, second) => Date.parse(first.startedAt) - Date.parse(second.startedAt))
  return [
    ...sections.filter(({ id }) => id === null).map((section) => ({ nightGroup: null, section })),
    ...groups
      .toReversed()
      .flatMap(({ nightGroup, members }) =>
        [null, ...members.toReversed()].map((section) => ({ nightGroup, section })),
      ),
  ]
}
