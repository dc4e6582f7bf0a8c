#!/usr/bin/env node
// The executable that a global npm install provides: backlash [campaign]
import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { assertSupportedNode } from './dependencies.js'
import { ensureElectronRuntime, isRoot } from './electron-runtime.js'
import { printSandboxRemedy } from './sandbox.js'

try {
  assertSupportedNode(process.version)
  const { binary } = ensureElectronRuntime({ needsXvfb: false })
  const args = [
    join(import.meta.dirname, '..'),
    ...(isRoot ? ['--no-sandbox'] : []),
    ...process.argv.slice(2),
  ]
  const appProcess = spawn(binary, args, { stdio: 'inherit' }).on('exit', (code) => {
    if (code !== 0) printSandboxRemedy(binary)
    process.exit(code ?? 1)
  })
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => appProcess.kill(signal))
} catch (error) {
  console.error(error.message)
  process.exit(1)
}
