import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'

function runReadRoster(fixtureName) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', 'tsx', 'scripts/read-roster.ts', join('tests/fixtures/rosters', fixtureName)],
    { cwd: join(import.meta.dirname, '../..'), encoding: 'utf8' },
  )
  expect([status, stderr]).toEqual([0, ''])
  return JSON.parse(stdout)
}

test('read-roster prints characters and problems with the published keys', () => {
  const { characters, problems } = runReadRoster('roster-bad-rows.csv')
  expect(characters[0]).toMatchObject({ name: 'Zoé Lefèvre', away: false, dice: expect.any(String), hp: 45 })
  expect(problems.at(-1)).toEqual({ row: 5, column: 'Name', cause: 'A name cannot be blank.' })
})

test('read-roster prints saved attacks with the published keys', () => {
  const [attack] = runReadRoster('version-1-esper.json').characters.flatMap(({ attacks }) => attacks)
  expect(attack).toMatchObject({ effects: expect.any(Array), mental: expect.any(Boolean) })
})
