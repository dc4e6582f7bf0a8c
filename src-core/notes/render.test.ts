import * as fc from 'fast-check'
import { type DefaultTreeAdapterTypes, parseFragment } from 'parse5'
import { expect, test } from 'vitest'
import { findSectionLine, renderNote } from './render'
import { LinkResolver } from './resolver'

const resolver = new LinkResolver(
  [{ path: 'City/Docks.md' }, { path: 'map.png' }, { path: 'rules.pdf' }],
  [{ kind: 'character', id: 'c1', name: 'Goro' }],
)

function renderHtml(text: string, subpath = '') {
  const getImageUrl = (path: string) => `/images/${path}`
  const note = renderNote(text, {
    path: 'Note.md',
    subpath,
    resolver,
    getImageUrl,
    canToggleCheckboxes: true,
  })
  return note.propertiesHtml + note.html
}

/** Renders without the attributes that most cases are not about. */
const renderShortHtml = (text: string, subpath = '') =>
  renderHtml(text, subpath).replace(
    / (data-line|data-link|dir|role|tabindex|loading|type|title)="[^"]*"/g,
    '',
  )

test.each([
  ['[[docks]]', '<a class="note-link" data-kind="note">docks</a>'],
  ['[[Docks#Night|at *night*]]', 'data-kind="note">at *night*</a>'],
  ['[[Docks#Night]]', '>Docks › Night</a>'],
  ['[[character:Goro]]', 'data-kind="character">Goro</a>'],
  ['[[Nobody]]', 'data-kind="missing">Nobody</a>'],
  ['[the docks](City/Docks.md)', 'data-kind="note">the docks</a>'],
  ['[site](https://example.com/a)', 'data-url="https://example.com/a">site</a>'],
  ['See https://example.com/d20.', 'data-url="https://example.com/d20">https://example.com/d20</a>.'],
  ['> [![a](map.png)](Docks)', '<blockquote><p><a class="note-link" data-kind="note"><img'],
  ['See Docks.md', '<p>See Docks.md</p>'],
  ['![[map.png|300]]', '<img src="/images/map.png" alt="map.png" width="300">'],
  ['![[map.png|The bay|300x200]]', 'alt="The bay" width="300">'],
  ['![The bay|120](map.png)', 'alt="The bay" width="120">'],
  ['![[lost.png]]', 'lost.png (not found)'],
  ['![Bay](https://example.com/a.png)', 'Bay (on the web, not loaded)'],
  ['![[rules.pdf]]', 'data-kind="file">rules.pdf</a>'],
  ['![[Goro]]', '<span class="note-embed" data-embed="0"></span>'],
  ['==a== ~~b~~', '<mark>a</mark> <s>b</s>'],
  ['a %%b%% c <!-- d -->', '<p>a  c</p>'],
  ['a\n%%\nb\n\nc\n%%\nd', '<p>a<br>d</p>'],
  ['`%%a%%` 50%% off', '<code>%%a%%</code> 50%% off'],
  ['#npc/ally #2 a#b', 'data-tag="npc/ally">#npc/ally</a> #2 a#b'],
  [
    '> [!warning] Mind *it*\n> Text',
    'data-callout="warning"><div class="note-callout-title">Mind <em>it</em></div><p>Text</p></div>',
  ],
  [
    '> [!secret]-\n> Text',
    '<details class="note-callout" data-callout="secret"><summary class="note-callout-title">Secret</summary><p>Text</p></details>',
  ],
  ['> [!infobox|left]+ A', '<details open=""'],
  ['> [!note]\nlazy', '<p>lazy</p></div>'],
  ['> [!note]\n> > quote', '<blockquote><p>quote</p></blockquote></div>'],
  ['---\na: b\n---\n%%\n%%\n- [ ] one\n- [x] two', 'data-task="6" aria-label="two" checked>'],
  ['a | b\n-|-:\n[[Docks|x]] | 1<br>2 | extra', '>x</a></td><td class="align-end">1<br>2</td><td>extra</td>'],
  ['> |\n> ---|---|\n> a | b |', '<tr><td>a</td><td>b</td></tr>'],
  ['| d6 | A |\n|-|-|\n| 1-6 | B |\n^id', 'data-table="0">Roll d6</button>'],
  ['Text ^id', '<p>Text</p>'],
  ['a[^1]\n\n[^1]: Source', '<sup>[1]</sup></p><ol class="note-footnotes"><li><p>Source</p></li></ol>'],
  ['Deals 2d6 + 1.', 'data-formula="2d6+1">2d6 + 1</button>.'],
  ['`dice: 1d8|avg`', 'data-formula="1d8">1d8</button>'],
  ['`2d6` [2d6](Docks) room D4', '<code>2d6</code> <a class="note-link" data-kind="note">2d6</a> room D4'],
  ['<div onclick="a()">$x$ {{y}}</div>', '&lt;div onclick=&quot;a()&quot;&gt;$x$ {{y}}&lt;/div&gt;'],
  ['---\nboss: "[[Goro]]"\n---', '<dt>boss</dt><dd><a class="note-link" data-kind="character">'],
  ['---\na: [b\n---', '<pre>a: [b\n</pre>'],
])('renders %j', (text, expectedHtml) => {
  expect(renderShortHtml(text)).toContain(expectedHtml)
})

const SECTIONS = '# Top\n## A: one\na\n### Sub\nb\n## B\n- c ^item\n- d\n\n> e\n^quote\n\n### Sub\nf'

test.each([
  ['a one', 1, '<h2>A: one</h2><p>a</p><h3>Sub</h3><p>b</p>'],
  ['B#Sub', 12, '<h3>Sub</h3><p>f</p>'],
  ['^item', 6, '<ul><li>c</li></ul>'],
  ['^quote', 9, '<blockquote><p>e</p></blockquote>'],
  ['C', null, '<p><span class="note-placeholder">The note has no section “C”.</span></p>'],
])('selects the section %s', (subpath, expectedLine, expectedHtml) => {
  expect(renderShortHtml(SECTIONS, subpath)).toBe(expectedHtml)
  expect(findSectionLine(SECTIONS, subpath)).toBe(expectedLine)
})

test('the rows of a long table are rendered a group at a time', () => {
  const text = `a|b\n-|-:\n${'1|[[Goro]] <i>\n'.repeat(300)}`
  const note = renderNote(text, { path: '', resolver, getImageUrl: String, canToggleCheckboxes: true })
  expect(note.html.match(/data-row-group="\d"/g)).toHaveLength(2)
  const groups = [note.html, note.renderRowGroup(0), note.renderRowGroup(1)]
  expect(groups.map((html) => html.split('Goro</a> &lt;i&gt;</td>').length - 1)).toEqual([120, 120, 60])
  expect(groups[2]).toMatch(/<tr data-line="301">.*"align-end".*data-link="299"/)
  expect(note.links).toHaveLength(300)
})

const listElements = (node: DefaultTreeAdapterTypes.Node): DefaultTreeAdapterTypes.Element[] => [
  ...('tagName' in node ? [node] : []),
  ...('childNodes' in node ? node.childNodes.flatMap(listElements) : []),
]

test('no text produces an element or attribute that runs, navigates or fetches', async () => {
  const allowedTags =
    /^(a|p|br|hr|h\d|em|strong|s|mark|sup|code|pre|[uod]l|li|d[td]|div|span|blockquote|details|summary|table|thead|tbody|t[rhd]|output|img|input|button)$/
  const allowedAttributes =
    /^(data-[a-z]+|class|dir|role|tabindex|title|type|aria-label|checked|open|hidden|start|src|alt|width|loading)$/
  const payloads = [
    '<script>',
    '" onclick="x',
    "' style='x",
    '"><iframe src=//x>',
    'javascript:x',
    'https://x/"y',
    '&quot;',
  ]
  const templates = [
    ...[
      '$',
      '[[$]]',
      '[[Docks#$|$]]',
      '![[map.png|$]]',
      '![[$]]',
      '[$](<$>)',
      '![$]($)',
      '[a](b "$")',
      '<$>',
      '`$`',
    ],
    ...[
      '\n> [!$]- $\n',
      '\n- [ ] $\n',
      '\n```$\n$\n```\n',
      '\n# $\nd6|$\n-|-\n1|$\n',
      '---\n$: $\ntags: a$\n---\n',
      ' #$',
      '^[$]',
    ],
  ]
  const fragment = fc
    .tuple(fc.constantFrom(...templates), fc.oneof(fc.constantFrom(...payloads), fc.string()))
    .map(([template, payload]) => template.split('$').join(payload))
  await fc.assert(
    fc.property(fc.array(fragment, { maxLength: 6 }), (fragments) => {
      for (const { tagName, attrs } of listElements(parseFragment(renderHtml(fragments.join(''))))) {
        expect(tagName).toMatch(allowedTags)
        for (const { name, value } of attrs) {
          expect(name).toMatch(allowedAttributes)
          if (name === 'src') expect(value).toBe('/images/map.png')
          if (name === 'data-url') expect(value).toMatch(/^(https?|mailto):/i)
        }
      }
    }),
    { seed: 1, numRuns: 1000 },
  )
})
