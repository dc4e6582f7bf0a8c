import { computeChecksum } from '../../../export/proposal-code'
import { catchUserError } from '../../../util/errors'
import { formatCount, normalizeForSearch } from '../../../util/text'
import {
  computeItemizedCost,
  getEffectPrice,
  type ItemizedCost,
  priceAndValidateBuild,
  type PriceList,
} from '../price-book/builds'
import { resolveEffectCondition } from '../price-book/effect-conditions'
import { createPriceListFilter } from '../price-book/effect-visibility'
import type { Effect } from '../price-book/schema'
import type { AttackBuild, SavedAttack } from '../sheet'
import type { Esper, EsperCampaign } from '../types'
import { getIdeaEffectId, type Idea, indexIdeas, type Proposal, type ProposedAttack } from './proposal'

export interface IdeaReview {
  idea: Idea
  /** The effect that an earlier ruling on `idea` created. */
  effect: Effect | undefined
}

export interface AttackReview {
  /** The input of `esper.saveAttack`. Its id is that of `replacedAttack`, if there is one. */
  attack: SavedAttack
  /** At current prices. An idea with no ruling is counted at the player's guess. */
  cost: ItemizedCost
  quotedCost: number
  /** True if `quotedCost` is wrong for a reason other than the rulings on the proposal's ideas. */
  hasStaleQuote: boolean
  status: 'pending' | 'invalid' | 'ready' | 'saved'
  /** Why the attack cannot be saved, for the GM. It can name a GM-only effect. */
  errorMessage: string | null
  /** The names of its effects that the players' price list omits. */
  unlistedEffectNames: string[]
  replacedAttack: SavedAttack | undefined
}

export interface ProposalReview {
  ideas: IdeaReview[]
  attacks: AttackReview[]
}

const serializeBuild = ({ range, area, isMental, mode, damage, effectIds }: AttackBuild): string =>
  JSON.stringify([range, area, isMental, mode, damage, effectIds])

const isRuled = (effect: Effect | undefined): effect is Effect =>
  effect !== undefined && effect.status !== 'proposed'

/** Compares `proposal` with the current price book and the sheet of `esper`. It changes nothing. */
export function reviewProposal(campaign: EsperCampaign, esper: Esper, proposal: Proposal): ProposalReview {
  const { sheet } = esper
  const { rulings } = campaign
  const { effects } = campaign.gameData
  const ideaIds = proposal.ideas.map((idea) => getIdeaEffectId(esper.id, idea))
  const guessedEffects = indexIdeas(esper.id, proposal.ideas)
  const guessedPrices: PriceList = { effects: { ...effects, ...guessedEffects }, rulings }
  const currentPrices: PriceList = { effects: { ...guessedEffects, ...effects }, rulings }
  const isListed = createPriceListFilter(campaign)

  function reviewAttack({ effectRefs, quotedCost, ...fields }: ProposedAttack): AttackReview {
    const effectIds = effectRefs.map((ref) => (typeof ref === 'number' ? (ideaIds[ref] ?? '') : ref))
    const build = { ...fields, effectIds }
    // Derived from the contents, so that a second paste finds the attack after the GM has renamed it.
    const derivedId = `proposed-${computeChecksum(build.name + serializeBuild(build))}`
    const replacedAttack =
      sheet.attacks.find(({ id }) => id === derivedId) ??
      sheet.attacks.find(({ name }) => normalizeForSearch(name) === normalizeForSearch(build.name))
    const isPending = effectIds.some((id) => ideaIds.includes(id) && !isRuled(effects[id]))
    const isSaved = replacedAttack !== undefined && serializeBuild(replacedAttack) === serializeBuild(build)
    const quote = catchUserError(() => priceAndValidateBuild(build, sheet, { effects, rulings }))
    return {
      attack: { ...build, id: replacedAttack?.id ?? derivedId },
      cost: computeItemizedCost(build, sheet, currentPrices),
      quotedCost,
      hasStaleQuote: computeItemizedCost(build, sheet, guessedPrices).cost !== quotedCost,
      status: isPending ? 'pending' : !quote.ok ? 'invalid' : isSaved ? 'saved' : 'ready',
      errorMessage: quote.ok || isPending ? null : quote.message,
      unlistedEffectNames: effectIds.flatMap((id) => {
        const effect = effects[id]
        return effect && !isListed(effect) ? effect.name : []
      }),
      replacedAttack,
    }
  }

  return {
    ideas: proposal.ideas.map((idea) => ({ idea, effect: effects[getIdeaEffectId(esper.id, idea)] })),
    attacks: proposal.attacks.map(reviewAttack),
  }
}

function formatIdeaReply({ idea, effect }: IdeaReview, { rulings, conditionKinds }: EsperCampaign): string {
  if (!isRuled(effect) || effect.visibility === 'gm') return `${idea.name}: no ruling yet.`
  const condition = effect.condition && resolveEffectCondition(effect.condition, conditionKinds)
  const ruling =
    effect.status === 'rejected'
      ? 'rejected'
      : `${effect.size}, ${formatCount(getEffectPrice(effect, rulings), 'point')}${condition ? `, inflicts ${condition.name}` : ''}`
  return `${idea.name}: ${ruling}. ${effect.reason}`.trim()
}

function formatAttackReply({ attack, cost, quotedCost, status }: AttackReview): string {
  const quoteText = cost.cost === quotedCost ? '' : ` (your kit said ${quotedCost})`
  const outcome = {
    pending: 'waits for a ruling',
    invalid: 'cannot be used as it is',
    ready: 'not added to your sheet',
    saved: `on your sheet, at ${formatCount(cost.cost, 'point')} + damage${quoteText}`,
  }[status]
  return `${attack.name}: ${outcome}.`
}

/** The chat message that answers a proposal. It names only what the player wrote, so it reveals no other effect. */
export function formatReply(
  campaign: EsperCampaign,
  esper: Esper,
  { ideas, attacks }: ProposalReview,
): string {
  const lines = [
    ...ideas.map((review) => formatIdeaReply(review, campaign)),
    ...attacks.map(formatAttackReply),
  ]
  return [`Rulings for ${esper.name}`, ...lines.map((line) => `- ${line}`)].join('\n')
}
