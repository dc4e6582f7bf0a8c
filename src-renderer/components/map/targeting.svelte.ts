import type { Id } from '@core/model/character'
import type { Position } from '@core/model/map'
import type { Area } from '@core/queries/map-geometry'
import { defineCampaignStore } from '../../stores/campaign-scope.svelte'

/** The overlay that a game draws on the board's map during targeting. */
interface Targeting {
  origin: Position
  rings: { yards: number; label: string }[]
  area: Area | null
  targets: Id[]
  /** Called on a map click, with the character at `position` if there is one. */
  onpick(position: Position, characterId: Id | undefined): void
}

class TargetingOverlay {
  current: Targeting | null = $state.raw(null)
}

export const targetingOverlay = defineCampaignStore(() => new TargetingOverlay())
