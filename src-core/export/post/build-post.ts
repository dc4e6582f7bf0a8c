import { type AwaitedDecision, formatDecision, listAwaitedDecisions } from '../../log/decisions'
import { maskCharacterRefs } from '../../log/public-names'
import { narrationEvent } from '../../log/shared-events'
import type { Campaign } from '../../model/campaign'
import type { ListPendingDecisions } from '../../model/decision'
import type { LogEvent } from '../../model/event'
import type { GameDefinition } from '../../model/game-definition'
import { buildPlayerView } from '../../player-view/player-view'
import { maskSecretNames } from '../../queries/secret-names'
import { capitalizeWord, formatPercent, isolateRightToLeft } from '../../util/text'
import { toReportEntries } from '../report'
import { type ListItem, POST_FORMATS, type PostFormat, type PostSection } from './formats'
import { diffLog, type LogDifference, type PostedLog } from './posted-log'
import { renderPostMessages } from './render-post'

export interface Post {
  postedLog: PostedLog
  /** The status block and the decisions, to detect a post that would say nothing new. */
  closingText: string
  /** Rendered in every format, so that changing the format later copies the same post. */
  messages: Record<PostFormat, string[]>
}

/** The game, and the campaign that a post or message is built from. */
export interface PostContext {
  game: GameDefinition
  campaign: Campaign
  listPendingDecisions: ListPendingDecisions
}

const formatPostName = (postNumber: number): string => (postNumber ? `post ${postNumber}` : 'before post 1')

function buildLogSections(campaign: Campaign, difference: LogDifference): PostSection[] {
  const { changedEntries, removedEntries, answeredEntries, insertedEntries, newEntries } = difference
  const corrections = [
    ...changedEntries.map(({ postNumber, text, lines, kind }) => ({
      isNarration: kind === narrationEvent.kind,
      text: `From ${formatPostName(postNumber)}, now: ${text}`,
      lines,
    })),
    ...removedEntries.map(({ postNumber, text }) => ({
      text: `From ${formatPostName(postNumber)}, withdrawn: ${text}`,
      lines: [],
    })),
  ]
  const hasPreamble = corrections.length + answeredEntries.length + insertedEntries.length > 0
  return [
    { heading: 'Corrections', items: corrections },
    { heading: 'Earlier', entries: toReportEntries(campaign, 'players', insertedEntries) },
    { heading: 'Late answers', entries: toReportEntries(campaign, 'players', answeredEntries) },
    {
      heading: hasPreamble ? 'Since the last post' : null,
      entries: toReportEntries(campaign, 'players', newEntries),
    },
  ]
}

/** Lists the status lines, from the allow-list of the player window. */
function listStatusItems(game: GameDefinition, campaign: Campaign): ListItem[] {
  const { combatants, clocks } = buildPlayerView(game, campaign, [])
  return [
    ...combatants.map(({ name, health, healthFraction, resources, conditions }) => {
      const healthText =
        health || (healthFraction === null ? '' : `about ${formatPercent(healthFraction)} health`)
      const stateText = [healthText, ...resources, ...conditions].filter(Boolean).join(' · ')
      return stateText ? `${isolateRightToLeft(name)}: ${stateText}` : name
    }),
    ...clocks.map(({ name, current, max }) => `${isolateRightToLeft(name)}: ${current} of ${max}`),
  ].map((text) => ({ text: capitalizeWord(text), lines: [] }))
}

export const buildDecisionSection = (
  campaign: Campaign,
  decisions: readonly AwaitedDecision[],
): PostSection => ({
  heading: 'Awaited',
  items: decisions.map((decision) => {
    const masked = maskCharacterRefs(
      decision.opponent?.hidden ? { ...decision, opponent: undefined } : decision,
    )
    const keptNames = [masked.character.name, masked.opponent?.name ?? '']
    const maskText = (text: string): string => maskSecretNames(campaign, text, Infinity, keptNames)
    return { text: maskText(formatDecision(masked)), lines: decision.choices.map(maskText) }
  }),
})

/** Builds the sections that end every post: the status block and the awaited decisions. */
const buildClosingSections = ({ game, campaign, listPendingDecisions }: PostContext): PostSection[] => [
  { heading: 'Status', items: listStatusItems(game, campaign) },
  buildDecisionSection(
    campaign,
    listAwaitedDecisions(campaign, { game, listPendingDecisions }).filter(({ isPublic }) => isPublic),
  ),
]

/** Builds the post that follows `lastPost`, or returns null if it would say nothing new. */
export function buildNextPost(
  source: PostContext,
  events: readonly LogEvent[],
  lastPost: Post | null,
  timestamp: string,
): { post: Post; difference: LogDifference } | null {
  const { difference, postedLog } = diffLog(
    source.game,
    source.campaign,
    events,
    lastPost?.postedLog ?? null,
    timestamp,
  )
  const [logSections, closingSections] = [
    buildLogSections(source.campaign, difference),
    buildClosingSections(source),
  ]
  const closingText = renderPostMessages('markdown', closingSections).join('')
  const hasLogChanges = logSections.some(
    (section) => ('items' in section ? section.items : section.entries).length > 0,
  )
  if (!hasLogChanges && closingText === (lastPost?.closingText ?? '')) return null
  const title = `Post ${postedLog.postCount}`
  const messages = Object.fromEntries(
    POST_FORMATS.map((format) => [
      format,
      renderPostMessages(format, [...logSections, ...closingSections], title),
    ]),
  ) as Post['messages']
  return { post: { postedLog, closingText, messages }, difference }
}
