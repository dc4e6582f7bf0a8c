// The entry point of every npm script: installs what is missing, then runs the task.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { ensureDependencies, markInstalled } from './dependencies.js'
import { ensureElectronRuntime, isRoot } from './electron-runtime.js'
import { printSandboxRemedy } from './sandbox.js'

// `import.meta.dirname` is undefined on the old Node versions that must reach the version check.
const projectRoot = join(fileURLToPath(import.meta.url), '../..')
const [taskName, ...taskArgs] = process.argv.slice(2)
const env = { ...process.env, PATH: join(projectRoot, 'node_modules/.bin') + delimiter + process.env.PATH }
const isWindows = process.platform === 'win32'

/** Resolves to true if `command` exits with status 0. */
async function runProgram(command, args = [], options = {}) {
  // npm's .cmd shims start only through a shell.
  const quotedArgs = isWindows ? args.map((arg) => `"${arg}"`) : args
  const program = isWindows && command.includes(' ') ? `"${command}"` : command
  const spawnOptions = { cwd: projectRoot, env, stdio: 'inherit', shell: isWindows, ...options }
  const [exitCode] = await once(spawn(program, quotedArgs, spawnOptions), 'exit')
  return exitCode === 0
}

function configureElectron(needsXvfb) {
  const runtime = ensureElectronRuntime({ needsXvfb })
  env.ELECTRON_EXEC_PATH = runtime.binary
  if (runtime.isFallback) env.ELECTRON_OVERRIDE_DIST_PATH = runtime.directory
  console.error(`Running on Electron ${runtime.version}`)
  return runtime
}

async function buildApp() {
  if (!(await runProgram('electron-vite', ['build', '--logLevel', 'warn']))) process.exit(1)
}

/** Builds the app and runs a program that drives it, under Xvfb on Linux. */
async function runWithDisplay(...command) {
  const isLinux = process.platform === 'linux'
  const { binary } = configureElectron(isLinux)
  await buildApp()
  const [program, ...args] = isLinux
    ? ['xvfb-run', '-a', '-s', '-screen 0 1920x1200x24', ...command]
    : command
  const hasSucceeded = await runProgram(program, args)
  if (!hasSucceeded) printSandboxRemedy(binary)
  return hasSucceeded
}

/** The checks run at once, since each uses one core. */
const runChecks = () =>
  Promise.all([
    runProgram('prettier', ['--check', '--log-level', 'warn', '.']),
    runProgram('eslint', ['--max-warnings', '0', '.']),
    runProgram('svelte-check', ['--fail-on-warnings']),
    runProgram('knip', ['--no-progress']),
  ])

async function runTests() {
  const resultsDirectory = join(projectRoot, 'test-results')
  fs.rmSync(resultsDirectory, { recursive: true, force: true })
  const stageResults = [
    ...(await runChecks()),
    await runProgram('vitest', [
      'run',
      '--reporter=default',
      '--reporter=json',
      `--outputFile=${resultsDirectory}/unit.json`,
    ]),
    await runWithDisplay('playwright', 'test'),
  ]
  const readReport = (name) => {
    const file = join(resultsDirectory, name)
    return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {}
  }
  const { numPassedTests = 0, numFailedTests = 0 } = readReport('unit.json')
  const { expected = 0, unexpected = 0 } = readReport('e2e.json').stats ?? {}
  // A stage can fail without a failing test: a lint error, or a suite that did not load.
  const failedCount = Math.max(numFailedTests + unexpected, stageResults.filter((ok) => !ok).length)
  console.log(`${numPassedTests + expected} passed, ${failedCount} failed`)
  return failedCount === 0
}

// File arguments are relative to where the user typed the command.
const createScriptTask = (file) => () =>
  runProgram(
    'tsx',
    ['--tsconfig', join(projectRoot, 'tsconfig.json'), join(projectRoot, file), ...taskArgs],
    {
      cwd: process.env.INIT_CWD,
    },
  )

const tasks = {
  async start() {
    const { binary } = configureElectron(false)
    await buildApp()
    const hasSucceeded = await runProgram(binary, ['.', ...(isRoot ? ['--no-sandbox'] : []), ...taskArgs])
    if (!hasSucceeded) printSandboxRemedy(binary)
    return hasSucceeded
  },
  dev() {
    // Printed in advance, because electron-vite's exit code does not reliably report Electron's crash.
    printSandboxRemedy(configureElectron(false).binary)
    return runProgram('electron-vite', ['dev', ...(isRoot ? ['--noSandbox'] : []), ...taskArgs])
  },
  async package() {
    const { isFallback, directory, version } = configureElectron(false)
    // A build empties out/, from which tests in other workers are running the app.
    if (!env.BACKLASH_SKIP_BUILD) await buildApp()
    // Installers need tools that are downloaded from the same place as Electron.
    const offlineArgs = ['--dir', `-c.electronDist=${directory}`, `-c.electronVersion=${version}`]
    if (isFallback) console.error('Building the unpacked app only, with no installer.')
    const isOffline = isFallback || (taskArgs.includes('--dir') && process.platform === 'linux')
    return runProgram('electron-builder', [
      '--publish',
      'never',
      ...(isOffline ? offlineArgs : []),
      ...taskArgs.filter((arg) => !isOffline || arg !== '--dir'),
    ])
  },
  test: runTests,
  check: async () => (await runChecks()).every(Boolean),
  e2e: () => runWithDisplay('playwright', 'test', ...taskArgs),
  bench: () => runWithDisplay('tsx', 'bench/run.ts', ...taskArgs),
  screenshots: () => runWithDisplay('tsx', 'scripts/screenshots.ts', ...taskArgs),
  conformance: createScriptTask('scripts/conformance.ts'),
  export() {
    // The command writes no file, not even the compiler's cache.
    env.TSX_DISABLE_CACHE = '1'
    return createScriptTask('scripts/export.ts')()
  },
  'read-roster': createScriptTask('scripts/read-roster.ts'),
  torture: createScriptTask('scripts/torture.ts'),
}

try {
  if (taskName === 'mark-installed') {
    // `prepare` ends a successful install, but `npm pack` runs it too, on whatever node_modules holds.
    if (['ci', 'install'].includes(process.env.npm_command)) markInstalled(projectRoot)
  } else {
    ensureDependencies(projectRoot)
    process.exit((await tasks[taskName]()) ? 0 : 1)
  }
} catch (error) {
  console.error(error.message)
  process.exit(1)
}
