import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runExportCommand } from '../../src-main/cli/export-command'
import { readCampaign } from '../../src-main/storage/open-store'
import { extractArchivedCampaign } from './format-1-archive'

test.each([
  [[], 'CAMPAIGN is missing'],
  [['.'], 'must be log or roster or kit; it is missing'],
  [['.', 'map'], 'must be log or roster or kit; got "map"'],
  [['.', 'log'], /--format must be markdown or .*; it is missing/],
  [['.', 'log', '--format'], "'--format <value>' argument missing"],
  [['.', 'log', '--format', 'constructor'], 'got "constructor"'],
  [['.', 'log', '--format', 'pdf'], '--format pdf needs the app'],
  [['.', 'log', '--format', 'csv', '--edition', 'all'], '--edition must be players or gm; got "all"'],
  [['.', 'log', 'gm', '--format', 'csv'], 'Unexpected argument "gm"'],
  [['.', 'log', '--format', 'csv', '--output', 'x'], "Unknown option '--output'"],
  [['.', 'roster', '--format', 'html'], '--format must be csv; got "html"'],
  [['.', 'roster', '--format', 'csv', '--edition', 'players'], 'the roster includes secret notes'],
  [['.', 'kit'], '--character is missing'],
  [['.', 'kit', '--character', 'Rin', '--edition', 'gm'], '--edition must be players; got "gm"'],
  [['.', 'log', '--character', 'Rin'], '--character applies only to a kit'],
  [['absent', 'log', '--format', 'csv'], 'CAMPAIGN "absent" does not exist'],
  [[import.meta.filename, 'log', '--format', 'csv'], 'must be a directory or its campaign.json'],
  [[import.meta.dirname, 'log', '--format', 'csv'], 'There is no campaign in'],
])('the arguments %j are rejected', async (args, message) => {
  await expect(runExportCommand(args)).rejects.toThrow(message)
})

test.each(['markdown', 'html', 'csv', 'json', 'bbcode'])(
  '%s defaults to the players’ edition',
  async (format) => {
    using fixture = extractArchivedCampaign('psi-13')
    const exportLog = async (path, ...args) =>
      (await runExportCommand([path, 'log', '--format', format, ...args])).output
    const output = await exportLog(join(fixture.directory, 'campaign.json'))
    expect(output).toBe(await exportLog(fixture.directory, '--edition', 'players'))
    expect(output).not.toMatch(/Note \d+/)
    expect(await exportLog(fixture.directory, '--edition', 'gm')).toMatch(/Note \d+/)
  },
)

test('the script prints more than a pipe buffer whole, and exits with 1 on an error', async () => {
  using fixture = extractArchivedCampaign('esper-12')
  const runScript = (args) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'scripts/export.ts', ...args], {
      cwd: join(import.meta.dirname, '../..'),
      encoding: 'utf8',
    })
  const args = [fixture.directory, 'log', '--format', 'json', '--edition', 'gm']
  const { output } = await runExportCommand(args)
  expect(output.length).toBeGreaterThan(2 * 65_536)
  expect(runScript(args)).toMatchObject({ status: 0, stdout: output, stderr: '' })
  expect(runScript([])).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('Usage:') })
})

test('the script prints a player character’s kit, and rejects an NPC or an ambiguous name', async () => {
  using fixture = extractArchivedCampaign('esper-12')
  const characters = Object.values((await readCampaign(fixture.directory)).campaign.characters)
  const [pc, npc] = ['pc', 'npc'].map((role) => characters.find((character) => character.role === role))
  const args = [fixture.directory, 'kit', '--character']
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'scripts/export.ts', ...args, pc.id],
    {
      cwd: join(import.meta.dirname, '../..'),
      encoding: 'utf8',
    },
  )
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  expect(stdout).toMatch(/^<!doctype html>.*<\/html>\n$/s)
  expect(stdout).toContain(`"characterId":"${pc.id}"`)
  expect(Buffer.byteLength(stdout)).toBeLessThan(400_000)
  await expect(runExportCommand([...args, npc.id])).rejects.toThrow('must name a player character')
  await expect(runExportCommand([...args, pc.name.toUpperCase()])).rejects.toThrow(
    'matches 2 player characters',
  )
})
