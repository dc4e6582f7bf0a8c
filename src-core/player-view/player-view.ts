import { listHandoutImages } from '../log/handout-content'
import { isPublic, projectEvent } from '../log/projection'
import type { Campaign } from '../model/campaign'
import type { Character, Id } from '../model/character'
import type { LogEvent } from '../model/event'
import type { GameDefinition } from '../model/game-definition'
import type { Handout } from '../model/handout'
import type { Background, Position } from '../model/map'
import { compareByName } from '../queries/characters'
import { listPublicClocks, type PublicClock } from '../queries/clocks'
import { maskSecretNames } from '../queries/secret-names'
import {
  getActiveEncounter,
  getDisplayNameForPlayers,
  getPublicName,
  isHiddenFromPlayers,
  listPresentPlayerCharacters,
  requireCharacter,
} from '../queries/selectors'
import { type Announcements, findAnnouncements } from './announcements'
import { paginateHandout } from './handout-pages'
import { findLastPublicRoll, type LastRoll } from './last-roll'

export interface PublicCombatant {
  name: string
  portrait: string | null
  isPc: boolean
  isCurrent: boolean
  isNext: boolean
  isDown: boolean
  /** False while the words for its health are those of an unwounded character. */
  isHurt: boolean
  /** For an NPC: words or numbers according to `healthShownAs`, or blank if only a bar is shown. */
  health: string
  healthFraction: number | null
  resources: string[]
  conditions: string[]
  position: Position | null
}

/** The `handout` event that is on the screen. */
export interface ShownHandout {
  event: LogEvent
  pageIndex: number
}

/** One screen of a handout. The other pages are not sent. */
export interface HandoutPage extends Handout {
  pageIndex: number
  pageCount: number
}

/** The only data that the player window receives. It is an allow-list: no object is copied and then stripped. */
export interface PlayerView extends Announcements {
  campaignName: string
  /** The encounter's title for players, if the GM has given one. */
  title: string
  /** True in a fight, including before its first round. */
  hasTurnOrder: boolean
  round: number
  combatants: PublicCombatant[]
  clocks: PublicClock[]
  map: { background: Background | null } | null
  lastRoll: LastRoll | null
  handout: HandoutPage | null
}

/** An exact fraction, with the damage that players saw dealt, would reveal an NPC's maximum. */
const BAR_STEPS = 10

const listPlayerWindowEvents = (
  game: GameDefinition,
  campaign: Campaign,
  events: readonly LogEvent[],
): readonly LogEvent[] => game.listPlayerWindowEvents?.(campaign, events) ?? events

/** The turn and round as players see them. While someone hidden acts, both stay at the last turn that they saw. */
function getPublicTurn(
  game: GameDefinition,
  campaign: Campaign,
): { combatantId: Id | undefined; round: number } {
  const encounter = getActiveEncounter(campaign)
  const { offTurnAction } = campaign
  if (!encounter) return { combatantId: undefined, round: 0 }
  if (!encounter.hasTurnOrder) {
    const actionEvents = offTurnAction?.events.map(({ event }) => event) ?? []
    const isActionPublic = listPlayerWindowEvents(game, campaign, actionEvents).some((event) =>
      isPublic(event, campaign.eventOverrides[event.id]),
    )
    return { combatantId: isActionPublic ? offTurnAction?.characterId : undefined, round: 0 }
  }
  const { turn, round, combatants, lastPublicTurn } = encounter
  if (!turn || !isHiddenFromPlayers(combatants[turn.characterId]))
    return { combatantId: turn?.characterId, round }
  return lastPublicTurn ?? { combatantId: undefined, round: 0 }
}

/** Returns who acts after `currentId` as far as players can tell: hidden combatants and secret conditions do not count. */
function findNextId(game: GameDefinition, campaign: Campaign, currentId: Id, round: number): Id | undefined {
  const encounter = getActiveEncounter(campaign)
  if (!encounter?.hasTurnOrder) return undefined
  const { turnOrder, combatants, lastTurnRound } = encounter
  function canAct(characterId: Id): boolean {
    const character = requireCharacter(campaign, characterId)
    return (
      !isHiddenFromPlayers(combatants[characterId]) &&
      !game.getHealth(character).isDown &&
      !Object.values(character.conditions).some(({ skipsTurn, secret }) => skipsTurn && !secret)
    )
  }
  const isPending = (characterId: Id): boolean =>
    characterId !== currentId &&
    ((lastTurnRound[characterId] ?? 0) < round || Boolean(combatants[characterId]?.delayedTurn))
  const nextId =
    turnOrder.find((characterId) => isPending(characterId) && canAct(characterId)) ??
    (game.shouldRollEveryRound(campaign.rulings) ? undefined : turnOrder.find(canAct))
  return nextId === currentId ? undefined : nextId
}

/** A portrait could identify a character with a public name, so it is withheld until it is shown under that name. */
function getPublicPortrait({ shownImages = [] }: Campaign, character: Character): string | null {
  const { portrait } = character
  const publicName = getPublicName(character)
  return !publicName ||
    shownImages.some((shown) => shown.image === portrait && shown.publicName === publicName)
    ? portrait
    : null
}

/** Returns null if the GM has hidden or reworded the handout's entry. */
function buildHandoutPage(
  game: GameDefinition,
  campaign: Campaign,
  { event, pageIndex }: ShownHandout,
): HandoutPage | null {
  const handout = projectEvent(game, 'players', event, campaign)?.handout
  if (!handout) return null
  const pages = paginateHandout(handout.blocks)
  return { title: handout.title, blocks: pages[pageIndex] ?? [], pageIndex, pageCount: pages.length }
}

/** Lists the asset names in `view`, which are the only images that the player window may load. */
export const listViewImages = ({ combatants, map, handout }: PlayerView): string[] => [
  ...combatants.flatMap(({ portrait }) => portrait ?? []),
  ...(map?.background ? [map.background.image] : []),
  ...listHandoutImages(handout?.blocks ?? []),
]

export function buildPlayerView(
  game: GameDefinition,
  campaign: Campaign,
  recentEvents: readonly LogEvent[],
  shownHandout: ShownHandout | null = null,
): PlayerView {
  const encounter = getActiveEncounter(campaign)
  const isVisible = (characterId: Id): boolean => !isHiddenFromPlayers(encounter?.combatants[characterId])
  const combatantIds =
    encounter?.turnOrder ??
    listPresentPlayerCharacters(campaign.characters)
      .sort(compareByName)
      .map(({ id }) => id)
  const { combatantId: currentId, round } = getPublicTurn(game, campaign)
  const nextId = currentId && findNextId(game, campaign, currentId, round)
  const playerWindowEvents = listPlayerWindowEvents(game, campaign, recentEvents)
  const map = encounter?.map.isEnabled ? encounter.map : null

  const combatants = combatantIds.filter(isVisible).map((characterId): PublicCombatant => {
    const character = requireCharacter(campaign, characterId)
    const { current, max, statusText, numericText, isDown } = game.getHealth(character)
    const isPc = character.role === 'pc'
    const healthDisplay = isPc ? 'numbers' : campaign.healthShownAs
    const healthNumbers =
      (isPc || isDown) && numericText !== statusText ? `${statusText} · ${numericText}` : numericText
    // A witness in a scene is not announced as unhurt.
    const healthWords = encounter?.hasTurnOrder === false && current >= max ? '' : statusText
    const health = { words: healthWords, bars: isDown ? statusText : '', numbers: healthNumbers }[
      healthDisplay
    ]
    const steps = isPc ? max : BAR_STEPS
    const position = map?.positions[characterId]
    return {
      name: getDisplayNameForPlayers(campaign, characterId),
      portrait: getPublicPortrait(campaign, character),
      isPc,
      isCurrent: characterId === currentId,
      isNext: characterId === nextId,
      isDown,
      isHurt: statusText !== game.getHealth({ ...character, tracks: {} }).statusText,
      health,
      resources: isPc ? game.listResources(character) : [],
      healthFraction:
        healthDisplay === 'words' ? null : Math.ceil(Math.max(0, current / max) * steps) / steps,
      conditions: Object.values(character.conditions).flatMap(({ name, secret }) =>
        secret ? [] : maskSecretNames(campaign, name),
      ),
      position: position ? { x: position.x, y: position.y } : null,
    }
  })

  return {
    campaignName: campaign.name,
    title: maskSecretNames(campaign, encounter?.publicTitle ?? ''),
    hasTurnOrder: encounter?.hasTurnOrder ?? false,
    round,
    combatants,
    clocks: listPublicClocks(campaign).map((clock) => ({
      ...clock,
      name: maskSecretNames(campaign, clock.name),
    })),
    map: map && {
      background: map.background && { image: map.background.image, widthYards: map.background.widthYards },
    },
    lastRoll: findLastPublicRoll(game, campaign, playerWindowEvents),
    ...findAnnouncements(game, campaign, playerWindowEvents),
    handout: shownHandout && buildHandoutPage(game, campaign, shownHandout),
  }
}
