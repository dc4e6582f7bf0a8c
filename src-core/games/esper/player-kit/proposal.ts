import { computeChecksum, encodeProposalCode } from '../../../export/proposal-code'
import type { Id } from '../../../model/character'
import { computeItemizedCost, type PriceList } from '../price-book/builds'
import type { Effect } from '../price-book/schema'
import type { AttackBuild } from '../sheet'
import { indexKitEffects, type KitData } from './kit-data'

export const PROPOSAL_LIMITS = { nameLength: 200, descriptionLength: 400, ideaCount: 30, attackCount: 30 }

/** A new effect that a player proposes. `size` is the player's guess. */
export type Idea = Pick<Effect, 'name' | 'description' | 'kind' | 'size'>

export interface ProposedAttack extends Omit<AttackBuild, 'effectIds'> {
  /** The id of an effect in the price book, or the index of one of the proposal's ideas. */
  effectRefs: (Id | number)[]
  /** The cost that the kit showed. It is only compared with the current cost, and never charged. */
  quotedCost: number
}

export interface Proposal {
  characterId: Id
  characterName: string
  ideas: Idea[]
  attacks: ProposedAttack[]
}

/** The id of the effect that a ruling on `idea` creates. It is a hash, so a second paste finds the first ruling. */
export const getIdeaEffectId = (characterId: Id, { name, description, kind }: Idea): Id =>
  `idea-${computeChecksum(JSON.stringify([characterId, name, description, kind]))}`

/** `ideas` as usable effects at the sizes that the player guessed, by effect id. */
export const indexIdeas = (characterId: Id, ideas: readonly Idea[]): PriceList['effects'] =>
  indexKitEffects(
    ideas.map((idea) => [
      getIdeaEffectId(characterId, idea),
      idea.name,
      idea.description,
      idea.kind,
      idea.size,
      null,
    ]),
  )

/** Creates the proposal of `builds` and `ideas`. `prices` includes `indexIdeas` of those ideas. */
export function createProposal(
  { characterId, characterName, sheet }: KitData,
  prices: PriceList,
  builds: readonly AttackBuild[],
  ideas: readonly Idea[],
): Proposal {
  const ideaIndexes = new Map(ideas.map((idea, index) => [getIdeaEffectId(characterId, idea), index]))
  const attacks = builds.map((build) => {
    const { effectIds, ...fields } = build
    return {
      ...fields,
      effectRefs: effectIds.map((id) => ideaIndexes.get(id) ?? id),
      quotedCost: computeItemizedCost(build, sheet, prices).cost,
    }
  })
  return { characterId, characterName, ideas: [...ideas], attacks }
}

/** The chat message for `proposal`. Its payload has the tuples that `parseProposals` reads. */
export function serializeProposal({ characterId, characterName, ideas, attacks }: Proposal): string {
  const payload = [
    characterId,
    characterName,
    ideas.map(({ name, description, kind, size }) => [name, description, kind, size]),
    attacks.map(({ name, range, area, isMental, mode, damage, effectRefs, quotedCost }) => [
      name,
      range,
      area,
      isMental,
      mode,
      damage,
      effectRefs,
      quotedCost,
    ]),
  ]
  return `Backlash proposal from ${characterName}: ${encodeProposalCode(payload)}`
}
