import type { StateBlock } from 'markdown-it'

/** Returns the text of `line` without its indentation and quote markers. */
export const getLineText = (state: StateBlock, line: number): string =>
  state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]).trim()

/** Whether `line` is inside the current container, and not indented as a code block. */
export function isBlockStart(state: StateBlock, line: number): boolean {
  const indent = (state.sCount[line] ?? -1) - state.blkIndent
  return indent >= 0 && indent < 4
}

export function pushInlineToken(state: StateBlock, content: string, line: number): void {
  const token = state.push('inline', '', 0)
  token.content = content
  token.children = []
  token.map = [line, line + 1]
}
