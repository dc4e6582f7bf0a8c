import { parse as parseBbcode } from '@bbob/parser'
import { serializeReport } from '@core/export/formats'
import { buildReportSection } from '@core/export/report'
import { MATCH_ALL_QUERY } from '@core/log/query'
import { listLogSections } from '@core/log/sections'
import { gameDefinitions } from '@core/runtime/game-registry'
import { parse as parseCsv } from 'csv-parse/sync'
import MarkdownIt from 'markdown-it'
import { parse as parseHtml } from 'parse5'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { sanitizeFileName } from '../../src-main/storage/files/file-names'
import { createDuelFixture, playWorkedExample } from '../support/duel-fixture'
import { logSchema } from '../support/log-schema'
import { runRandomCommands } from '../support/random-play'
import { MARKERS, playWithSecrets } from '../support/secrets'
import { TestCampaign } from '../support/test-campaign'

function buildReport({ campaign, events }, audience, query = {}) {
  const game = gameDefinitions[campaign.game]
  const request = { audience, query: { ...MATCH_ALL_QUERY, ...query } }
  const sections = listLogSections(game, campaign).map((section) =>
    buildReportSection(
      game,
      campaign,
      request,
      section,
      events.filter(({ encounterId }) => encounterId === section.id),
    ),
  )
  return {
    campaign: campaign.name,
    game: game.id,
    audience,
    sections: sections.filter(({ entries }) => entries.length),
  }
}

function collectNodes(nodes, read) {
  const [texts, tags] = [[], []]
  const visitNode = (node) => {
    const [text, tag, children] = read(node)
    if (tag) tags.push(tag)
    if (text) texts.push(text)
    if (tag !== 'style') children?.forEach(visitNode)
  }
  nodes.forEach(visitNode)
  return { text: texts.join(''), tags }
}

const fromHtml = (html) =>
  collectNodes([parseHtml(html)], (node) => [node.value, node.tagName, node.childNodes])
const listLeafValues = (value) =>
  value && typeof value === 'object' ? Object.values(value).flatMap(listLeafValues) : [value]

/** Each format as a parser that shares nothing with its writer reads it: its text, and its structure. */
const parsers = {
  markdown: (file) => fromHtml(new MarkdownIt({ html: true }).render(file)),
  html: fromHtml,
  bbcode(file) {
    const { text, tags } = collectNodes(
      parseBbcode(file, { onlyAllowTags: ['b', 'i', 'u', 'url', 'img', 'list', '*'] }),
      (node) => [typeof node === 'string' && node, node.tag, node.content],
    )
    return { text: text.replaceAll('\u200b', ''), tags }
  },
  csv(file) {
    const rows = parseCsv(file, { bom: true })
    return { text: rows.flat().join('\n'), tags: rows.map(({ length }) => length) }
  },
  json: (file) => ({ text: listLeafValues(logSchema.parse(JSON.parse(file))).join('\n'), tags: [] }),
}

const exportAndParse = (testCampaign, format, audience = 'gm') =>
  parsers[format](serializeReport(format, buildReport(testCampaign, audience)))

describe.each(Object.keys(parsers))('%s', (format) => {
  test('holds the worked fight’s numbers', () => {
    const { text } = exportAndParse(playWorkedExample().testCampaign, format)
    const numbers = [
      '13 = 4 range + 3 Shaped tool + 6 damage',
      'Goro: 24 HP',
      '29 + 4 stored: pool 30, and 3 overflow',
      'spends 8 to stop 2',
      'backlash for 15',
      'Rin: 32 HP',
      'margin 12',
      'Goro: −4 HP',
    ]
    for (const words of numbers) expect(text).toContain(words)
    expect(text).toMatch(
      format === 'json'
        ? /Accuracy\nRin\n2\n10\n4\n5\n9\ntrue\n14\n/
        : /Accuracy \(Rin\): 4 \+ 5 = 9 on 2d10, real dice, against 14 \(12 Coordination/,
    )
  })

  test('holds no planted secret in the players’ edition', async () => {
    const testCampaign = new TestCampaign()
    await playWithSecrets(testCampaign.runCommand.bind(testCampaign))
    testCampaign.runCommand('encounter.end')
    expect(serializeReport(format, buildReport(testCampaign, 'players'))).not.toMatch(MARKERS)
    expect(exportAndParse(testCampaign, format, 'players').text).toContain('Boss hits Rin')
    for (const secret of ['zzlurker', 'zzgmnote', 'zzcursed', '7324', '86'])
      expect(exportAndParse(testCampaign, format).text).toContain(secret)
  })

  test.each([
    '<script>alert(1)</script>',
    'a | b',
    '*a* _b_ `c` ~~d~~',
    '[b]a[/b] [img]y[/img] [a](b)',
    '=SUM(A1)',
    '# 1. > &amp; \\',
    '1. "a", b',
    'مريم بنت علي',
  ])('keeps %s as text', (words) => {
    const exportWithName = (name) => {
      const { testCampaign, rin, goro, rollPower: power, performAttack: attack } = createDuelFixture()
      testCampaign.runCommand('campaign.rename', { name })
      testCampaign.runCommand('encounter.rename', { name })
      testCampaign.runCommand('character.edit', { characterId: rin, profile: { name } })
      power('7 5 9')
      attack(goro, { name }, '4 5', '9 9')
      // Only narration renders emphasis.
      testCampaign.runCommand(words.startsWith('*a*') ? 'log.addNote' : 'log.narrate', {
        text: `${name}\n\n${name}`,
      })
      const { text, tags } = exportAndParse(testCampaign, format)
      return { times: text.split(name).length, tags: tags.filter((tag) => tag !== 'bdi') }
    }
    expect(exportWithName(words)).toEqual(exportWithName('Plainname'))
  })
})

test('a CSV has a row for each event, and no cell that a spreadsheet would run', () => {
  const { testCampaign } = playWorkedExample()
  for (const text of ['=SUM(A1)', '+1', '-1', '@A1', '=1\n2'])
    testCampaign.runCommand('log.narrate', { text })
  const [, ...rows] = parseCsv(serializeReport('csv', buildReport(testCampaign, 'gm')), { bom: true })
  expect(rows).toHaveLength(testCampaign.events.length)
  expect(rows.flat().filter((cell) => /^[=+\-@]/.test(cell))).toEqual([])
})

test.each(['esper', 'psi'])('any %s log fits the published schema, and every entry can be told', (game) => {
  const { testCampaign } = runRandomCommands(game, 5, 800, () => null)
  for (const audience of ['gm', 'players']) {
    const json = serializeReport('json', buildReport(testCampaign, audience))
    expect(logSchema.safeParse(JSON.parse(json)).error).toBeUndefined()
    expect(json).not.toMatch(/cannot be read|unknown kind|undefined|NaN/)
  }
})

// `npx vitest run -u` writes it again.
test('the published schema is the one that is tested', () =>
  expect(`${JSON.stringify(z.toJSONSchema(logSchema), null, 2)}\n`).toMatchFileSnapshot(
    '../../docs/log.schema.json',
  ))

test('a recap counts the worked fight', () => {
  const { testCampaign } = playWorkedExample()
  testCampaign.runCommand('encounter.end')
  const [{ recap }] = buildReport(testCampaign, 'gm').sections
  expect(recap).toMatchObject({
    outcome: 'Won by Party. Down: Goro.',
    roundCount: expect.toSatisfy((roundCount) => roundCount >= 4),
  })
  expect(recap.combatants).toMatchObject([
    { name: 'Rin', damageDealt: 34, damageTaken: 18, recapCounts: { Backlashes: 1 } },
    { name: 'Goro', damageDealt: 0, damageTaken: 34 },
  ])
  expect(recap.health.lines[0].fractions.slice(0, 4)).toEqual([1, 1, 0.94, 0.64])
})

test('entries can be hidden, revealed, reworded and narrated after, and undone ones are left out', () => {
  const { testCampaign, goro } = createDuelFixture()
  const projectedEvents = () =>
    buildReport(testCampaign, 'players')
      .sections[0].entries.slice(-2)
      .map(({ text }) => text)
  testCampaign.runCommand('damage.apply', { characterIds: [goro], amount: 3 })
  testCampaign.runCommand('log.addNote', { text: 'A trap' })
  const [damageRef, note] = testCampaign.events
    .slice(-2)
    .map(({ id, encounterId }) => ({ eventId: id, encounterId }))
  testCampaign.runCommand('log.setVisibility', { ...note, isPublic: true })
  testCampaign.runCommand('log.reword', { ...damageRef, publicText: 'Goro winces.' })
  expect(projectedEvents()).toEqual(['Goro winces.', 'A trap'])
  testCampaign.runCommand('log.narrate', { text: 'A click.', after: damageRef })
  testCampaign.runCommand('log.setVisibility', { ...note, isPublic: false })
  expect(projectedEvents()).toEqual(['Goro winces.', 'A click.'])
  for (let step = 0; step < 6; step++) testCampaign.undo()
  expect(projectedEvents().join()).not.toMatch(/winces|click|damage/)
})

test.each([
  [{ text: 'BACKLASH rin' }, 1],
  [{ round: 3, characterName: 'goro', kinds: ['power'] }, 1],
  [{ text: 'nothing like this' }, 0],
])('the filter %j finds %i', (query, count) => {
  expect(
    buildReport(playWorkedExample().testCampaign, 'gm', query).sections.flatMap(({ entries }) => entries),
  ).toHaveLength(count)
})

test.each([
  'a/b\\c',
  'CON',
  'nul.txt',
  'what? <x>: "y" | *',
  '..',
  'end. ',
  '\u0000\n',
  '龍'.repeat(200),
  '🎲'.repeat(99),
])('%j gives a file name that every system takes', (name) => {
  const sanitizedName = sanitizeFileName(name)
  expect(sanitizedName).not.toMatch(/[<>:"/\\|?*\p{Cc}]|^$|^\.|[. ]$|^(con|nul|prn|aux|com\d|lpt\d)(\.|$)/iu)
  expect([sanitizedName.isWellFormed(), Buffer.byteLength(sanitizedName) < 230]).toEqual([true, true])
})
