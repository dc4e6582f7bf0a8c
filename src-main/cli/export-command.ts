import fs from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import type { Notice } from '@core/engine/command-context'
import { serializeReport } from '@core/export/formats'
import { EXPORT_DETAILS, EXPORT_FORMATS, type ExportFormat } from '@core/export/formats/format-list'
import { MATCH_ALL_QUERY } from '@core/log/query'
import type { Campaign } from '@core/model/campaign'
import { compareByName } from '@core/queries/characters'
import { listPlayedNights } from '@core/queries/nights'
import { serializeRosterCsv } from '@core/roster/export'
import { gameEngines } from '@core/runtime/engine-registry'
import { throwUserError } from '@core/util/errors'
import { formatCount } from '@core/util/text'
import { buildReport } from '../session/log-report'
import { embedImages } from '../session/report-images'
import { SNAPSHOT_FILE } from '../storage/files/format'
import { readCampaign } from '../storage/open-store'
import { exportPlayerKit } from './export-kit'

const LOG_FORMATS = (Object.keys(EXPORT_FORMATS) as ExportFormat[]).filter((format) => format !== 'pdf')
const AUDIENCES = ['players', 'gm'] as const
const USAGE = `Usage: npm run -s export -- CAMPAIGN log --format ${LOG_FORMATS.join('|')} [--edition ${AUDIENCES.join('|')}]
                                     [--detail ${EXPORT_DETAILS.join('|')}] [--night NUMBER|last|YYYY-MM-DD]
       npm run -s export -- CAMPAIGN roster --format csv
       npm run -s export -- CAMPAIGN kit --character NAME`

const throwUsageError = (message: string): never => throwUserError(`${message}\n${USAGE}`)

function requireChoice<T extends string>(name: string, value: string | undefined, choices: readonly T[]): T {
  const actual = value === undefined ? 'it is missing' : `got "${value}"`
  return (
    choices.find((choice) => choice === value) ??
    throwUsageError(`${name} must be ${choices.join(' or ')}; ${actual}.`)
  )
}

function parseArguments(args: string[]): {
  positionals: string[]
  values: { format?: string; edition?: string; character?: string; detail?: string; night?: string }
} {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: {
        format: { type: 'string' },
        edition: { type: 'string' },
        character: { type: 'string' },
        detail: { type: 'string' },
        night: { type: 'string' },
      },
    })
  } catch (error) {
    return throwUsageError((error as Error).message)
  }
}

function resolveCampaignDirectory(path: string): string {
  const stats =
    fs.statSync(path, { throwIfNoEntry: false }) ?? throwUserError(`CAMPAIGN "${path}" does not exist.`)
  if (stats.isDirectory()) return resolve(path)
  if (basename(path) !== SNAPSHOT_FILE)
    throwUserError(`CAMPAIGN must be a directory or its ${SNAPSHOT_FILE}; got "${path}".`)
  return resolve(dirname(path))
}

/** `nightQuery` is a night's 1-based number, `last`, or the date of play outside nights. */
function resolveNightGroupId(campaign: Campaign, nightQuery: string): string {
  if (/^\d{4}-\d\d-\d\d$/.test(nightQuery)) return nightQuery
  const nights = listPlayedNights(campaign)
  const night = nightQuery === 'last' ? nights.at(-1) : nights[Number(nightQuery) - 1]
  return (
    night?.id ??
    throwUsageError(
      `--night must be a night's number, last or a date; got "${nightQuery}", and the campaign has ${formatCount(nights.length, 'night')}.`,
    )
  )
}

/** Returns the export that the command-line `args` request, and notices of missing or damaged files. */
export async function runExportCommand(
  args: string[],
  loadKitTemplate: () => Promise<string>,
): Promise<{ output: string; notices: Notice[] }> {
  const { positionals, values } = parseArguments(args)
  const [path, subjectName, extraArgument] = positionals
  if (!path) return throwUsageError('CAMPAIGN is missing.')
  if (extraArgument !== undefined) throwUsageError(`Unexpected argument "${extraArgument}".`)
  const subject = requireChoice('The argument after CAMPAIGN', subjectName, ['log', 'roster', 'kit'])
  if (subject !== 'log' && (values.detail ?? values.night) !== undefined)
    throwUsageError('--detail and --night apply only to the log.')
  const detail = requireChoice('--detail', values.detail ?? 'full', EXPORT_DETAILS)
  if (subject === 'kit') {
    const characterQuery = values.character ?? throwUsageError('--character is missing.')
    requireChoice('--format', values.format ?? 'html', ['html'])
    requireChoice('--edition', values.edition ?? 'players', ['players'])
    const store = await readCampaign(resolveCampaignDirectory(path))
    return { output: await exportPlayerKit(store, characterQuery, loadKitTemplate), notices: store.notices }
  }
  if (values.character !== undefined) throwUsageError('--character applies only to a kit.')
  if (subject === 'log' && values.format === 'pdf')
    throwUserError('--format pdf needs the app. Use --format html, or export from the app.')
  const format = requireChoice(
    '--format',
    values.format,
    subject === 'log' ? LOG_FORMATS : (['csv'] as const),
  )
  const audience = requireChoice('--edition', values.edition ?? 'players', AUDIENCES)
  if (subject === 'roster' && values.edition === 'players')
    throwUserError('--edition players applies only to the log: the roster includes secret notes.')

  const store = await readCampaign(resolveCampaignDirectory(path))
  const { campaign, notices } = store
  if (subject === 'roster') {
    const characters = Object.values(campaign.characters).sort(compareByName)
    return { output: serializeRosterCsv(gameEngines[campaign.game], characters), notices }
  }
  const nightGroupId = values.night === undefined ? undefined : resolveNightGroupId(campaign, values.night)
  let report = await buildReport(store, { audience, detail, query: { ...MATCH_ALL_QUERY, nightGroupId } })
  if (nightGroupId !== undefined && report.sections.length === 0)
    throwUserError(
      `--night "${values.night}" selects no entries. A date selects only play outside game nights.`,
    )
  if (format === 'html') report = await embedImages(report, (imageName) => store.images.getPath(imageName))
  return { output: serializeReport(format, report), notices: store.notices }
}
