// npm run bench -- [--json FILE] [--only FIGURE,…] [--seed N] [--scale N] [--endurance]
import fs from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { _electron } from '@playwright/test'
import { AppDriver, projectRoot } from '../tests/e2e/app-driver'
import { createBoardBenchmarks } from './board'
import { BUDGETS, type FigureName, scaleBudget } from './budgets'
import { LARGE_CAMPAIGN, SMALL_CAMPAIGN, writeCampaign } from './campaigns'
import { measureEndurance } from './endurance'
import { buildBaseline, measureBaselineClick, measureLaunch, measureWorkingSet } from './launch'
import { measureLongTasks, measureRepeatedBackup } from './long-tasks'
import { createNoteBenchmarks, waitForNoteIndex } from './notebook'
import { cacheThumbnails, generatePhoto, measurePortraitScroll } from './portraits'
import { createScreenBenchmarks } from './screens'
import { measureShowImage } from './show-image'
import { computeMedian, computeQuantile, repeatMeasurement } from './timing'

const { values: options } = parseArgs({
  options: {
    json: { type: 'string' },
    only: { type: 'string' },
    seed: { type: 'string', default: '4711' },
    scale: { type: 'string', default: '1' },
    endurance: { type: 'boolean' },
  },
})
const [seed, scale] = [Number(options.seed), Number(options.scale)]
const workDirectory = fs.mkdtempSync(join(tmpdir(), 'backlash-bench-'))
const roundFigure = (value: number) => Math.round(value * 100) / 100
const mapValues = (record, transform) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, transform(value, name)]))
const figures: Partial<typeof BUDGETS & { 'baseline-launch': number }> = {}

const selectedNames = options.only?.split(',') ?? Object.keys(BUDGETS)
const isSelected = (...names: FigureName[]) => names.some((name) => selectedNames.includes(name))

function memoizeResult<T>(create: () => T) {
  let result: T
  return () => (result ??= create())
}

/** Images never change, so they are linked and not copied. */
function copyHome(sourceHome: string, targetHome: string) {
  const linkImageOrCopy = (source, target) =>
    basename(dirname(source)) !== 'assets' || (fs.linkSync(source, target), false)
  fs.cpSync(sourceHome, targetHome, { recursive: true, filter: linkImageOrCopy })
}

/** Runs the app on a copy of a campaign, so that each measurement starts from the same one. */
async function runWithApp(sourceHome: string | null, measure, args = []) {
  const app = new AppDriver()
  if (sourceHome) copyHome(sourceHome, app.home)
  try {
    await app.launch([...args, ...(sourceHome ? [join(app.home, 'campaign')] : [])])
    await app.resize(1366, 768)
    return await measure(app)
  } finally {
    await app.dispose()
  }
}

async function createCampaignHome(name: string, game: string, size, photo = null) {
  const home = join(workDirectory, name)
  return { home, ...(await writeCampaign(join(home, 'campaign'), { game, seed, size, photo })) }
}

const largeSize = {
  ...mapValues(LARGE_CAMPAIGN, (count) => Math.round(count * scale)),
  combatantCount: LARGE_CAMPAIGN.combatantCount,
}
const getBaselinePath = memoizeResult(() => buildBaseline(join(workDirectory, 'baseline')))
const getLargeCampaign = memoizeResult(async () => {
  const photo = await runWithApp(null, generatePhoto)
  console.log('Each portrait, MB:', roundFigure(photo.length / 2 ** 20))
  const large = await createCampaignHome('large', 'esper', largeSize, photo)
  await runWithApp(large.home, (app) => cacheThumbnails(app, large.home))
  return large
})
const runWithLargeCampaign = async (measure, args = []) =>
  runWithApp((await getLargeCampaign()).home, measure, args)

async function measureLaunches(largeHome: string, baselinePath: string) {
  const sampleHome = join(workDirectory, 'sample')
  await runWithApp(null, async (app) => {
    await app.invoke('campaign.createSample', { game: 'esper' })
    await app.close()
    fs.cpSync(join(app.home, 'campaigns/The Pier Nine Job'), join(sampleHome, 'campaign'), {
      recursive: true,
    })
  })
  const createLauncher = (home: string, attachDelayMs: number) => () =>
    measureLaunch([projectRoot, join(home, 'campaign')], { BACKLASH_HOME: home }, '#order', attachDelayMs)
  const launches = {
    baseline: () => measureLaunch([baselinePath], {}, 'button', 1500),
    sample: createLauncher(sampleHome, 1500),
    large: createLauncher(largeHome, 1500 + 1000 * scale),
  }
  const times = mapValues(launches, () => [])
  // Interleaved, so that a period of high load affects all three. The first 3 rounds warm the caches.
  for (let round = 0; round < (scale > 1 ? 8 : 28); round++)
    for (const name in launches) times[name].push(await launches[name]())
  const medians = mapValues(times, (launchTimes) => computeMedian(launchTimes.slice(3)))
  figures['baseline-launch'] = medians.baseline
  console.log('Launch, ms:', mapValues(medians, Math.round))
  for (const name of ['sample', 'large'])
    figures[`launch-${name}`] = computeMedian(
      times[name].map((time, round) => time / times.baseline[round]).slice(3),
    )
}

async function measureMemory(largeHome: string, baselinePath: string) {
  const measureIdleMemory = async (electron) => (
    await (await electron.firstWindow()).waitForTimeout(3000),
    measureWorkingSet(electron)
  )
  const baselineApp = await _electron.launch({ args: [baselinePath] })
  const megabytes = { baseline: await measureIdleMemory(baselineApp), large: 0 }
  await baselineApp.close()
  megabytes.large = await runWithApp(
    largeHome,
    async (app) => (await waitForNoteIndex(app), measureIdleMemory(app.electron)),
  )
  console.log('Memory, MB:', mapValues(megabytes, Math.round))
  figures['memory-large'] = megabytes.large / megabytes.baseline
}

async function measureSmallCampaign(app) {
  const board = createBoardBenchmarks(app)
  if (isSelected('next-turn-12')) figures['next-turn-12'] = computeMedian(await board.measureNextTurn())
  if (isSelected('damage-12')) figures['damage-12'] = computeMedian(await board.measureDamage())
  if (isSelected('import-5000'))
    figures['import-5000'] = computeMedian(await createScreenBenchmarks(app).measureImport(seed))
}

/** The times of each action that `worst-action-p95` covers. */
const actionTimes = {}

/** The measurements of the large campaign that share one launch, in order. Each runs if one of its figures is selected. */
function listLargeMeasurements(): [figureNames: FigureName[], measure: (context) => Promise<unknown>][] {
  /** Records an action's times, and their median as `figureName`. */
  const defineAction = (name: string, measure, figureName?: FigureName) => [
    ['worst-action-p95', figureName],
    async (context) => {
      actionTimes[name] = await measure(context)
      if (figureName) figures[figureName] = computeMedian(actionTimes[name])
    },
  ]
  const defineFigure = (name: FigureName, measure, summarize = computeMedian) => [
    [name],
    async (context) => (figures[name] = summarize(await measure(context))),
  ]
  const reportSlowest = (label: string) => (times) => (
    console.log(`${label}, ms:`, mapValues(times, roundFigure)),
    Math.max(...Object.values(times))
  )
  return [
    defineAction('nextTurn', ({ board }) => board.measureNextTurn(), 'next-turn-200'),
    defineAction('damage', ({ board }) => board.measureDamage(), 'damage-200'),
    defineAction('undo', ({ board }) => board.measureUndo()),
    defineAction('powerRoll', ({ board }) => board.measurePowerRoll()),
    defineAction('attack', ({ board }) => board.measureAttack()),
    defineAction('groupCheck', ({ board }) => board.measureGroupCheck()),
    defineAction('tokenDrag', ({ board }) => board.measureTokenDrag()),
    defineFigure('search-all', ({ notes, names }) => notes.measurePaletteSearch(names)),
    defineFigure('worst-screen', ({ screens }) => screens.measureSwitches(), reportSlowest('Screens')),
    defineFigure(
      'portrait-scroll-p95',
      ({ app }) => measurePortraitScroll(app),
      (times) => computeQuantile(times, 0.95),
    ),
    defineAction('rosterSearch', ({ screens, names }) => screens.measureRosterSearch(names), 'search-5000'),
    defineAction('sheetKeystroke', ({ screens }) => screens.measureSheetKeystroke()),
    defineAction('builderKeystroke', ({ screens }) => screens.measureBuilderKeystroke()),
    defineAction('noteKeystroke', ({ notes }) => notes.measureNoteKeystroke()),
    defineFigure('note-open', ({ notes }) => notes.measureNoteOpen()),
    defineFigure('balance', ({ screens, templateId }) => screens.measureBalance(templateId)),
    defineFigure('forecast', ({ screens, templateId }) => screens.measureForecast(templateId)),
    defineFigure(
      'export-10000',
      ({ screens, encounters }) => screens.measureExports(encounters),
      reportSlowest('Exports'),
    ),
    defineFigure('backup-repeat', ({ app }) => measureRepeatedBackup(app)),
  ]
}

async function measureLargeCampaign(app, measurements) {
  await waitForNoteIndex(app)
  const { characters, completedEncounters } = await app.getCampaign()
  const context = {
    app,
    board: createBoardBenchmarks(app),
    screens: createScreenBenchmarks(app),
    notes: createNoteBenchmarks(app),
    names: Object.values(characters)
      .slice(10, 30)
      .map(({ name }) => name),
    encounters: Object.values(completedEncounters),
    templateId: (await getLargeCampaign()).templateId,
  }
  for (const [, measure] of measurements) await measure(context)
}

async function measureWorstAction() {
  const psi = await createCampaignHome('psi', 'psi', { ...largeSize, noteCount: 0 })
  actionTimes.psiRoll = await runWithApp(psi.home, (app) => createBoardBenchmarks(app).measurePsiRoll())
  const summaries = mapValues(actionTimes, (times) => ({
    median: roundFigure(computeMedian(times)),
    p95: roundFigure(computeQuantile(times, 0.95)),
  }))
  console.table(summaries)
  figures['worst-action-p95'] = Math.max(...Object.values(summaries).map(({ p95 }) => p95))
}

async function measureFirstLogSearch(app) {
  await app.page.waitForFunction(() => performance.now() >= 5000)
  const times = await createScreenBenchmarks(app).measureLogSearch()
  console.log('Log search, ms:', mapValues(times, roundFigure))
  figures['log-search-first'] = times.first
}

async function measureLongestBlock(app) {
  const blocks = await measureLongTasks(app, seed)
  console.table(blocks)
  figures['longest-block'] = Math.max(...Object.values(blocks).flatMap(({ main, window }) => [main, window]))
}

async function measureSelectedFigures() {
  if (isSelected('launch-sample', 'launch-large')) {
    await measureLaunches((await getLargeCampaign()).home, await getBaselinePath())
    console.log('Baseline’s click, ms:', roundFigure(await measureBaselineClick(await getBaselinePath())))
  } else {
    const baselinePath = await getBaselinePath()
    const times = await repeatMeasurement(() => measureLaunch([baselinePath], {}, 'button', 1500), 5, 1)
    figures['baseline-launch'] = computeMedian(times)
  }
  if (isSelected('memory-large'))
    await measureMemory((await getLargeCampaign()).home, await getBaselinePath())
  if (isSelected('next-turn-12', 'damage-12', 'import-5000'))
    await runWithApp((await createCampaignHome('small', 'esper', SMALL_CAMPAIGN)).home, measureSmallCampaign)
  const measurements = listLargeMeasurements().filter(([names]) => isSelected(...names))
  if (measurements.length > 0) await runWithLargeCampaign((app) => measureLargeCampaign(app, measurements))
  if (isSelected('worst-action-p95')) await measureWorstAction()
  if (isSelected('log-search-first')) await runWithLargeCampaign(measureFirstLogSearch)
  if (isSelected('show-image'))
    figures['show-image'] = computeMedian(await runWithApp(null, measureShowImage))
  if (isSelected('longest-block')) await runWithLargeCampaign(measureLongestBlock)
}

function reportFigures() {
  const rows = selectedNames.map((name) => {
    const budget = scaleBudget(name, figures['baseline-launch'])
    const measured = name in figures ? roundFigure(figures[name]) : 'not measured'
    return [
      name,
      { measured, budget: BUDGETS[name], scaledBudget: roundFigure(budget), met: figures[name] <= budget },
    ]
  })
  console.log('Baseline’s launch, ms:', Math.round(figures['baseline-launch']))
  console.table(Object.fromEntries(rows))
  const json = JSON.stringify(mapValues(figures, roundFigure), null, 2)
  if (options.json) fs.writeFileSync(resolve(process.env.INIT_CWD ?? '.', options.json), `${json}\n`)
}

async function measureAll() {
  const unknownName = selectedNames.find((name) => !(name in BUDGETS))
  if (unknownName !== undefined)
    throw new Error(
      `--only has the unknown figure “${unknownName}”. Expected: ${Object.keys(BUDGETS).join(', ')}`,
    )
  if (options.endurance)
    return console.table(await runWithLargeCampaign(measureEndurance, ['--js-flags=--expose-gc']))
  // A failed measurement still reports those before it.
  await measureSelectedFigures().finally(reportFigures)
}

console.log(`Seed ${seed}, scale ${scale}, on ${cpus().length} × ${cpus()[0].model}`)
await measureAll().finally(() => fs.rmSync(workDirectory, { recursive: true, force: true }))
