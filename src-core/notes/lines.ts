/** The line endings that markdown-it recognizes. */
export const LINE_ENDING_PATTERN = /\r\n?|\n/g

/** Returns the offset at which each line of `text` starts. */
export const listLineOffsets = (text: string): number[] => [
  0,
  ...text.matchAll(LINE_ENDING_PATTERN).map((match) => match.index + match[0].length),
]

export const countLineEndings = (text: string): number => text.match(LINE_ENDING_PATTERN)?.length ?? 0
