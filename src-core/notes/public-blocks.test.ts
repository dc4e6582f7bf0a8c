import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { formatHandoutText, listHandoutImages, renderHandoutHtml } from '../log/handout-content'
import { paginateHandout } from '../player-view/handout-pages'
import { selectPassage } from './passage'
import { buildPublicBlocks, finishBlocks } from './public-blocks'
import { LinkResolver } from './resolver'

const NOTES = {
  'zzLetter.md':
    '---\nauthor: zzauthor\n---\nDear Rin. %%zzcomment%%\n\n> [!secret]\n> ## Truth\n> zztruth ![[zzsecret.png]]',
  'zzTagged.md': '---\ntags: [gm-only]\n---\nzztagged',
  'zzFlagged.md': '---\nsecret: true\n---\nzzflagged',
  'zzLoop.md': 'Again ![[zzLoop]]',
}
const reader = {
  resolver: new LinkResolver(
    [...Object.keys(NOTES), 'zzmap.png', 'zzsecret.png'].map((path) => ({ path })),
    [
      { kind: 'character', id: 'masked', name: 'zzVesna' },
      { kind: 'character', id: 'masked', name: 'Vesper the Grey' },
      { kind: 'character', id: 'known', name: 'Goro' },
      { kind: 'plan', id: 'plan', name: 'zzAmbush' },
    ],
  ),
  readNote: async (path) => NOTES[path],
  findPublicName: (id) => (id === 'masked' ? 'the stranger' : undefined),
}

async function buildBlocks(text, fragments?) {
  const drafts = await buildPublicBlocks(text, 'Note.md', reader)
  return finishBlocks(fragments ? selectPassage(drafts, fragments) : drafts, async (path) =>
    path.replace('zzmap', 'asset'),
  )
}

const CASES = [
  ['a %%zz%% b <!-- zz --> #zztag', 'a  b  '],
  ['> [!gm]- zztitle\n> zz\n\n> [!read-aloud]\n> Rain.', 'Rain.'],
  ['Before ![[zzLetter]] after', 'Before \nDear Rin.\n after'],
  ['![[zzLetter#Truth]]![[zzTagged]]![[zzFlagged]]![[zzVesna]]![[zzAmbush]]![[zzmissing]]', ''],
  ['![[zzLoop]]', 'Again '],
  ['[[zzVesna]], [[zzVesna|she]], [*zzVesna* K](zzVesna), [[Goro]]', 'the stranger, she, the stranger, Goro'],
  [
    '[[Vesper the Grey|Vesper’s]], [[Vesper the Grey|Ms GREY]], [[Vesper the Grey|the boss]]',
    'the stranger, the stranger, the boss',
  ],
  ['[[zzLetter|a letter]] [site](https://example.com/zz "zz")\n\n[zzunused]: zz', 'a letter site'],
  ['![zzalt](zzmap.png) ![zzalt](https://example.com/zz.png)', ''],
  ['a[^zzone]\n\n> [!secret]\n> b[^zztwo]\n\n[^zzone]: Source\n[^zztwo]: zz', 'a[1]\n[1] Source'],
  ['3. one ^zzid\n4. two\n\n- [x] done', '3. one\n4. two\n☑ done'],
  ['a | b\n-|-\n[[zzVesna]] | 2 %%zz%%', 'a | b\nthe stranger | 2'],
]

test.each([...CASES, ['---\nzz: zz\n---\n# Title', 'Title']])(
  '%j is shown as %j',
  async (text, expectedText) => {
    const blocks = await buildBlocks(text)
    expect(formatHandoutText(blocks)).toBe(expectedText)
    expect(JSON.stringify(blocks)).not.toContain('zz')
  },
)

test('no combination of notes and selections contains a secret', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...CASES.map(([text]) => text)), { maxLength: 5 }),
      fc.option(fc.subarray(['zztruth', 'zzcomment', 'zzVes', 'Vesna', 'Dear Rin.', 'zz', 'a']), {
        nil: undefined,
      }),
      async (texts, fragments) => {
        expect(JSON.stringify(await buildBlocks(texts.join('\n\n'), fragments))).not.toMatch(/zz|Ves/)
      },
    ),
    { seed: 1, numRuns: 200 },
  )
})

test('a passage has only the selected public text, with its formatting', async () => {
  const blocks = await buildBlocks('One **two three** four\n\n> [!secret]\n> zz\n\nFive\nsix seven', [
    'three four',
    'zz',
    'Fivesix',
  ])
  expect(renderHandoutHtml(blocks, String)).toBe(
    '<p dir="auto"><strong>three</strong> four</p><p dir="auto">Five<br>six</p>',
  )
})

test('images keep their position, and text is escaped', async () => {
  const blocks = await buildBlocks('<img src=x> ![[zzmap.png]]')
  expect(listHandoutImages(blocks)).toEqual(['asset.png'])
  expect(renderHandoutHtml(blocks, String)).toBe(
    '<p dir="auto">&lt;img src=x&gt; </p><img src="asset.png" alt="A picture">',
  )
})

test('a long handout is divided into pages that lose no text, and none ends with a heading', async () => {
  const blocks = await buildBlocks(`## Part\n${'The tide comes in. '.repeat(70)}\n\n`.repeat(3))
  const pages = paginateHandout(blocks)
  expect(pages.length).toBe(6)
  expect(pages.map((page) => page.at(-1).type)).not.toContain('heading')
  expect(formatHandoutText(pages.flat()).replace(/\s/g, '')).toBe(
    formatHandoutText(blocks).replace(/\s/g, ''),
  )
})
