<!-- @component One page of a handout: a picture that fills the screen, or text on a sheet. -->
<script lang="ts">
  import { renderHandoutHtml } from '@core/log/handout-content'
  import type { HandoutPage } from '@core/player-view/player-view'
  import { capitalizeWord } from '@core/util/text'
  import { getImageUrl } from '../lib/image-urls'
  import { fitText } from './fit-text'

  const { handout }: { handout: HandoutPage } = $props()

  const { title, blocks, pageIndex, pageCount } = $derived(handout)
  const image = $derived(blocks.length === 1 && blocks[0]?.type === 'image' ? blocks[0].image : null)
  const html = $derived(renderHandoutHtml(blocks, getImageUrl))
</script>

{#if !title}<h1 class="visually-hidden" aria-label="Handout"></h1>{/if}
<section class="handout" aria-label="Handout">
  {#key html}
    {#if image}
      <img class="picture" src={getImageUrl(image)} alt={title || 'A picture'} />
      {#if title}<h1><bdi>{capitalizeWord(title)}</bdi></h1>{/if}
    {:else}
      <div class="frame" {@attach fitText(html)}>
        <article>
          {#if title}<h1><bdi>{title}</bdi></h1>{/if}
          <!-- eslint-disable-next-line svelte/no-at-html-tags -- renderHandoutHtml escapes all text -->
          {@html html}
        </article>
      </div>
    {/if}
  {/key}
  {#if pageCount > 1}<p class="page muted numeric">{pageIndex + 1} of {pageCount}</p>{/if}
</section>

<style>
  .handout {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3em;
    min-height: 0;
  }

  .picture,
  .frame {
    flex: 1;
    min-height: 0;
    animation: appear 300ms;
  }

  .picture {
    width: 100%;
    object-fit: contain;
  }

  h1 {
    font: 600 1.8em / 1.2 var(--font-display);
    text-align: center;
  }

  .frame {
    display: grid;
    place-content: safe center;
    contain: size;
  }

  article {
    min-width: 14em;
    max-width: min(34em, 92vw);
    padding: 1.1em 1.6em;
    border: 0.04em solid light-dark(#ddd2ba, #453d33);
    border-radius: 0.3em;
    background: linear-gradient(160deg, light-dark(#fffdf6, #27231f), light-dark(#f7f0df, #1d1a18));
    box-shadow: 0 0.3em 1.6em light-dark(#1c1a2926, #00000099);
    color: light-dark(#292218, #f3ebdc);
    font-size: calc(var(--text-scale, 1) * 1.6em);
    line-height: 1.4;
    overflow-wrap: anywhere;

    h1 {
      color: var(--accent);
      font-size: 1.5em;
    }

    :global {
      > * {
        margin: 0;
      }

      > :not(:first-child) {
        margin-top: 0.6em;
      }

      h4 {
        font: 600 1.3em / 1.2 var(--font-display);
      }

      blockquote {
        padding-inline-start: 0.8em;
        border-inline-start: 0.12em solid var(--warning);
      }

      pre,
      code,
      table {
        font-size: 0.9em;
        white-space: pre-wrap;
      }

      .marker {
        color: var(--warning);
      }

      img {
        display: block;
        max-width: 100%;
        max-height: 10em;
        margin-inline: auto;
      }

      table {
        width: 100%;
        border-collapse: collapse;
      }

      th,
      td {
        padding: 0.15em 0.5em;
        border-bottom: 0.04em solid var(--border-strong);
        color: inherit;
        font-size: inherit;
        text-align: start;
        /* `anywhere` would let a column become narrower than its words. */
        overflow-wrap: break-word;
      }
    }
  }

  .page {
    font-size: 0.75em;
    text-align: center;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
