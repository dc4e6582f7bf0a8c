import { findPublicLabel } from '@core/queries/selectors'
import { findShowTarget, type ShowTarget } from '../../components/show/show-target'
import { invokeMain } from '../../lib/ipc-client'
import type { UiAction } from '../../stores/actions'
import { campaignState } from '../../stores/campaign.svelte'
import { sendCommandOrToast, unwrapOrToast } from '../../stores/commands.svelte'
import { playerScreen } from '../../stores/player-screen.svelte'
import { selection } from '../../stores/selection.svelte'
import { toasts } from '../../stores/toasts.svelte'

export const listHealthDisplayActions = (): UiAction[] =>
  (['words', 'bars', 'numbers'] as const).map((healthShownAs) => ({
    id: `players.${healthShownAs}`,
    name: `Show players NPCs’ health as ${healthShownAs}${campaignState.campaign.healthShownAs === healthShownAs ? ' ✓' : ''}`,
    run: () => sendCommandOrToast('playerView.setHealthDisplay', { healthShownAs }),
  }))

/** Creates the action that shows players the result of `getTarget`. */
export const createShowAction = (getTarget: () => ShowTarget | null): UiAction => ({
  id: 'players.show',
  get name() {
    return `Show players ${getTarget()?.description ?? 'a passage, note or portrait'}`
  },
  run() {
    const target = getTarget()
    if (target) target.show()
    else
      toasts.show({ text: 'Select a passage, or open a note or a stat block with a portrait, to show it.' })
  },
})

const hasPages = (): boolean => (playerScreen.status.view?.handout?.pageCount ?? 0) > 1

export const listPlayerWindowActions = (): UiAction[] => [
  {
    id: 'players.toggle',
    name: 'Open or close the player screen',
    run: () => unwrapOrToast(invokeMain('players.toggle', {})),
  },
  createShowAction(findShowTarget),
  {
    id: 'players.blank',
    name: 'Blank the player screen, or bring it back',
    run: () => unwrapOrToast(invokeMain('players.toggleBlank', {})),
  },
  {
    id: 'players.dismissHandout',
    name: 'Stop showing the handout',
    isEnabled: () => playerScreen.status.view?.handout,
    run: () => unwrapOrToast(invokeMain('players.dismissHandout', {})),
  },
  {
    id: 'players.nextPage',
    name: 'Show the handout’s next page',
    isEnabled: hasPages,
    run: () => unwrapOrToast(invokeMain('players.turnPage', { delta: 1 })),
  },
  {
    id: 'players.previousPage',
    name: 'Show the handout’s previous page',
    isEnabled: hasPages,
    run: () => unwrapOrToast(invokeMain('players.turnPage', { delta: -1 })),
  },
  {
    id: 'character.reveal',
    name: 'Reveal the selected character’s name',
    isEnabled: () => findPublicLabel(campaignState.campaign, selection.activeId ?? ''),
    run: () => sendCommandOrToast('character.reveal', { characterId: selection.activeId ?? '' }),
  },
  ...listHealthDisplayActions(),
]
