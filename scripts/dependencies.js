// Installs node_modules. It runs before any dependency exists, on the user's own Node, however old.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { delimiter, join, sep } from 'node:path'

const MARKER_FILE = 'node_modules/.backlash-installed'
const RETIRED_NODE_DIRECTORY = 'dist/retired-node'

/** Throws unless `version` satisfies `engines.node`. Outside it, npm silently omits the bundler's native binding. */
export function assertSupportedNode(version) {
  const [major, minor] = version.replace('v', '').split('.').map(Number)
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return
  throw new Error(
    `Backlash needs Node 20.19 or a later 20.x, or Node 22.12 or later, but found ${version}. ` +
      'Install a current Node from https://nodejs.org and run the command again.',
  )
}

function computeFingerprint(projectDirectory) {
  const lockFile = fs.readFileSync(join(projectDirectory, 'package-lock.json'))
  return `${process.platform} ${process.arch} ${createHash('sha256').update(lockFile).digest('hex')}`
}

/** npm writes its own record before the install scripts run, so that record does not prove success. */
export function markInstalled(projectDirectory) {
  fs.writeFileSync(join(projectDirectory, MARKER_FILE), computeFingerprint(projectDirectory))
}

function isInstalled(projectDirectory) {
  const markerPath = join(projectDirectory, MARKER_FILE)
  return (
    fs.existsSync(markerPath) && fs.readFileSync(markerPath, 'utf8') === computeFingerprint(projectDirectory)
  )
}

/** Windows cannot delete a running executable, which `npm ci` would try, but it can rename one. */
function retireBundledNode(projectDirectory) {
  const packageDirectory = join(projectDirectory, 'node_modules/node')
  if (!process.execPath.startsWith(packageDirectory + sep)) return
  const retiredDirectory = join(projectDirectory, RETIRED_NODE_DIRECTORY)
  fs.mkdirSync(retiredDirectory, { recursive: true })
  fs.renameSync(packageDirectory, join(retiredDirectory, String(Date.now())))
}

function removeRetiredNode(projectDirectory) {
  try {
    fs.rmSync(join(projectDirectory, RETIRED_NODE_DIRECTORY), { recursive: true, force: true })
  } catch {
    // The executable is still running on Windows. The next command removes it.
  }
}

function runCleanInstall(projectDirectory) {
  // npm puts node_modules/.bin first on PATH. Without it, `node` is the one that npm itself runs on.
  const directories = process.env.PATH.split(delimiter)
  const PATH = directories.filter((path) => !path.endsWith(join('node_modules', '.bin'))).join(delimiter)
  const options = { cwd: projectDirectory, env: { ...process.env, PATH }, shell: true, encoding: 'utf8' }
  assertSupportedNode(spawnSync('node --version', options).stdout.trim())

  console.error('Installing the dependencies. This takes a minute, and is done once.')
  fs.rmSync(join(projectDirectory, MARKER_FILE), { force: true })
  retireBundledNode(projectDirectory)
  // Its engine warnings concern the user's Node, but the dependencies run on the bundled one.
  const command = 'npm ci --include=dev --include=optional --ignore-scripts=false --loglevel=error --no-fund'
  const { status, signal } = spawnSync(command, { ...options, stdio: ['ignore', 2, 2] })
  if (status !== 0)
    throw new Error(`npm ci failed (${signal ?? `exit code ${status}`}). Its own error is printed above.`)
  markInstalled(projectDirectory)
}

/** Runs `npm ci` unless it has succeeded for this lock file and platform. Writes nothing to stdout. */
export function ensureDependencies(projectDirectory) {
  if (!isInstalled(projectDirectory)) runCleanInstall(projectDirectory)
  removeRetiredNode(projectDirectory)
}
