import type { Campaign } from '../model/campaign'
import { formatCount } from '../util/text'

/** Summarizes the campaign's state, to distinguish its backups. */
export function formatCampaignSummary(
  { characters, encounters, activeEncounterId }: Campaign,
  lastStepLabel: string | null,
): string {
  const encounter = encounters[activeEncounterId ?? '']
  return [
    lastStepLabel && `After “${lastStepLabel}”`,
    encounter && `${encounter.name}${encounter.round ? `, round ${encounter.round}` : ''}`,
    formatCount(Object.keys(characters).length, 'character'),
  ]
    .filter(Boolean)
    .join(' · ')
}
