import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readDirectoryPackKeys, readZipPackKeys } from '../../src-main/storage/reuse/pack'
import { createZip } from '../support/zip'
import { StorageScenario } from './storage-scenario'

const MANIFEST_JSON = JSON.stringify({ keys: ['plan:a'] })

test.each(['', 'My pack/'])('a zip with the prefix %j offers its manifest’s keys', async (prefix) => {
  using scenario = new StorageScenario(1)
  const zipPath = join(scenario.home, 'pack.zip')
  const files = { [`${prefix}campaign.json`]: '{}', [`${prefix}pack.json`]: MANIFEST_JSON }
  fs.writeFileSync(zipPath, await createZip(files))
  expect(readZipPackKeys(zipPath)).toEqual(new Set(['plan:a']))
})

test('an extracted pack offers its manifest’s keys, unless it was edited as a campaign', async () => {
  using scenario = new StorageScenario(1)
  const editedDirectory = (await scenario.createCrashedStore()).directory.path
  expect(readDirectoryPackKeys(scenario.home)).toBeNull()
  for (const directory of [scenario.home, editedDirectory])
    fs.writeFileSync(join(directory, 'pack.json'), MANIFEST_JSON)
  expect(readDirectoryPackKeys(scenario.home)).toEqual(new Set(['plan:a']))
  expect(readDirectoryPackKeys(editedDirectory)).toBeNull()
})
