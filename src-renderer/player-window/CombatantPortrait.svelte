<!-- @component A portrait, or initials. `--portrait-size` sets its size. -->
<script lang="ts">
  import type { PublicCombatant } from '@core/player-view/player-view'
  import { getImageUrl, getThumbnailUrl } from '../lib/image-urls'
  import { getInitials } from '../ui/map-token'
  import { isPreviewFrame } from './preview'

  const { combatant, isLarge = false }: { combatant: PublicCombatant; isLarge?: boolean } = $props()
  const { name, portrait, isPc, isDown } = $derived(combatant)
</script>

<span class={['portrait', { pc: isPc, down: isDown, large: isLarge }]} aria-hidden="true">
  {#if portrait}
    <!-- The thumbnail fills the frame while a large photo is decoded. -->
    <img src={getThumbnailUrl(portrait)} alt="" />
    {#if isLarge && !isPreviewFrame}<img src={getImageUrl(portrait)} alt="" decoding="async" />{/if}
  {:else}
    <span class="initials" data-initials={getInitials(name).slice(0, 3)}></span>
  {/if}
</span>

<style>
  .portrait {
    --ring-color: var(--accent);
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--portrait-size);
    height: var(--portrait-size);
    overflow: hidden;
    border-radius: 18%;
    background: radial-gradient(
      circle at 30% 20%,
      color-mix(in oklab, var(--ring-color) 32%, var(--card-background)),
      var(--card-background) 80%
    );
    color: var(--ring-color);
  }

  .pc {
    --ring-color: var(--power);
    border-radius: 50%;
  }

  .large {
    box-shadow:
      0 0 0 0.16em var(--background),
      0 0 0 0.26em var(--ring-color),
      0 0.4em 2.4em color-mix(in oklab, var(--ring-color) 40%, transparent);
  }

  .down {
    filter: grayscale(1);
    opacity: 0.55;
  }

  .initials::before {
    content: attr(data-initials);
    font: 600 calc(var(--portrait-size) * 0.38) / 1 var(--font-display);
  }

  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
  }
</style>
