export interface NoteLink {
  /** The decoded file path or entity name. Empty for a link within the same note. */
  path: string
  /** `Heading`, `Heading#Subheading`, `^block-id`, or empty. */
  subpath: string
  syntax: 'wiki' | 'markdown'
}

/** Matches `[[content]]`, except as the label of a citation such as `[[1]](https://…)`. */
export const WIKILINK_PATTERN = /\[\[(?!\s*\]\])([^[\]\r\n]+)\]\](?!\(https?:)/

/** Parses the content of `[[path#subpath|label]]`. In a table the separator is written `\|`. */
export function parseWikilink(content: string): { link: NoteLink; label: string } {
  const [destination = '', ...labelParts] = content.split(/\\?\|/)
  const [, path = '', subpath = ''] = /^([^#^]*)#?(.*)$/s.exec(destination) ?? []
  return {
    link: { path: path.trim(), subpath: subpath.trim(), syntax: 'wiki' },
    label: labelParts.join('|').trim(),
  }
}

function decodePercentEscapes(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    // A literal percent sign, as in `100%%20proof.md`.
    return text.replaceAll('%20', ' ')
  }
}

/** Parses the destination of `[label](destination)`. Returns null for a URL. */
export function parseMarkdownDestination(destination: string): NoteLink | null {
  if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(destination)) return null
  const [path = '', ...subpathParts] = destination.split('#')
  return {
    path: decodePercentEscapes(path),
    subpath: decodePercentEscapes(subpathParts.join('#')),
    syntax: 'markdown',
  }
}

/** Percent-encodes the ASCII characters that are syntax in a destination, and leaves other scripts readable. */
export const encodeMarkdownPath = (path: string): string =>
  path.replace(
    /[ "#%&():<>?[\\\]`|]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  )

/** The text shown for a wikilink that has no label. */
export const formatLinkLabel = ({ path, subpath }: NoteLink): string =>
  [path.replace(/^(character|plan|effect):/i, ''), ...subpath.split('#')].filter(Boolean).join(' › ')
