import { markdown } from '@codemirror/lang-markdown'
import { indentUnit } from '@codemirror/language'
import { WIKILINK_PATTERN } from '@core/notes/links'
import { TAG_PATTERN } from '@core/notes/syntax/inline-rules'
import { type Tag, tags } from '@lezer/highlight'
import { type BlockParser, type MarkdownConfig, Strikethrough, Table, TaskList } from '@lezer/markdown'

/** Defines an inline node that starts with one of `firstCharacters`, and matches `pattern`. */
function createInlineSyntax(
  name: string,
  firstCharacters: string,
  pattern: RegExp,
  style: Tag,
): MarkdownConfig {
  const stickyPattern = new RegExp(pattern, `${pattern.flags}y`)
  return {
    defineNodes: [{ name, style }],
    parseInline: [
      {
        name,
        before: 'Link',
        parse(context, characterCode, position) {
          if (!firstCharacters.includes(String.fromCharCode(characterCode))) return -1
          stickyPattern.lastIndex = position - context.offset
          const match = stickyPattern.exec(context.text)
          return match ? context.addElement(context.elt(name, position, position + match[0].length)) : -1
        },
      },
    ],
  }
}

/** Defines a block that runs from a line of only `fence` to the next line that contains it. */
function createFencedSyntax(name: string, fence: string, style: Tag, isAtStartOnly: boolean): MarkdownConfig {
  const parse: BlockParser['parse'] = (context, line) => {
    const start = context.lineStart
    if (line.text.trimEnd() !== fence || (isAtStartOnly && start > 0)) return false
    let isClosed = false
    while (!isClosed && context.nextLine()) isClosed = line.text.includes(fence)
    const end = context.lineStart + line.text.length
    if (isClosed) context.nextLine()
    context.addElement(context.elt(name, start, end))
    return true
  }
  return {
    defineNodes: [{ name, style, block: true }],
    parseBlock: [{ name, parse, before: 'HorizontalRule' }],
  }
}

export const noteLanguage = [
  indentUnit.of('\t'),
  markdown({
    completeHTMLTags: false,
    extensions: [
      Table,
      TaskList,
      Strikethrough,
      { remove: ['HTMLBlock', 'HTMLTag'] },
      createFencedSyntax('FrontMatter', '---', tags.documentMeta, true),
      createFencedSyntax('NoteCommentBlock', '%%', tags.comment, false),
      createInlineSyntax('Wikilink', '![', new RegExp(`!?${WIKILINK_PATTERN.source}`), tags.link),
      createInlineSyntax('CalloutType', '[', /\[![^\]\n]+\][+-]?/, tags.keyword),
      createInlineSyntax('NoteTag', '#', TAG_PATTERN, tags.keyword),
      createInlineSyntax('Highlight', '=', /==[^=\s][^=\n]*==/, tags.inserted),
      createInlineSyntax('NoteComment', '%<', /%%[^]*?%%|<!--[^]*?-->/, tags.comment),
    ],
  }),
]
