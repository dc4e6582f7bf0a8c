// Prints a campaign's log, roster or player kit: npm run -s export -- CAMPAIGN log --format markdown
import { join } from 'node:path'
import { runExportCommand } from '../src-main/cli/export-command'

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

/** Built from the source, because `out/` may be missing or stale. Only a kit's export loads the bundler. */
const loadKitTemplate = async (): Promise<string> =>
  (await import('./build-player-kit')).buildKitTemplate(join(import.meta.dirname, '..'))

try {
  const { output, notices } = await runExportCommand(process.argv.slice(2), loadKitTemplate)
  for (const { text, details } of notices) console.error([text, ...details].join('\n  '))
  process.stdout.write(output)
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
}
