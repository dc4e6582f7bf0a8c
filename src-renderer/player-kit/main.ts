import '../styles/fonts.css'
import '../styles/tokens.css'
import '../styles/base.css'
import '../styles/controls.css'
import '../styles/layout.css'
import './kit.css'
import { KIT_DATA_ELEMENT_ID, type StoredKitPageData } from '@core/export/kit-page'
import type { KitData } from '@core/games/esper/player-kit/kit-data'
import { mount } from 'svelte'
import Kit from './Kit.svelte'

async function decompressData(base64: string): Promise<KitData> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json()
}

const { data, portraitUrl }: StoredKitPageData<KitData> = JSON.parse(
  document.getElementById(KIT_DATA_ELEMENT_ID)?.textContent ?? '',
)
mount(Kit, {
  target: document.body,
  props: { data: typeof data === 'string' ? await decompressData(data) : data, portraitUrl },
})
