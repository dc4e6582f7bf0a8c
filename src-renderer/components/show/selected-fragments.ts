const BLOCK_SELECTOR = 'p, li, h1, h2, h3, h4, h5, h6, td, th, pre, .note-callout-title'

/** Text of the reading view that is secret, or that is not part of the note's own paragraphs. */
const SKIPPED_SELECTOR =
  '[data-callout="secret"], .note-properties, .note-tag, .note-placeholder, .note-roll, .note-card, sup, output'

/** Lists the text that `range` selects in each paragraph of `container`. Main shows only the text that is public. */
export function listSelectedFragments(range: Range, container: Element): string[] {
  const fragments: string[] = []
  let previousBlock: Element | null = null
  const walker = document.createTreeWalker(container, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT)
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    // An image or an embed ends a block of the handout.
    if (node instanceof Element && node.matches('img, .note-embed, .note-placeholder')) previousBlock = null
    if (
      !(node instanceof Text) ||
      !range.intersectsNode(node) ||
      node.parentElement?.closest(SKIPPED_SELECTOR)
    )
      continue
    const block = node.parentElement?.closest(`${BLOCK_SELECTOR}, .note-embed`) ?? null
    const text = node.data.slice(
      node === range.startContainer ? range.startOffset : 0,
      node === range.endContainer ? range.endOffset : undefined,
    )
    fragments.push((block && block === previousBlock ? fragments.pop() : '') + text)
    previousBlock = block
  }
  return fragments
}
