import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const ARCHIVED_CAMPAIGNS = ['esper-11', 'esper-12', 'esper-13', 'psi-11', 'psi-12', 'psi-13']

/**
 * Extracts a campaign that release 0.1.0 wrote by random play, whose last steps are in the journal alone.
 * Beside it are that release's exports, `log.gm.json` and `roster.csv`.
 */
export function extractArchivedCampaign(name) {
  const temporaryDirectory = fs.mkdtempSync(join(tmpdir(), 'backlash-'))
  fs.copyFileSync(
    join(import.meta.dirname, '../fixtures/format-1.tar.gz'),
    join(temporaryDirectory, 'all.tar.gz'),
  )
  execFileSync('tar', ['-xzf', 'all.tar.gz', `./${name}`], { cwd: temporaryDirectory })
  const root = join(temporaryDirectory, name)
  return {
    root,
    directory: join(root, 'campaign'),
    backups: join(root, 'backups'),
    readText: (file) => fs.readFileSync(join(root, file), 'utf8'),
    [Symbol.dispose]: () => fs.rmSync(temporaryDirectory, { recursive: true }),
  }
}
