// Latency of the screens other than the board, and of import, export and log search.
import fs from 'node:fs'
import { join } from 'node:path'
import { MATCH_ALL_QUERY } from '@core/log/query'
import { generateRosterCsv, LONG_ENCOUNTER } from './campaigns'
import { computeMedian, measureLatency, repeatMeasurement } from './timing'

/** For each screen, the selector of an element that exists once the screen is usable. */
const READY_SELECTORS = {
  Roster: '[aria-label="Characters"] .item',
  Powers: '[aria-label="Odds"]',
  Prep: '[aria-label="Game nights"]',
  Notes: '[role="document"] .note-body p',
  Log: '[aria-label="Entries"] .entry',
  Rules: '.rule',
  Board: '#order [role="option"]',
}

export function createScreenBenchmarks(app) {
  const { page } = app
  const createKeyPress = (keys) => () => page.keyboard.press(keys)
  const measureTyping = (selector, attribute, getKey) =>
    repeatMeasurement((index) => measureLatency(page, { selector, attribute }, createKeyPress(getKey(index))))

  /** Shows a plan of the party against 5 copies of `enemyId`. */
  async function showNewPlan(enemyId: string) {
    // Resets `maxHp`: at 9999, every simulation would run to the forecast's limit of 100 rounds.
    const characters = Object.values((await app.getCampaign()).characters).filter(
      ({ id, role }) => role === 'pc' || id === enemyId,
    )
    for (const { id } of characters)
      await app.runCommand('character.edit', { characterId: id, sheet: { maxHp: null } })
    await app.navigateTo('Board')
    const [planId] = await app.runCommand('plan.create')
    const [memberId] = await app.runCommand('plan.add', { planId, characterId: enemyId, count: 5 })
    await app.navigateTo('Prep')
    return { planId, memberId }
  }

  return {
    /** Returns the median latency of switching to each screen. Each repetition visits every screen. */
    async measureSwitches() {
      const times = Object.fromEntries(Object.keys(READY_SELECTORS).map((name) => [name, []]))
      await repeatMeasurement(async (round) => {
        for (const [name, readySelector] of Object.entries(READY_SELECTORS)) {
          const time = await measureLatency(
            page,
            {
              startEvent: 'click',
              selector: `main[aria-label="${name}"] ${readySelector}`,
              waitsForElement: true,
            },
            () => app.navigateTo(name),
          )
          if (round >= 3) times[name].push(time)
        }
        return 0
      })
      return Object.fromEntries(
        Object.entries(times).map(([name, screenTimes]) => [name, computeMedian(screenTimes)]),
      )
    },

    /** Types the first letters of names that are in the roster. */
    async measureRosterSearch(names: string[]) {
      await app.navigateTo('Roster')
      const field = app.getField('Search the roster')
      const keys = names.flatMap((name) => [
        ...name
          .normalize('NFD')
          .replace(/[^A-Za-z]/g, '')
          .slice(0, 3)
          .toLowerCase(),
      ])
      const times = await repeatMeasurement(async (index) => {
        if (index % 3 === 0) await field.fill('')
        return measureLatency(
          page,
          { selector: '[aria-label="Search the roster"]', attribute: 'value' },
          createKeyPress(keys[index]),
        )
      })
      await field.fill('')
      return times
    },

    async measureSheetKeystroke() {
      await app.navigateTo('Roster')
      await app.getButton(/^Edit$/).click()
      await app.getField('Faction').evaluate((field) => (field.id = 'measured'))
      await app.getField('Faction').focus()
      return measureTyping('#measured', 'value', (index) => (index % 2 ? 'Backspace' : 'a'))
    },

    async measureBuilderKeystroke() {
      await app.navigateTo('Powers')
      await app.getField('Range').focus()
      return measureTyping('[aria-label="Odds"]', undefined, (index) =>
        index % 10 < 5 ? 'ArrowUp' : 'ArrowDown',
      )
    },

    /** From adding an enemy, which makes it 4 against 6, until all simulations have finished. */
    async measureForecast(enemyId: string) {
      const { planId, memberId } = await showNewPlan(enemyId)
      return repeatMeasurement(
        async () => {
          await app.runCommand('plan.editMember', { planId, memberId, count: 5 })
          await page.waitForSelector(
            '[aria-label="Forecast"][aria-busy="false"] tbody tr:nth-child(9):last-child',
          )
          const selector = '[aria-label="Forecast"][aria-busy="false"] tbody tr:nth-child(10)'
          return measureLatency(page, { startEvent: 'click', selector, waitsForElement: true }, () =>
            app.getButton('One more').click(),
          )
        },
        9,
        1,
      )
    },

    /** From asking for counts that give the party its default chance to win, until they are shown. */
    async measureBalance(enemyId: string) {
      const { planId, memberId } = await showNewPlan(enemyId)
      const selector = '[aria-label="Balance"] [role="group"]'
      return repeatMeasurement(
        async (index) => {
          // A changed plan clears the previous proposals.
          await app.runCommand('plan.editMember', { planId, memberId, count: 4 + (index % 2) })
          await page.waitForSelector(
            `[aria-label="Forecast"][aria-busy="false"] tbody tr:nth-child(${8 + (index % 2)}):last-child`,
          )
          return measureLatency(page, { startEvent: 'click', selector, waitsForElement: true }, () =>
            app.getButton('Propose counts').click(),
          )
        },
        5,
        1,
      )
    },

    measureImport(seed: number) {
      const file = join(app.home, 'roster.csv')
      fs.writeFileSync(file, generateRosterCsv(seed, 5000))
      return repeatMeasurement(
        async () => {
          await app.createCampaign()
          await app.navigateTo('Roster')
          await app.mockOpenDialog(file)
          await app.getButton('Import a file').click()
          return measureLatency(
            page,
            { startEvent: 'click', selector: READY_SELECTORS.Roster, waitsForElement: true },
            () => app.getButton('Import 5000').click(),
          )
        },
        5,
        1,
      )
    },

    /** A search of the whole log that finds nothing: the first, and the median of those after it has been read. */
    async measureLogSearch() {
      const measureSearch = async (index) => {
        const start = performance.now()
        await app.invoke('log.getPage', {
          query: { ...MATCH_ALL_QUERY, text: `nowhere${index}` },
          offset: 0,
          count: 80,
        })
        return performance.now() - start
      }
      const first = await measureSearch(-1)
      await page.waitForTimeout(first * 3)
      return { first, later: computeMedian(await repeatMeasurement(measureSearch, 9, 1)) }
    },

    /** The median for each text format, from the request until the file is on the disk. */
    async measureExports(completedEncounters) {
      const { id } = completedEncounters.find(({ name }) => name === LONG_ENCOUNTER.name)
      await app.mockSaveDialog('export')
      const medians = {}
      for (const format of ['markdown', 'html', 'csv', 'json', 'bbcode', 'discord'])
        medians[format] = computeMedian(
          await repeatMeasurement(
            async () => {
              // Another part of the log is read first, so that this one comes from the disk.
              await app.invoke('log.getPage', {
                query: { ...MATCH_ALL_QUERY, sectionIds: [null] },
                offset: 0,
                count: 1,
              })
              const start = performance.now()
              await app.invoke('log.export', {
                query: { ...MATCH_ALL_QUERY, sectionIds: [id] },
                audience: 'gm',
                format,
              })
              return performance.now() - start
            },
            5,
            1,
          ),
        )
      return medians
    },
  }
}
