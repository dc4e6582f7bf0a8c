import { escapeHtml } from '../util/escape-html'
import { RIGHT_TO_LEFT_RUN_PATTERN } from '../util/text'

const BIDI_OVERRIDES_PATTERN = /[\u202a-\u202e\u2066-\u2069]/g

/** Escapes text that the GM typed, for an element that takes its direction from that text. */
export const renderHtmlProse = (text: string): string => escapeHtml(text).replace(BIDI_OVERRIDES_PATTERN, '')

/** Escapes `text`, and isolates right-to-left text so that it cannot reorder adjacent numbers. */
export const renderHtmlText = (text: string): string =>
  renderHtmlProse(text).replace(RIGHT_TO_LEFT_RUN_PATTERN, '<bdi>$&</bdi>')

export function renderHtmlTable([headings = [], ...rows]: string[][], className = 'words'): string {
  const renderRow = (tag: string, cells: string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${renderHtmlText(cell)}</${tag}>`).join('')}</tr>`
  return `<table class="${className}"><thead>${renderRow('th', headings)}</thead><tbody>${rows.map((cells) => renderRow('td', cells)).join('')}</tbody></table>`
}

const STYLE = `
@page { margin: 16mm 18mm }
html { background: #fff; color: #1c1a29; font: 14px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
body { max-width: 46em; margin: 2em auto; padding: 0 1.5em }
@media print { html { font-size: 10pt } body { max-width: none; margin: 0; padding: 0 } }
h1, h2, h3 { line-height: 1.2; break-after: avoid }
h1 { margin: 0 0 .2em; font-size: 2em; letter-spacing: -.02em }
h2 { margin: 1.4em 0 .3em; padding-bottom: .2em; border-bottom: 2px solid #5b35d5 }
h3 { margin: 1.5em 0 .4em; color: #5b35d5; font-size: .85em; letter-spacing: .08em; text-transform: uppercase }
p, td { white-space: pre-line }
p { margin: .35em 0; break-inside: avoid }
small { display: block; margin: .1em 0 0 .2em; padding-left: .8em; border-left: 2px solid #dcd8e8; font-size: .85em }
small, .aside, th, dt { color: #5a5673 }
mark { padding: 0 .4em; border: 1px solid #855000; border-radius: .6em; background: none; color: #855000; font: .75em system-ui, sans-serif }
table { width: 100%; margin: .8em 0; border-collapse: collapse; font-variant-numeric: tabular-nums; overflow-wrap: break-word }
th, td { padding: .25em .5em; border-bottom: 1px solid #dcd8e8; text-align: left; vertical-align: top }
td:first-child { font-weight: 600; overflow-wrap: anywhere; min-width: 9em }
th { font-size: .85em; font-weight: 600 }
tr, figure { break-inside: avoid }
.figures :is(th, td):not(:first-child) { text-align: right }
figure { display: flex; align-items: center; gap: 1.5em; margin: 1em 0 }
figure > svg { flex: none; width: 62%; font-size: 8px; fill: #5a5673 }
figcaption { display: grid; font-size: .85em }
figcaption svg { width: 24px; height: 8px }
.line { fill: none; stroke-width: 1.6; stroke-linecap: round; stroke-linejoin: round }
article + article { break-before: page }
dl { display: flex; flex-wrap: wrap; gap: .4em; margin: 1em 0 }
dl div { flex: auto; padding: .4em .3em; white-space: nowrap; border: 1px solid #9a94b2; border-radius: .5em; text-align: center }
dt { font-size: .8em }
dd { margin: 0; font-size: 1.4em; font-weight: 650 }
`

export const PAGE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"

/** Renders a self-contained page whose policy blocks scripts and network requests. */
export const renderHtmlPage = (title: string, body: string, extraStyle = ''): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${PAGE_POLICY}">
<meta name="viewport" content="width=device-width">
<title>${escapeHtml(title)}</title>
<style>${STYLE}${extraStyle}</style>
</head>
<body>
${body}</body>
</html>
`
