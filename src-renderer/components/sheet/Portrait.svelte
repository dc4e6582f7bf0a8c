<script lang="ts">
  import type { Character } from '@core/model/character'
  import { getThumbnailUrl } from '../../lib/image-urls'
  import { getInitials } from '../../ui/map-token'

  const { character }: { character: Character } = $props()
</script>

<span class={['portrait', { pc: character.role === 'pc' }]} aria-hidden="true">
  {#if character.portrait}<img
      src={getThumbnailUrl(character.portrait)}
      alt=""
      decoding="async"
    />{:else}{getInitials(character.name).slice(0, 3)}{/if}
</span>

<style>
  .portrait {
    flex: none;
    width: var(--portrait-size, 30px);
    height: var(--portrait-size, 30px);
    overflow: hidden;
    border: 1px solid var(--border-strong);
    border-radius: 22%;
    color: var(--muted);
    font: 600 calc(var(--portrait-size, 30px) * 0.38) / calc(var(--portrait-size, 30px) - 2px)
      var(--font-display);
    text-align: center;
    white-space: nowrap;
  }
  .pc {
    border-color: var(--power);
    border-radius: 50%;
    color: var(--power);
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
</style>
