import { execSync } from 'node:child_process'
import fs from 'node:fs'
import { join } from 'node:path'
import { flipFuses, FuseState, FuseV1Options, FuseVersion, getCurrentFuseWire } from '@electron/fuses'
import { AppDriver, projectRoot } from './app-driver'
import { expectTurn, pressDefaultButton, typeInto } from './board'
import { exportLog } from './export-helpers'
import { expect, test } from './fixture'

test.skip(process.platform !== 'linux', 'These tests assume the directory layout of a Linux build.')

let app: AppDriver
test.beforeEach(() => void (app = new AppDriver()))
test.afterEach(() => app.dispose())

const runShellCommand = (command: string, cwd = projectRoot) =>
  execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' })

async function playAndExport() {
  await app.getButton('Play the esper sample').click()
  await typeInto(app, 'Tobias Okoro’s power dice', '8 9')
  await pressDefaultButton(app, 'End turn')
  await expectTurn(app, 'Pip the Lookout')
  expect(await exportLog(app)).toContain('Tobias Okoro gathers 17')
  const kitFile = await app.mockSaveDialog('kit.html')
  await app.invoke('kit.export', {
    characterIds: [Object.values((await app.getCampaign()).characters).find(({ role }) => role === 'pc').id],
  })
  expect(fs.readFileSync(kitFile, 'utf8')).toContain('"characterName"')
  expect(app.errors).toEqual([])
}

test('the packaged app, copied out of the checkout, has its fuses set and plays', async () => {
  runShellCommand('BACKLASH_SKIP_BUILD=1 npm run package -- --dir')
  fs.cpSync(join(projectRoot, 'dist/linux-unpacked'), join(app.home, 'app'), { recursive: true })
  const executablePath = join(app.home, 'app/backlash')
  expect(await getCurrentFuseWire(executablePath)).toMatchObject({
    [FuseV1Options.RunAsNode]: FuseState.DISABLE,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FuseState.DISABLE,
    [FuseV1Options.EnableNodeCliInspectArguments]: FuseState.DISABLE,
    [FuseV1Options.OnlyLoadAppFromAsar]: FuseState.ENABLE,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: FuseState.DISABLE,
  })
  // Only the inspector can answer the native save dialog, so it is re-enabled in this copy.
  await flipFuses(executablePath, {
    version: FuseVersion.V1,
    [FuseV1Options.EnableNodeCliInspectArguments]: true,
  })
  await app.launch([], executablePath)
  await playAndExport()
})

test('the packed tarball gives a command that plays, and opens the campaign that it is given', async () => {
  const tarball = runShellCommand(
    `npm pack --silent --ignore-scripts --pack-destination "${app.home}"`,
  ).trim()
  // Its one dependency is linked in, so that nothing is fetched.
  runShellCommand(`npm install --global --prefix . --offline --legacy-peer-deps ./${tarball}`, app.home)
  fs.symlinkSync(join(projectRoot, 'node_modules/electron'), join(app.home, 'lib/node_modules/electron'))
  const command = join(app.home, 'bin/backlash')
  await app.launch([], command)
  await playAndExport()
  await app.invoke('campaign.close')
  await app.close()
  await app.launch([join(app.home, 'campaigns/The Pier Nine Job')], command)
  await expectTurn(app, 'Pip the Lookout')
})
