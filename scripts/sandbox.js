// Ubuntu 24.04 denies user namespaces to unpackaged programs, so Chromium needs its setuid sandbox helper.
import fs from 'node:fs'
import { dirname, join } from 'node:path'

const RESTRICTION_FILE = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns'
const SETUID_MODE = 0o4755

/** Returns the commands that let the Electron at `binaryPath` start, or null if its sandbox needs none. */
export function getSandboxRemedy(binaryPath, restrictionFile = RESTRICTION_FILE) {
  if (!fs.existsSync(restrictionFile) || fs.readFileSync(restrictionFile, 'utf8').trim() !== '1') return null
  const helperPath = join(dirname(binaryPath), 'chrome-sandbox')
  const stats = fs.statSync(helperPath, { throwIfNoEntry: false })
  if (!stats || (stats.uid === 0 && (stats.mode & SETUID_MODE) === SETUID_MODE)) return null
  const quotedPath = `'${helperPath.replaceAll("'", "'\\''")}'`
  return [
    'This system restricts user namespaces, so Electron needs its sandbox helper to be setuid root. Run:',
    `  sudo chown root:root ${quotedPath}`,
    `  sudo chmod 4755 ${quotedPath}`,
  ].join('\n')
}

/** Call after a failed launch, not before: an AppArmor profile, such as an editor's, may lift the restriction. */
export function printSandboxRemedy(binaryPath) {
  const remedy = getSandboxRemedy(binaryPath)
  if (remedy) console.error(remedy)
}
