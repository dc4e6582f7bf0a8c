// Prints the result of importing FILE into an empty esper campaign, as JSON: npm run -s read-roster -- FILE
import fs from 'node:fs'
import { basename } from 'node:path'
import { applyCampaignPatches } from '@core/model/patches'
import { createCampaign } from '@core/runtime/create-campaign'
import { gameEngines } from '@core/runtime/engine-registry'
import { executeCommand } from '@core/runtime/execute-command'
import { assertImportSize } from '@core/spreadsheet/limits'
import { loadSource, readSource } from '../src-main/importers/import-source'

const [filePath] = process.argv.slice(2)
const { game } = gameEngines.esper
const omitIds = (key: string, value: unknown) => (key === 'id' || key === 'powerId' ? undefined : value)
let idCount = 0
const environment = {
  generateId: () => `id${++idCount}`,
  timestamp: new Date().toISOString(),
  rollDie: () => 1,
  findEvent: () => undefined,
  listEvents: () => [],
}

// The output is a published format, so its keys do not follow the model's.
const renameKeys = (record: object, outputKeys: Record<string, string>) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [outputKeys[key] ?? key, value]))

function serializeCharacter(character) {
  const { sheet, tracks, conditions, ...profile } = character
  return {
    ...renameKeys(profile, { isAbsent: 'away', rollMode: 'dice' }),
    ...sheet,
    rangeChart: sheet.rangeChart && renameKeys(sheet.rangeChart, { maxPoints: 'mostPoints' }),
    attacks: sheet.attacks.map((attack) => renameKeys(attack, { effectIds: 'effects', isMental: 'mental' })),
    hp: game.getHealth(character).max,
  }
}

const serializeIssue = ({ row, column, message }) => ({ row, column, cause: message })

try {
  if (!filePath) throw new Error('Usage: npm run -s read-roster -- FILE')
  assertImportSize(basename(filePath), fs.statSync(filePath).size)
  const { rows, issues } = readSource(
    gameEngines.esper,
    await loadSource(basename(filePath), fs.readFileSync(filePath)),
  )
  const campaign = createCampaign('Preview', 'esper', environment)
  const { patches, createdIds } = executeCommand(
    campaign,
    { name: 'roster.import', input: { rows, duplicatePolicy: 'add', dependencies: null } },
    environment,
  )
  const roster = applyCampaignPatches(campaign, patches).characters
  const characters = createdIds.map((id) => serializeCharacter(roster[id]))
  console.log(JSON.stringify({ characters, problems: issues.map(serializeIssue) }, omitIds, 2))
  if (characters.length === 0 && issues.length > 0) process.exitCode = 1
} catch (error) {
  console.error(error.message)
  process.exitCode = 1
}
