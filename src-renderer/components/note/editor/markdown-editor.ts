import { history } from '@codemirror/commands'
import { search } from '@codemirror/search'
import { EditorSelection, type Extension, Transaction } from '@codemirror/state'
import { dropCursor, EditorView, placeholder } from '@codemirror/view'
import { splitFrontMatter } from '@core/notes/front-matter'
import type { EditorLocation, NoteHost, NoteSize } from '../note-host'
import { createLinkCompletion } from './completion'
import { createImageHandlers } from './images'
import { noteCompletionKeymap, noteKeymap } from './keymap'
import { noteLanguage } from './language'
import { computeTextChanges, findQueryRange } from './text-ranges'
import { createTheme } from './theme'

interface EditorOptions {
  text: string
  path: string
  host: NoteHost
  label: string
  size: NoteSize
  placeholder: string
  onchange: (text: string) => void
  onheadingleave: () => void
  onblur: () => void
}

/** CodeMirror's document has no byte order mark, and LF line endings. */
const toDocumentText = (text: string): string => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')

/** Gives `documentText` the byte order mark and line ending of `previousText`. */
function fromDocumentText(documentText: string, previousText: string): string {
  const byteOrderMark = previousText.startsWith('\uFEFF') ? '\uFEFF' : ''
  const isCrlf = previousText[previousText.indexOf('\n') - 1] === '\r'
  return byteOrderMark + (isCrlf ? documentText.replaceAll('\n', '\r\n') : documentText)
}

export class MarkdownEditor {
  readonly #view: EditorView
  #text: string
  /** The number of the heading line that the cursor is on, if it has been edited. */
  #editedHeadingLine: number | null = null

  constructor(container: HTMLElement, options: EditorOptions) {
    this.#text = options.text
    // In a shadow root CodeMirror adopts a style sheet; in the document it adds a <style>, which the CSP blocks.
    const root = container.shadowRoot ?? container.attachShadow({ mode: 'open' })
    const doc = toDocumentText(options.text)
    this.#view = new EditorView({
      doc,
      // Text typed before the front matter would invalidate it.
      selection: { anchor: splitFrontMatter(doc).frontMatter.length },
      root,
      parent: root,
      extensions: this.#createExtensions(options),
    })
  }

  /** Applies an external change, keeping the cursor on its text and the change out of the undo history. */
  setText(text: string): void {
    if (text === this.#text) return
    this.#text = text
    const { doc, selection } = this.#view.state
    this.#view.dispatch({
      changes: computeTextChanges(doc.toString(), toDocumentText(text), doc.lineAt(selection.main.head)),
      annotations: [Transaction.addToHistory.of(false), Transaction.remote.of(true)],
    })
  }

  selectLocation(location: EditorLocation): void {
    const { doc } = this.#view.state
    let selection = EditorSelection.cursor(0)
    if ('line' in location)
      selection = EditorSelection.cursor(doc.line(Math.min(location.line + 1, doc.lines)).from)
    else {
      const range = findQueryRange(doc.toString(), location.query, location.offset)
      if (range) selection = EditorSelection.range(range.from, range.to)
    }
    this.#view.dispatch({ selection, effects: EditorView.scrollIntoView(selection, { y: 'center' }) })
    this.focusView()
  }

  /** Returns the 0-based line at the top of the viewport. */
  getTopLine(): number {
    const { scrollDOM, documentTop, state } = this.#view
    const { from } = this.#view.lineBlockAtHeight(scrollDOM.getBoundingClientRect().top - documentTop)
    return state.doc.lineAt(from).number - 1
  }

  getSelectedText(): string {
    const { state } = this.#view
    return state.sliceDoc(state.selection.main.from, state.selection.main.to)
  }

  focusView(): void {
    this.#view.focus()
  }

  destroyView(): void {
    this.#view.destroy()
  }

  #createExtensions(options: EditorOptions): Extension {
    const { path, host, label, size } = options
    return [
      history(),
      search({ top: true }),
      dropCursor(),
      placeholder(options.placeholder),
      noteLanguage,
      noteCompletionKeymap,
      noteKeymap,
      createTheme(size),
      createLinkCompletion(host, path),
      createImageHandlers(host, path),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': label }),
      EditorView.updateListener.of(({ docChanged, focusChanged, transactions, state, view }) => {
        if (docChanged && !transactions.some((transaction) => transaction.annotation(Transaction.remote))) {
          this.#text = fromDocumentText(state.doc.toString(), this.#text)
          options.onchange(this.#text)
        }
        const line = state.doc.lineAt(state.selection.main.head)
        if (this.#editedHeadingLine !== null && this.#editedHeadingLine !== line.number) {
          this.#editedHeadingLine = null
          options.onheadingleave()
        }
        if (docChanged && /^#{1,6} /.test(line.text)) this.#editedHeadingLine = line.number
        // Focus in the search panel is still in the editor.
        if (focusChanged && !view.hasFocus && !view.dom.matches(':focus-within')) options.onblur()
      }),
    ]
  }
}
