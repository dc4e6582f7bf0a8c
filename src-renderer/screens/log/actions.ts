import { type LogQuery, MATCH_ALL_QUERY } from '@core/log/query'
import { listPlayedNights } from '@core/queries/nights'
import EntryTextDialog from '../../components/log/EntryTextDialog.svelte'
import type { UiAction } from '../../stores/actions'
import { campaignState } from '../../stores/campaign.svelte'
import { dialogs } from '../../stores/dialogs.svelte'
import ExportDialog from './ExportDialog.svelte'
import { activeLogQuery, createLatestSectionQuery } from './pager.svelte'

/** Selects the night that has just ended, whose awards are in no encounter, or else the latest section. */
function createDefaultExportQuery(): LogQuery {
  const { campaign } = campaignState
  const night = listPlayedNights(campaign).at(-1)
  return night?.lastSequence === campaign.eventCount
    ? { ...MATCH_ALL_QUERY, nightGroupId: night.id }
    : createLatestSectionQuery()
}

export const listLogActions = (): UiAction[] => [
  {
    id: 'log.export',
    name: 'Export the log',
    run: () =>
      dialogs.open(ExportDialog, { initialQuery: activeLogQuery.query ?? createDefaultExportQuery() }),
  },
  {
    id: 'log.narrate',
    name: 'Add narration',
    run: () => dialogs.open(EntryTextDialog, { event: undefined, isRewording: false }),
  },
]
