import { listDiscordMessages, serializeReport } from '@core/export/formats'
import { discordRenderer, iterateDiscordMessages, MAX_MESSAGE_LENGTH } from '@core/export/formats/discord'
import { foldIntoPassages, getFoldingKey } from '@core/log/passages'
import { MATCH_ALL_QUERY } from '@core/log/query'
import { findLatestEncounterId } from '@core/log/sections'
import { listPlayedNights } from '@core/queries/nights'
import MarkdownIt from 'markdown-it'
import { describe, expect, test } from 'vitest'
import { buildReport } from '../../src-main/session/log-report'
import { LogSearch } from '../../src-main/session/log-search'
import { playWorkedExample } from '../support/duel-fixture'
import { createPsiFixture, createSkill } from '../support/psi-fixture'
import { runRandomCommands } from '../support/random-play'
import { MARKERS, playWithSecrets } from '../support/secrets'
import { TestCampaign } from '../support/test-campaign'

const createStore = ({ campaign, environment }) => ({ campaign, log: { listEvents: environment.listEvents } })

const createReport = (testCampaign, { audience = 'gm', detail = 'story', ...query } = {}) =>
  buildReport(createStore(testCampaign), { audience, detail, query: { ...MATCH_ALL_QUERY, ...query } })

const exportLog = async (testCampaign, format, options?) =>
  serializeReport(format, await createReport(testCampaign, options))

describe('Discord', () => {
  const FRAGMENTS = [
    ...['@everyone', '@here', '<@123>', '<@&4>', '<#5>', '||x||', '`c`', '```', '~~s~~', '[a](b)', ':smile:'],
    ...['https://a.example/b_c', '# ', '-# ', '> ', '>>> ', '- ', '1. ', '/', '\\', '*', '**', '_', '__'],
    ...[' ', '\n', '\n\n', '\f', 'word', '🎲', '👨‍👩‍👧', '龍'],
  ]
  const removeSpacing = (text) => text.replace(/[\s\u200b]/g, '')

  test.each([1, 2, 3, 4, 5, 6])(
    'every message fits, keeps text as text and has no mention (seed %i)',
    (seed) => {
      const { rollDie } = new TestCampaign('esper', seed).environment
      const generateText = (count) =>
        Array.from({ length: count }, () => FRAGMENTS[rollDie(FRAGMENTS.length) - 1]).join('')
      const texts = [
        ...Array.from({ length: 40 }, () => generateText(rollDie(80))),
        generateText(3000),
        `${'x'.repeat(seed)}${'🎲'.repeat(3000)}`,
        `e${'\u{1d165}'.repeat(2000)}`,
        '*'.repeat(4001),
      ]
      const renderMessages = (kind) => [
        ...iterateDiscordMessages([
          discordRenderer.renderEntries(
            texts.map((text) => ({ entry: { kind, text, isPublic: true }, lines: [] })),
          ),
        ]),
      ]
      const plainMessages = renderMessages('note')
      for (const message of [...plainMessages, ...renderMessages('narration')]) {
        expect(message.length).toBeLessThanOrEqual(MAX_MESSAGE_LENGTH)
        expect(message.isWellFormed()).toBe(true)
        expect(message).not.toMatch(/@(?!\u200b)|\f|^\//)
        expect(message.replace(/\\./g, '')).not.toMatch(/[|`~<_[]|:\w+:/)
      }
      const tokens = plainMessages.flatMap((message) =>
        new MarkdownIt({ html: true }).parse(message, {}).flatMap((token) => token.children ?? token),
      )
      expect(tokens.filter(({ type }) => !/^(text|softbreak|paragraph_\w+)$/.test(type))).toEqual([])
      expect(removeSpacing(tokens.map(({ content }) => content).join(''))).toBe(removeSpacing(texts.join('')))
    },
  )

  test('splits between entries, and never after a heading', async () => {
    const { testCampaign } = playWorkedExample()
    const report = await createReport(testCampaign, { detail: 'full' })
    const messages = listDiscordMessages(report)
    expect(messages.length).toBeGreaterThan(1)
    for (const message of messages) expect(message).not.toMatch(/^-# |\*\*Round \d+\*\*$/)
    expect(serializeReport('discord', report).split('\f')).toEqual(messages)
  })
})

test.each([
  ['markdown', '> A *low* **hum** \\<b\\>.\n> \n> Then silence.'],
  ['discord', '> A *low* **hum** \\<b\\>.\n> \u200b\n> Then silence.'],
  ['bbcode', 'A [i]low[/i] [b]hum[/b] <b>.\n\nThen silence.'],
  ['html', 'A <em>low</em> <strong>hum</strong> &lt;b&gt;.</p><p dir="auto">Then silence.'],
])('%s keeps the emphasis and paragraphs of narration', async (format, expectedText) => {
  const testCampaign = new TestCampaign()
  testCampaign.runCommand('log.narrate', { text: 'A _low_ **hum** <b>.\n\nThen silence.' })
  expect(await exportLog(testCampaign, format)).toContain(expectedText)
})

test('a Story has one sentence for a turn, folded routine entries and no arithmetic', async () => {
  const story = await exportLog(playWorkedExample().testCampaign, 'markdown')
  expect(story).toContain('Rin and Goro are here.\n\nInitiative: Rin, Goro.')
  expect(story).toMatch(/^Rin gathers 21 power and hits Goro for 6 damage/m)
  expect(story).not.toMatch(/ [+=] |margin|joins|points left/)
})

test.each(['esper', 'psi'])(
  'every %s event is in exactly one passage, and no Story has a sum',
  async (game) => {
    const { testCampaign } = runRandomCommands(game, 3, 300, () => null)
    const { campaign, events } = testCampaign
    const passages = foldIntoPassages(events, (event) => getFoldingKey(campaign, event))
    expect(passages.length).toBeLessThan(events.length)
    expect(passages.flatMap(({ items }) => items.map(({ id }) => id)).sort()).toEqual(
      events.map(({ id }) => id).sort(),
    )
    expect(await exportLog(testCampaign, 'bbcode')).not.toMatch(/\d [+−=] −?\d/)
  },
)

test.each(['markdown', 'discord', 'html'])('a players’ Story in %s has no planted secret', async (format) => {
  const testCampaign = new TestCampaign()
  await playWithSecrets(testCampaign.runCommand.bind(testCampaign))
  expect(await exportLog(testCampaign, format, { audience: 'players' })).not.toMatch(MARKERS)
})

test('nights group play in log order, and filter pages and exports', async () => {
  const testCampaign = new TestCampaign()
  const addNarration = (text) => testCampaign.runCommand('log.narrate', { text })
  addNarration('N0')
  for (const number of [1, 2]) {
    testCampaign.runCommand('night.begin', { name: `Secret ${number}` })
    addNarration(`N${number}a`)
    testCampaign.runCommand('encounter.start')
    addNarration(`N${number}b`)
    testCampaign.runCommand('encounter.end')
    addNarration(`N${number}c`)
    testCampaign.runCommand('night.end')
  }
  const listLabels = async (options) =>
    (await exportLog(testCampaign, 'markdown', options)).match(/^## .*|N\d[a-c]?/gm).join()
  expect(await listLabels({ audience: 'players' })).toMatch(
    /^## \d May 2030,N0,## Game night 1,N1a,N1b,N1c,## Game night 2,N2a,N2b,N2c$/,
  )
  const nightGroupId = listPlayedNights(testCampaign.campaign)[1].id
  expect(await listLabels({ nightGroupId })).toBe('## Secret 2,N2a,N2b,N2c')

  const logSearch = new LogSearch(createStore(testCampaign))
  const query = { ...MATCH_ALL_QUERY, kinds: ['narration'] }
  const listPageTexts = async (pageQuery, offset) =>
    (await logSearch.getPage(pageQuery, offset, 3)).events.map(({ data }) => data.text)
  expect(await listPageTexts(query, 0)).toEqual(['N0', 'N1a', 'N1b'])
  expect(await listPageTexts(query, 3)).toEqual(['N1c', 'N2a', 'N2b'])
  expect(await listPageTexts({ ...query, nightGroupId }, 0)).toEqual(['N2a', 'N2b', 'N2c'])
})

test('players get no portrait of a hidden character or of one with a public name', async () => {
  const testCampaign = new TestCampaign()
  testCampaign.runCommand('encounter.start')
  const portraits = ['a', 'b', 'c'].map((digit) => `${digit.repeat(16)}.png`)
  for (const [index, portrait] of portraits.entries()) {
    const characterId = testCampaign.addCharacter(
      `C${index}`,
      {},
      { portrait, publicName: index === 1 ? 'a stranger' : '' },
    )
    testCampaign.runCommand('combatant.join', { characterId, hidden: index === 2 })
  }
  const listEmbeddedPortraits = async (audience) => {
    const imageUrls = new Map(portraits.map((name) => [name, `data:${name}`]))
    const html = serializeReport('html', { ...(await createReport(testCampaign, { audience })), imageUrls })
    return portraits.filter((name) => html.includes(name))
  }
  expect(await listEmbeddedPortraits('gm')).toEqual(portraits)
  expect(await listEmbeddedPortraits('players')).toEqual(portraits.slice(0, 1))
})

test('players get neither the name nor the portrait of a character who has since taken a public name', async () => {
  const testCampaign = new TestCampaign()
  const portrait = `${'a'.repeat(16)}.png`
  const characterId = testCampaign.addCharacter('Vesna')
  testCampaign.runCommand('encounter.start')
  testCampaign.runCommand('combatant.join', { characterId })
  testCampaign.runCommand('encounter.end')
  testCampaign.runCommand('character.edit', { characterId, profile: { portrait, publicName: 'a stranger' } })
  const serializeReport = async () =>
    JSON.stringify(await createReport(testCampaign, { audience: 'players' }))
  expect(await serializeReport()).not.toContain('Vesna')
  expect(await serializeReport()).not.toContain(portrait)
  testCampaign.runCommand('character.reveal', { characterId })
  expect(await serializeReport()).toContain(portrait)
})

test('a Story has a shown handout, and players get none that the GM has since hidden', async () => {
  const testCampaign = new TestCampaign()
  const image = `${'a'.repeat(16)}.png`
  const blocks = [
    { type: 'paragraph', spans: [{ text: 'Come <alone>' }] },
    { type: 'image', image },
  ]
  const [eventId] = testCampaign.runCommand('playerView.showHandout', {
    title: 'A letter',
    sourceName: '',
    blocks,
  })
  const renderPage = async () =>
    serializeReport('html', {
      ...(await createReport(testCampaign, { audience: 'players' })),
      imageUrls: new Map([[image, 'data:letter']]),
    })
  expect(await renderPage()).toMatch(/Come &lt;alone&gt;.*<img src="data:letter"/)
  expect(await exportLog(testCampaign, 'bbcode')).toContain('Come <alone>')
  for (const format of ['discord', 'markdown'])
    expect(await exportLog(testCampaign, format, { detail: 'full' })).toMatch(
      /letter”\.\s+> Come \\<alone\\>\s*$/,
    )
  testCampaign.runCommand('log.setVisibility', { encounterId: null, eventId, isPublic: false })
  expect(await renderPage()).not.toMatch(/alone|data:letter/)
})

test('a Story tells a contest as one passage, with a band only for a player character', async () => {
  const { testCampaign, requestRoll } = createPsiFixture({ speed: 9 })
  const rookId = testCampaign.addCharacter(
    'zzrook',
    { skills: [createSkill('Rifle', 12)] },
    { publicName: 'the guard' },
  )
  testCampaign.runCommand('encounter.start')
  testCampaign.runCommand('combatant.join', { characterId: rookId })
  testCampaign.runCommand('clock.save', { name: 'zzalarm', publicLabel: 'Sirens', goal: 6, isPublic: true })
  testCampaign.runCommand('turn.next')
  const opponent = { characterId: rookId, skillIndex: 0 }
  const actionId = requestRoll({ kind: 'skill', skillIndex: 1, opponent }, '2')
  testCampaign.runCommand('psi.roll', { actionId, roll: 'second', dice: '11' })
  testCampaign.runCommand('encounter.end')
  testCampaign.runCommand('log.narrate', { text: 'Dawn.' })
  const story = await exportLog(testCampaign, 'markdown', { audience: 'players' })
  expect(story.slice(story.indexOf('Clock')).trim().split('\n\n')).toEqual([
    'Clock: Sirens (0 of 6).',
    '#### Round 1',
    'Ada succeeds at Rifle (good). The guard succeeds at Rifle. Ada wins the contest against the guard.',
    'It is over after 1 round.',
    '### Afterwards',
    '> Dawn.',
  ])
})

test('the latest encounter is the one that the end of the night paused, not an older completed one', () => {
  const testCampaign = new TestCampaign()
  expect(findLatestEncounterId(testCampaign.campaign)).toBeNull()
  testCampaign.runCommand('night.begin', { name: 'First' })
  testCampaign.runCommand('encounter.start')
  testCampaign.runCommand('encounter.end')
  testCampaign.runCommand('encounter.start')
  const { activeEncounterId } = testCampaign.campaign
  testCampaign.runCommand('night.end')
  expect(testCampaign.campaign.activeEncounterId).toBeNull()
  expect(findLatestEncounterId(testCampaign.campaign)).toBe(activeEncounterId)
})

test.each([
  [2, 'Ada calls on Read machines, succeeds at level 3 and burns 2 Psi in the effort.'],
  [0, 'Ada calls on Read machines and falls short at level 2.'],
])(
  'a Story tells a use of psi in a scene that burns %i Psi as one sentence',
  async (burnCount, expectedText) => {
    const { testCampaign, rollAndBurn } = createPsiFixture()
    testCampaign.runCommand('encounter.start', { hasTurnOrder: false })
    rollAndBurn(burnCount)
    expect((await exportLog(testCampaign, 'markdown')).split('\n')).toContain(expectedText)
  },
)

test.each([
  ['@everyone', '@\u200beveryone'],
  ['hey@here', 'hey@\u200bhere'],
  ['ask @rin', 'ask @\u200brin'],
  ['rin@a.example', 'rin@a.example'],
])('Markdown writes “%s” so that it mentions nobody', async (text, expectedText) => {
  const testCampaign = new TestCampaign()
  testCampaign.runCommand('log.narrate', { text })
  expect(await exportLog(testCampaign, 'markdown')).toContain(`> ${expectedText}\n`)
})

test('a folded line isolates each right-to-left name', async () => {
  const testCampaign = new TestCampaign()
  for (const name of ['Rin', 'דוד', 'ليلى']) testCampaign.addCharacter(name, {}, { role: 'pc' })
  testCampaign.runCommand('encounter.start')
  expect(await exportLog(testCampaign, 'bbcode')).toContain(
    'Rin, \u2068דוד\u2069 and \u2068ليلى\u2069 are here.',
  )
})
