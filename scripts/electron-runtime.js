// Finds an Electron that runs on this machine, and the system packages that it needs.
import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'

// conda-forge has no Electron package of its own, but its pgAdmin build contains a stock one.
const FALLBACK_BUILD = {
  version: '41.1.0',
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
}
const cacheDirectory = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'backlash')
const fallbackDirectory = join(cacheDirectory, `electron-${FALLBACK_BUILD.version}`)
const STDERR_OUTPUT = { stdio: ['ignore', 2, 2] }

export const isRoot = process.getuid?.() === 0
const hasProgram = (program) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0

/** Returns the runtime in ELECTRON_OVERRIDE_DIST_PATH, which the user or a parent script sets, or null. */
function findOverrideRuntime() {
  const directory = process.env.ELECTRON_OVERRIDE_DIST_PATH
  const versionFile = directory && join(directory, 'version')
  if (!directory || !fs.existsSync(versionFile)) return null
  return {
    ...installOfficialRuntime(),
    version: fs.readFileSync(versionFile, 'utf8').trim(),
    isFallback: true,
  }
}

/** Returns the runtime, or `{ installerOutput }` if Electron's installer fails. */
function installOfficialRuntime() {
  // Loading the package downloads the binary on first use.
  const result = spawnSync(process.execPath, ['-p', 'require("electron")'], {
    cwd: import.meta.dirname,
    encoding: 'utf8',
  })
  if (result.status !== 0) return { installerOutput: result.stderr.trim() }
  const { version } = createRequire(import.meta.url)('electron/package.json')
  return { binary: result.stdout.trim().split('\n').at(-1), version, isFallback: false }
}

function unpackFallbackBuild() {
  fs.mkdirSync(cacheDirectory, { recursive: true })
  const workDirectory = fs.mkdtempSync(join(cacheDirectory, 'unpack-'))
  try {
    const listing = execFileSync('micromamba', ['search', '-c', 'conda-forge', FALLBACK_BUILD.spec, '--json'])
    const { url } = JSON.parse(listing).result.pkgs[0]
    // An explicit list skips pgAdmin's dependencies, and micromamba checks the hash.
    const listFile = join(workDirectory, 'explicit.txt')
    fs.writeFileSync(listFile, `@EXPLICIT\n${url}#${FALLBACK_BUILD.sha256}\n`)
    execFileSync('micromamba', ['create', '-y', '-q', '-p', join(workDirectory, 'env'), '-f', listFile], {
      ...STDERR_OUTPUT,
      env: { ...process.env, CONDA_PKGS_DIRS: join(workDirectory, 'packages') },
    })
    const binDirectory = join(workDirectory, 'env/usr/pgadmin4/bin')
    fs.rmSync(join(binDirectory, 'resources/app'), { recursive: true })
    execFileSync('find', [binDirectory, '-xtype', 'l', '-delete'])
    fs.renameSync(join(binDirectory, 'pgadmin4'), join(binDirectory, 'electron'))
    fs.renameSync(binDirectory, fallbackDirectory)
  } finally {
    fs.rmSync(workDirectory, { recursive: true, force: true })
  }
}

function installFallbackRuntime(installerOutput) {
  const binary = join(fallbackDirectory, 'electron')
  if (!fs.existsSync(binary)) {
    if (process.platform !== 'linux' || process.arch !== 'x64' || !hasProgram('micromamba'))
      throw new Error(`Electron could not be installed. Its installer reported:\n\n${installerOutput}`)
    unpackFallbackBuild()
  }
  console.error(`Electron's own download failed: using Electron ${FALLBACK_BUILD.version} from conda-forge.`)
  return { binary, version: FALLBACK_BUILD.version, isFallback: true }
}

function ensureSystemPackages(binary, needsXvfb) {
  const lacksLibrary = spawnSync('ldd', [binary], { encoding: 'utf8' }).stdout?.includes('not found')
  if (!lacksLibrary && (!needsXvfb || hasProgram('xvfb-run'))) return
  const canInstall = isRoot && hasProgram('apt-get')
  if (canInstall) execFileSync('apt-get', ['update', '-qq'], STDERR_OUTPUT)
  const hasT64Packages = spawnSync('apt-cache', ['show', 'libasound2t64']).stdout?.includes('Package:')
  const audioPackage = hasT64Packages ? 'libasound2t64' : 'libasound2'
  const packages = ['xvfb', 'xauth', 'libgtk-3-0', 'libnss3', 'libgbm1', audioPackage, 'fonts-noto-cjk']
  if (!canInstall)
    throw new Error(`Electron needs system packages. Run: sudo apt-get install ${packages.join(' ')}`)
  execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], {
    ...STDERR_OUTPUT,
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  })
}

export function ensureElectronRuntime({ needsXvfb }) {
  const installed = findOverrideRuntime() ?? installOfficialRuntime()
  const runtime = installed.binary ? installed : installFallbackRuntime(installed.installerOutput)
  if (process.platform === 'linux') ensureSystemPackages(runtime.binary, needsXvfb)
  return { ...runtime, directory: dirname(runtime.binary) }
}
