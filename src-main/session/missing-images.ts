import type { Campaign } from '@core/model/campaign'
import { ASSETS_DIRECTORY } from '../storage/files/campaign-files'
import { listMissingImages } from '../storage/files/images'
import type { CampaignStore } from '../storage/store/campaign-store'

/** Describes each image's use, by asset name. Of several uses, a later one in this function takes precedence. */
function indexImageLabels({
  characters,
  encounters,
  plans,
  shownImages = [],
}: Campaign): Map<string, string> {
  const labelsByImage = new Map(
    shownImages.map(({ image }) => [image, 'A picture that was shown to players']),
  )
  for (const { map } of [...Object.values(plans), ...Object.values(encounters)])
    if (map.background) labelsByImage.set(map.background.image, 'A map’s background')
  const instances = Object.values(encounters).flatMap((encounter) => Object.values(encounter.instances))
  for (const { portrait, name } of [...instances, ...Object.values(characters)])
    if (portrait) labelsByImage.set(portrait, `${name}’s portrait`)
  return labelsByImage
}

/** Adds a notice if the campaign references images that are not in `files`, by default its own directory's. */
export function reportMissingImages(
  store: CampaignStore,
  subject: string,
  files = store.directory.list(ASSETS_DIRECTORY).map((name) => `${ASSETS_DIRECTORY}/${name}`),
): void {
  const missingNames = listMissingImages(store.campaign, files)
  if (missingNames.length === 0) return
  const labelsByImage = indexImageLabels(store.campaign)
  store.addNotice(
    `${subject} lacks ${missingNames.length === 1 ? '1 image' : `${missingNames.length} images`} that could not be found.`,
    ...missingNames.map((name) => labelsByImage.get(name) ?? 'An image'),
  )
}
