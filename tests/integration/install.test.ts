import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { assertSupportedNode } from '../../scripts/dependencies.js'
import { getSandboxRemedy } from '../../scripts/sandbox.js'

const isWindows = process.platform === 'win32'
let projectDirectory

function writeFile(path, content) {
  fs.mkdirSync(join(projectDirectory, path, '..'), { recursive: true })
  fs.writeFileSync(join(projectDirectory, path), content)
}

/** Puts a command on PATH that runs `source` as a Node script. */
function mockCommand(path, source) {
  writeFile(`${path}.cjs`, source)
  const invocation = `"${process.execPath}" "${join(projectDirectory, path)}.cjs"`
  if (isWindows) return writeFile(`${path}.cmd`, `@${invocation} %*`)
  writeFile(path, `#!/bin/sh\n${invocation} "$@"`)
  fs.chmodSync(join(projectDirectory, path), 0o755)
}

/** Like the real one, it writes npm's own record whether or not the install scripts succeed. */
const mockNpm = (exitCode) =>
  mockCommand(
    'system/npm',
    `const fs = require('fs')
    fs.appendFileSync('installs.txt', fs.existsSync('node_modules/node') ? 'held\\n' : 'free\\n')
    fs.mkdirSync('node_modules', { recursive: true })
    fs.writeFileSync('node_modules/.package-lock.json', '')
    console.log('installer output')
    process.exitCode = ${exitCode}`,
  )

const mockNodeVersion = (version) => mockCommand('system/node', `console.log('${version}')`)

function runTask(task = 'read-roster', nodePath = process.execPath) {
  const PATH = ['node_modules/.bin', 'system'].map((path) => join(projectDirectory, path)).join(delimiter)
  const env = { ...process.env, PATH, XDG_CACHE_HOME: projectDirectory, ELECTRON_OVERRIDE_DIST_PATH: '' }
  return spawnSync(nodePath, [join(projectDirectory, 'scripts/run.js'), task], { env, encoding: 'utf8' })
}

const listInstalls = () => fs.readFileSync(join(projectDirectory, 'installs.txt'), 'utf8').trim().split('\n')

beforeEach(() => {
  projectDirectory = fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'backlash-install-')))
  fs.cpSync(join(import.meta.dirname, '../../scripts'), join(projectDirectory, 'scripts'), {
    recursive: true,
  })
  writeFile('package.json', '{ "type": "module" }')
  writeFile('package-lock.json', '{}')
  mockCommand('node_modules/.bin/tsx', `console.log('task output')`)
  mockCommand('node_modules/.bin/node', `console.log('v24.18.1')`)
  mockNodeVersion('v22.12.0')
  mockNpm(0)
})
afterEach(() => fs.rmSync(projectDirectory, { recursive: true, force: true, maxRetries: 10 }))

test('the supported Node versions are those of `engines`', () => {
  for (const version of ['v18.20.8', 'v20.11.0', 'v20.18.3', 'v21.7.3', 'v22.0.0', 'v22.11.0'])
    expect(() => assertSupportedNode(version)).toThrow(`found ${version}`)
  for (const version of ['v20.19.0', 'v22.12.0', 'v23.0.0', 'v24.18.1'])
    expect(() => assertSupportedNode(version)).not.toThrow()
})

test('an old system Node is refused before anything is installed, and an upgrade fixes it', () => {
  mockNodeVersion('v20.11.0')
  expect(runTask()).toMatchObject({ status: 1, stderr: expect.stringContaining('found v20.11.0') })
  mockNodeVersion('v20.19.0')
  expect(runTask()).toMatchObject({ status: 0, stdout: 'task output\n' })
  expect(listInstalls()).toHaveLength(1)
})

test('a failed install shows npm’s output and is retried; a good one is repeated only for a new lock file', () => {
  mockNpm(1)
  expect(runTask()).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('installer output'),
  })
  mockNpm(0)
  expect(runTask()).toMatchObject({ status: 0, stdout: 'task output\n' })
  expect(runTask()).toMatchObject({ status: 0, stdout: 'task output\n', stderr: '' })
  expect(listInstalls()).toHaveLength(2)
  writeFile('package-lock.json', '{ "version": "2" }')
  runTask()
  expect(listInstalls()).toHaveLength(3)
})

test('the running Node is out of node_modules before npm deletes it', () => {
  const nodePath = join(projectDirectory, 'node_modules/node/bin', isWindows ? 'node.exe' : 'node')
  fs.cpSync(process.execPath, nodePath)
  expect(runTask('read-roster', nodePath).status).toBe(0)
  expect(listInstalls()).toEqual(['free'])
  runTask()
  expect(fs.existsSync(join(projectDirectory, 'dist/retired-node'))).toBe(false)
})

test('a failure to install Electron shows its installer’s error', () => {
  writeFile('node_modules/electron/index.js', `throw new Error('self-signed certificate')`)
  expect(runTask('start')).toMatchObject({ status: 1, stderr: expect.stringContaining('self-signed') })
})

test('the sandbox remedy is given only where user namespaces are restricted', () => {
  const [binaryPath, restrictionFile] = ['electron', 'restriction'].map((name) =>
    join(projectDirectory, name),
  )
  writeFile('chrome-sandbox', '')
  expect(getSandboxRemedy(binaryPath, restrictionFile)).toBeNull()
  writeFile('restriction', '0\n')
  expect(getSandboxRemedy(binaryPath, restrictionFile)).toBeNull()
  writeFile('restriction', '1\n')
  expect(getSandboxRemedy(binaryPath, restrictionFile)).toContain(
    `sudo chmod 4755 '${join(projectDirectory, 'chrome-sandbox')}'`,
  )
})
