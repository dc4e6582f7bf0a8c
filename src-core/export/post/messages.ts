import { describeRollDecisions, listAwaitedDecisions } from '../../log/decisions'
import { type Audience, projectEvent } from '../../log/projection'
import { maskCharacterRefs } from '../../log/public-names'
import type { Id } from '../../model/character'
import type { LogEvent } from '../../model/event'
import { throwRollNotAwaited } from '../../queries/awaited-rolls'
import { maskSecretNames } from '../../queries/secret-names'
import { getDisplayName, getDisplayNameForPlayers, requireCharacter } from '../../queries/selectors'
import { throwUserError } from '../../util/errors'
import { buildSheetDocument, type HandoutAdapter, type PrintSection } from '../handouts'
import { toReportEntries } from '../report'
import { buildDecisionSection, type PostContext } from './build-post'
import type { ListItem, PostSection } from './formats'

export interface Message {
  title: string
  sections: PostSection[]
}

/** Gives each hidden NPC of `event` that has no public name a neutral one. */
const maskHiddenCharacters = (event: LogEvent): LogEvent =>
  maskCharacterRefs(event, ({ hidden, isPc, publicName }) =>
    hidden && !isPc ? (publicName ?? 'someone unseen') : undefined,
  )

/** Builds a private entry as players would read it if it were public, with its recipient's private decisions. */
export function buildPrivateMessage(
  { game, campaign, listPendingDecisions }: PostContext,
  event: LogEvent,
): Message {
  const eventOverride = campaign.eventOverrides[event.id]
  const recipient = eventOverride?.recipient ?? throwUserError('That entry is no longer for one player.')
  const eventOverrides = { [event.id]: { ...eventOverride, audience: 'all' as const } }
  const entry = projectEvent(game, 'players', maskHiddenCharacters(event), { ...campaign, eventOverrides })
  const decisions = listAwaitedDecisions(campaign, { game, listPendingDecisions }).filter(
    ({ character, recipientId }) => character.id === recipient.id && recipientId === recipient.id,
  )
  return {
    title: `For ${recipient.name} only`,
    sections: [
      { heading: null, entries: toReportEntries(campaign, 'players', entry ? [{ event, entry }] : []) },
      buildDecisionSection(campaign, decisions),
    ],
  }
}

/** Builds the request for one player's dice of an awaited roll, which may be secret. */
export function buildRollRequestMessage(
  { game, campaign }: PostContext,
  awaitedRollId: Id,
  characterId: Id,
): Message {
  const awaitedRoll = campaign.awaitedRolls?.[awaitedRollId]
  const decision =
    (awaitedRoll &&
      describeRollDecisions(game, campaign, awaitedRoll).find(
        ({ character }) => character.id === characterId,
      )) ??
    throwRollNotAwaited()
  return {
    title: `For ${decision.character.name} only`,
    sections: [buildDecisionSection(campaign, [decision])],
  }
}

function listSheetItems({ boxes = [], text = '', table = [] }: PrintSection): ListItem[] {
  const [headings = [], ...rows] = table
  const formatRow = ([name, ...cells]: (string | number)[]): string =>
    `${name}: ${cells.flatMap((cell, index) => (cell === '' ? [] : `${headings[index + 1]} ${cell}`)).join(', ')}`
  return [boxes.map((box) => box.join(' ')).join(' · '), text.trim(), ...rows.map(formatRow)]
    .filter(Boolean)
    .map((line) => ({ text: line, lines: [] }))
}

/** Builds a character's stat block. Of an NPC, players get only what the player window shows in words. */
export function buildStatBlockMessage(
  { game, campaign }: PostContext,
  handoutAdapter: HandoutAdapter,
  characterId: Id,
  audience: Audience,
): Message {
  const character = requireCharacter(campaign, characterId)
  const isSheetShown = audience === 'gm' || character.role === 'pc'
  const { statusText, numericText } = game.getHealth(character)
  const conditionNames = Object.values(character.conditions).flatMap(({ name, secret }) =>
    secret && audience === 'players' ? [] : name,
  )
  const stateParts = isSheetShown ? [statusText, numericText, ...game.listResources(character)] : [statusText]
  const stateText = [...new Set([...stateParts, ...conditionNames])].join(' · ')
  const sheetSections = isSheetShown
    ? buildSheetDocument(handoutAdapter, campaign, character, audience).sections
    : []
  const maskItem = (item: ListItem): ListItem =>
    audience === 'gm' ? item : { ...item, text: maskSecretNames(campaign, item.text) }
  return {
    title: (audience === 'gm' ? getDisplayName : getDisplayNameForPlayers)(campaign, characterId),
    sections: [
      { heading: null, items: [maskItem({ text: stateText, lines: [] })] },
      ...sheetSections.map((section) => ({
        heading: section.heading ?? null,
        items: listSheetItems(section).map(maskItem),
      })),
    ],
  }
}
