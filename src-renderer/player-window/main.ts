import '../styles'
import type { PlayerWindowBridge } from '@core/ipc/players'
import { flushSync, mount } from 'svelte'
import PlayerScreen from './PlayerScreen.svelte'
import { isPreviewFrame } from './preview'

/** The global that the preload script exposes. */
declare const backlashPlayers: PlayerWindowBridge

/** A frame has no preload script, so the GM's page posts the views to it. */
const previewBridge: PlayerWindowBridge = {
  subscribe: (listener) =>
    addEventListener('message', ({ source, data }) => source === parent && listener(data)),
}

mount(PlayerScreen, {
  target: document.body,
  props: { bridge: isPreviewFrame ? previewBridge : backlashPlayers },
})
// The component must be subscribed before the page's load event.
flushSync()
