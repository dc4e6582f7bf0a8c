<!-- @component The manual in `docs/`, which the build bundles so that it opens offline. -->
<script lang="ts">
  import { tick } from 'svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { renderManualPage, searchManualPages } from './manual-pages'

  let query = $state('')
  let currentFile = $state(searchManualPages('')[0]?.file ?? '')
  let article: HTMLElement | undefined = $state()
  const pages = $derived(searchManualPages(query))

  async function openPage(href: string): Promise<void> {
    const [file, headingId] = href.split('#')
    currentFile = file || currentFile
    await tick()
    article?.scrollTo(0, 0)
    if (headingId) article?.querySelector(`#${CSS.escape(headingId)}`)?.scrollIntoView()
  }

  function followLink(event: MouseEvent): void {
    const href = (event.target as Element).closest('a')?.getAttribute('href')
    if (!href) return
    event.preventDefault()
    void openPage(href)
  }
</script>

<Dialog title="Manual" width={1080}>
  <div class="columns">
    <div class="stack tight">
      <input
        type="search"
        aria-label="Search the manual"
        placeholder="Search the manual"
        bind:value={query}
      />
      <nav class="scroll" aria-label="Pages">
        {#each pages as { file, title } (file)}
          <button class="item" aria-current={file === currentFile} onclick={() => openPage(file)}>
            {title}
          </button>
        {:else}
          <p class="muted padded">No page has those words.</p>
        {/each}
      </nav>
    </div>
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions, a11y_no_noninteractive_tabindex -->
    <article class="scroll" tabindex="0" aria-label="Page" bind:this={article} onclick={followLink}>
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- The app's own pages, rendered with raw HTML off. -->
      {@html renderManualPage(currentFile)}
    </article>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / 200px minmax(0, 1fr);
    gap: 20px;
    height: calc(90vh - 80px);
  }

  article {
    padding-right: 12px;
    font-size: 14.5px;
    line-height: 1.55;
    overflow-wrap: break-word;
    user-select: text;
  }

  article :global {
    > :not(:first-child) {
      margin-top: 0.8em;
    }
    h1 {
      font-size: 26px;
    }
    h2 {
      margin-top: 1.4em;
    }
    :is(ul, ol) {
      padding-left: 1.5em;
      list-style: revert;
    }
    a[href] {
      color: var(--accent);
    }
    img {
      max-width: 100%;
      border: 1px solid var(--border);
      border-radius: var(--radius);
    }
    table {
      border-collapse: collapse;
    }
    :is(th, td) {
      padding: 5px 12px 5px 0;
      border-bottom: 1px solid var(--border);
      text-align: left;
      vertical-align: top;
    }
    pre {
      white-space: pre-wrap;
    }
    :not(pre) > code {
      padding: 1px 4px;
      border-radius: 4px;
      background: var(--hover-background);
    }
  }
</style>
