declare module 'markdown-it-footnote' {
  export default function addFootnotes(markdown: import('markdown-it').MarkdownIt): void
}

declare module 'markdown-it-mark' {
  export default function addHighlights(markdown: import('markdown-it').MarkdownIt): void
}
