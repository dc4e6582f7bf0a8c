import fs from 'node:fs'
import { gameEngines } from '@core/runtime/engine-registry'
import { loadSource, readSource } from '../../src-main/importers/import-source'
import { TestCampaign } from './test-campaign'

export const readFixture = (name) => fs.readFileSync(new URL(`../fixtures/rosters/${name}`, import.meta.url))

export const listCharacters = (testCampaign) => Object.values(testCampaign.campaign.characters)

/** Reads `content` as the file `fileName`, and imports it into `testCampaign`. */
export async function importFile(
  fileName,
  content,
  {
    testCampaign = new TestCampaign(),
    duplicatePolicy = 'update',
    shouldOverwriteNotes = false,
    ...importOptions
  } = {},
) {
  const source = await loadSource(fileName, Buffer.from(content))
  const parsedSource = readSource(gameEngines[testCampaign.campaign.game], source, importOptions)
  const dependencies = source.file?.dependencies ?? null
  testCampaign.runCommand('roster.import', {
    rows: parsedSource.rows,
    duplicatePolicy,
    shouldOverwriteNotes,
    dependencies,
  })
  const characters = listCharacters(testCampaign)
  return { ...parsedSource, testCampaign, characters, names: characters.map(({ name }) => name) }
}

export const importFixture = (name, options?) => importFile(name, readFixture(name), options)
