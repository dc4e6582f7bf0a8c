import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import type { Extension } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import type { NoteSize } from '../note-host'

const MONOSPACE = { fontFamily: 'ui-monospace, Consolas, monospace', fontSize: '0.9em' }

const createHeadingStyle = (sizeStep: number): Record<string, string> => ({
  font: `600 calc(1em + ${sizeStep}em * var(--heading-scale)) / 1.4 var(--font-display)`,
})

const highlightStyle = HighlightStyle.define([
  { tag: tags.heading1, ...createHeadingStyle(0.75) },
  { tag: tags.heading2, ...createHeadingStyle(0.4) },
  { tag: tags.heading3, ...createHeadingStyle(0.2) },
  { tag: [tags.heading, tags.strong], fontWeight: '650' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: tags.strikethrough, textDecoration: 'line-through' },
  { tag: [tags.link, tags.url], color: 'var(--accent)' },
  { tag: [tags.keyword, tags.atom], color: 'var(--power)', fontWeight: '600' },
  { tag: tags.inserted, background: 'var(--highlight)', borderRadius: '3px' },
  { tag: tags.monospace, ...MONOSPACE },
  { tag: tags.documentMeta, ...MONOSPACE, color: 'var(--muted)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: [tags.processingInstruction, tags.contentSeparator], color: 'var(--muted)' },
])

// Colors are design tokens, which inherit into the shadow root and follow the app's theme.
const sharedTheme = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-text)', scrollbarWidth: 'thin' },
  // Inter's contextual alternates would draw `-->` and `==` as single symbols.
  '.cm-content': { caretColor: 'var(--foreground)', fontVariantLigatures: 'none' },
  '.cm-line': { padding: '0' },
  '.cm-placeholder': { color: 'var(--muted)' },
  '.cm-dropCursor': { borderLeftColor: 'var(--foreground)' },
  '.cm-searchMatch': { background: 'var(--highlight)' },
  '.cm-searchMatch-selected': { outline: '2px solid var(--warning)' },
  '.cm-panels': {
    borderColor: 'var(--border)',
    background: 'var(--card-background)',
    color: 'var(--foreground)',
  },
  '.cm-panel.cm-search :is(.cm-textfield, .cm-button)': {
    border: '1px solid var(--border-strong)',
    borderRadius: 'var(--radius)',
    background: 'var(--input-background)',
    color: 'inherit',
    font: '13px var(--font-text)',
  },
  '.cm-tooltip': {
    overflow: 'hidden',
    border: '1px solid var(--border-strong)',
    borderRadius: '10px',
    background: 'var(--card-background)',
    boxShadow: 'var(--shadow)',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { maxHeight: '16em', font: '13.5px var(--font-text)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '6px 10px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': {
    background: 'var(--accent-subtle)',
    color: 'var(--foreground)',
  },
  '.cm-completionMatchedText': { fontWeight: '700', textDecoration: 'none' },
  '.cm-completionDetail': {
    marginLeft: '1em',
    color: 'var(--muted)',
    font: 'var(--font-size-small) var(--font-text)',
  },
})

const SIZE_THEMES: Record<NoteSize, Extension> = {
  page: EditorView.theme({
    '&': { '--heading-scale': '1' },
    // The same text column as the reading view's.
    '.cm-content': { padding: '20px max(28px, 50% - 362px) 30vh', lineHeight: '1.6' },
  }),
  compact: EditorView.theme({
    '&': { '--heading-scale': '0.4', maxHeight: '60vh' },
    '.cm-scroller .cm-content': { minHeight: '74px', padding: '6px 8px', lineHeight: '1.5' },
  }),
}

export const createTheme = (size: NoteSize): Extension => [
  SIZE_THEMES[size],
  sharedTheme,
  syntaxHighlighting(highlightStyle),
]
