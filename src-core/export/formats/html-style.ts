/** The rules that the log adds to those of `renderHtmlPage`. */
export const LOG_STYLE = `
@media screen { html { background: #fbf9f4; font-size: 16px } }
@media screen and (max-width: 44em) { table { display: block; overflow-x: auto } figure { flex-wrap: wrap } figure > svg { width: 100% } }
h1, h2, h3, .entry, blockquote, nav a { font-family: Georgia, 'Times New Roman', serif }
h1 { margin-top: 1em; font-size: 2.8em; font-weight: 400; text-align: center }
h1 + .aside { text-align: center; letter-spacing: .12em; text-transform: uppercase; font-size: .8em }
h2 { margin-top: 2em; font-size: 1.9em; font-weight: 400 }
h2 + .aside { break-after: avoid }
@media print { nav ~ h2 ~ h2 { break-before: page; margin-top: 0 } }
h3 { margin: 1.4em 0 .4em; color: inherit; font-size: 1.3em; letter-spacing: 0; text-transform: none }
h4 { margin: 1.5em 0 .5em; color: #5b35d5; font-size: .75em; letter-spacing: .1em; text-transform: uppercase; break-after: avoid }
nav ol, .cast { padding: 0; list-style: none }
nav li { display: grid; grid-template-columns: 1fr auto; padding: .45em 0; border-bottom: 1px solid #dcd8e8; break-inside: avoid }
nav a { color: inherit; font-size: 1.15em; text-decoration: none }
nav time, nav span { color: #5a5673; font-size: .85em }
.entry { position: relative; margin: .6em 0; padding-left: 2.6em; line-height: 1.55 }
.entry small { margin-top: .3em; font-family: system-ui, sans-serif; font-size: .75em }
.portrait { display: block; border-radius: 50%; background: center / cover; print-color-adjust: exact }
.entry .portrait { position: absolute; top: -.15em; left: 0; width: 1.85em; height: 1.85em }
.cast { display: flex; flex-wrap: wrap; gap: .8em; margin: 1.2em 0; break-inside: avoid }
.cast li { width: 6.4em; font-size: .8em; line-height: 1.2; text-align: center }
.cast .portrait { width: 5em; height: 5em; margin: 0 auto .4em }
blockquote { margin: 1em 0; padding-left: 1em; border-left: 3px solid #b9a8f0; font-size: 1.1em; line-height: 1.55 }
blockquote p { margin: .5em 0; break-inside: auto }
.handout { margin: .6em 0 1.2em 2.6em; padding: .6em 1.2em; border: 1px solid #cfc7b4; border-radius: .3em; background: #fffdf7; break-inside: avoid }
.handout img { display: block; max-width: 100%; max-height: 26em; margin: .6em auto }
`
