// How long main and the window are unresponsive during long tasks.
import fs from 'node:fs'
import { join } from 'node:path'
import { MATCH_ALL_QUERY } from '@core/log/query'
import { createConditionKind } from '@core/queries/durations'
import { retryLostEvaluation } from '../tests/e2e/app-driver'
import { generateRosterCsv, LONG_ENCOUNTER } from './campaigns'
import { waitForNoteIndex } from './notebook'
import { repeatMeasurement } from './timing'

const TASK_TIMEOUT_MS = 300_000

// Runs in main and in the page, as text. `stopBlockMonitor` returns the longest gap between two timer calls.
const MONITOR_SCRIPT = `() => {
  globalThis.stopBlockMonitor?.()
  const readClocks = () => {
    const { user = NaN, system = NaN } = globalThis.process?.threadCpuUsage?.() ?? {}
    return [performance.now(), (user + system) / 1000]
  }
  let [previous, longest] = [readClocks(), [0, 0]]
  const sampleClocks = () => {
    const current = readClocks()
    longest = longest.map((gap, index) => Math.max(gap, current[index] - previous[index]))
    previous = current
  }
  const timer = setInterval(sampleClocks, 4)
  globalThis.stopBlockMonitor = () => {
    clearInterval(timer)
    sampleClocks()
    const result = longest
    globalThis.stopBlockMonitor = () => result
    return result
  }
}`

/** The longest blocks in ms during `task`. `mainCpu` leaves out the time that other programs or the disk took. */
async function measureBlocks({ electron, page }, task: () => Promise<unknown>) {
  await retryLostEvaluation(() => electron.evaluate(new Function(`return ${MONITOR_SCRIPT}`)()))
  await page.evaluate(`(${MONITOR_SCRIPT})()`)
  await task()
  await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))')
  const [main, mainCpu] = await retryLostEvaluation(() =>
    electron.evaluate(() => globalThis.stopBlockMonitor()),
  )
  const [window] = await page.evaluate('stopBlockMonitor()')
  return { main: Math.round(main), mainCpu: Math.round(mainCpu), window: Math.round(window) }
}

async function measureRosterImport(app, seed: number) {
  const file = join(app.home, 'roster.csv')
  fs.writeFileSync(file, generateRosterCsv(seed, 50_000))
  await app.createCampaign()
  await app.navigateTo('Roster')
  await app.mockOpenDialog(file)
  return measureBlocks(app, async () => {
    await app.getButton('Import a file').click()
    await app.getButton(/Import 50,?000/).click()
    await app.page.waitForSelector('[aria-label="Characters"] .item')
  })
}

/** Of the 500 combatants, only the one who is acting can take a turn. */
async function measureSkippedTurns(app) {
  await app.createCampaign('esper', 'Crowd')
  const templateId = await app.addCharacter('Thug', {}, { template: true })
  await app.runCommand('encounter.start')
  await app.runCommand('combatant.join', { characterId: templateId, count: 500 })
  await app.runCommand('turn.next')
  const { encounters, activeEncounterId } = await app.getCampaign()
  await app.runCommand('condition.add', {
    characterIds: encounters[activeEncounterId].turnOrder.slice(1),
    kind: { ...createConditionKind('Stunned'), duration: { type: 'removed' }, skipsTurn: true },
  })
  await app.navigateTo('Board')
  return measureBlocks(app, () => app.runCommand('turn.next'))
}

/** `app` has just launched into the large campaign, so it is still indexing the notes. */
export async function measureLongTasks(app, seed: number) {
  app.page.setDefaultTimeout(TASK_TIMEOUT_MS)
  const indexing = await measureBlocks(app, () => waitForNoteIndex(app))
  const { completedEncounters } = await app.getCampaign()
  const { id } = Object.values(completedEncounters).find(({ name }) => name === LONG_ENCOUNTER.name)
  const exportRequest = { query: { ...MATCH_ALL_QUERY, sectionIds: [id] }, audience: 'gm', format: 'pdf' }
  await app.mockSaveDialog('export')
  await app.runCommand('turn.next')
  return {
    indexing,
    backup: await measureBlocks(app, () => app.invoke('backup.create')),
    zip: await measureBlocks(app, () => app.invoke('storage.exportZip')),
    pdf: await measureBlocks(app, () => app.invoke('log.export', exportRequest)),
    skippedTurns: await measureSkippedTurns(app),
    import: await measureRosterImport(app, seed),
  }
}

/** Milliseconds for each backup after the first, with one new turn and no new image. */
export const measureRepeatedBackup = (app) =>
  repeatMeasurement(
    async () => {
      await app.runCommand('turn.next')
      const start = performance.now()
      await app.invoke('backup.create')
      return performance.now() - start
    },
    5,
    1,
  )
