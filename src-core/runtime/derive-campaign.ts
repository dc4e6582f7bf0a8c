import { listReuseSections } from '../commands/reuse-commands'
import type { CommandEnvironment } from '../engine/command-context'
import type { Campaign } from '../model/campaign'
import { applyCampaignPatches } from '../model/patches'
import { compareCampaigns } from '../reuse/compare'
import { createItemKey } from '../reuse/items'
import { createCampaign } from './create-campaign'
import { gameEngines } from './engine-registry'
import { executeCommand } from './execute-command'

/**
 * Creates a campaign with the game's defaults, the records `sourceKeys` of `source` over them, and an empty log.
 * Also returns the keys that those records have in it.
 */
export function deriveCampaign(
  name: string,
  source: Campaign,
  sourceKeys: ReadonlySet<string>,
  environment: CommandEnvironment,
): { campaign: Campaign; keys: string[] } {
  const emptyCampaign = createCampaign(name, source.game, environment)
  const sections = listReuseSections(gameEngines[source.game])
  // A section that is taken whole replaces the defaults, so its names cannot collide and it keeps its ids.
  const wholeSections = sections.filter((section) =>
    section.listRecords(source).every(({ id }) => sourceKeys.has(createItemKey(section.id, id))),
  )
  const comparedSections = sections.map((section) =>
    wholeSections.includes(section) ? { ...section, hasUniqueMatchKeys: false } : section,
  )
  const records = compareCampaigns(comparedSections, source, emptyCampaign).filter(({ item }) =>
    sourceKeys.has(item.key),
  )
  const keys = new Set(records.map(({ sectionId, targetId }) => createItemKey(sectionId, targetId)))
  // Leaves out the defaults that the source has deleted.
  const deletedRecords = wholeSections
    .flatMap((section) =>
      section.listRecords(emptyCampaign).map(({ id }) => ({ sectionId: section.id, targetId: id })),
    )
    .filter(({ sectionId, targetId }) => !keys.has(createItemKey(sectionId, targetId)))
  const command = { name: 'reuse.writeRecords', input: { sourceName: source.name, records, deletedRecords } }
  const campaign = applyCampaignPatches(
    emptyCampaign,
    executeCommand(emptyCampaign, command, environment).patches,
  )
  return { campaign: { ...campaign, eventCount: 0, lastSequences: {} }, keys: [...keys] }
}
