import type { Id } from '@core/model/character'
import { findCharacter, requireCharacter } from '@core/queries/selectors'
import { isSameSide } from '@core/queries/sides'
import { untrack } from 'svelte'
import { campaignState } from '../stores/campaign.svelte'
import { selection } from '../stores/selection.svelte'

const NUMBER_KEY_COUNT = 9

const getSide = (characterId: Id): string => campaignState.encounter?.combatants[characterId]?.side ?? ''

export const isAlly = (attackerId: Id, characterId: Id): boolean =>
  getSide(characterId) !== '' && isSameSide(getSide(characterId), getSide(attackerId))

export const isDown = (characterId: Id): boolean =>
  campaignState.game.getHealth(requireCharacter(campaignState.campaign, characterId)).isDown

export interface TargetCandidates {
  attackerId: Id
  /** Those who get a number key. Standing enemies come first. */
  numberKeyTargetIds: Id[]
  /** The standing enemies. A scene has none. */
  enemyIds: Id[]
  /** True if other targets can be picked by name. */
  hasMore: boolean
}

/** Ranks the combatants once, when a form opens, so that no number key changes its meaning. */
export const listTargetCandidates = (attackerId: Id): TargetCandidates =>
  untrack(() => {
    const otherIds = selection.visibleIds.filter(
      (characterId) =>
        characterId !== attackerId && !campaignState.encounter?.combatants[characterId]?.reserve,
    )
    const idsByRank = Map.groupBy(
      otherIds,
      (characterId) => Number(isAlly(attackerId, characterId)) + 2 * Number(isDown(characterId)),
    )
    return {
      attackerId,
      numberKeyTargetIds: [0, 1, 2, 3]
        .flatMap((rank) => idsByRank.get(rank) ?? [])
        .slice(0, NUMBER_KEY_COUNT),
      enemyIds: campaignState.encounter?.hasTurnOrder === false ? [] : (idsByRank.get(0) ?? []),
      hasMore: otherIds.length > NUMBER_KEY_COUNT || !campaignState.encounter,
    }
  })

/** Returns the only standing enemy, or else the enemies that are selected on the board. */
export const listDefaultTargetIds = ({ enemyIds }: TargetCandidates): Id[] =>
  enemyIds.length === 1 ? enemyIds : selection.ids.filter((characterId) => enemyIds.includes(characterId))

/** Lists the keyed candidates, and then any other of `selectedIds` that still exist. */
export const listVisibleTargetIds = ({ numberKeyTargetIds }: TargetCandidates, selectedIds: Id[]): Id[] =>
  [...new Set([...numberKeyTargetIds, ...selectedIds])].filter((characterId) =>
    findCharacter(campaignState.campaign, characterId),
  )
