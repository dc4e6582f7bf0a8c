import type { CommandEnvironment } from '@core/engine/command-context'
import type { GameEngine } from '@core/engine/game-engine'
import type { ImportOptions, ImportPreview } from '@core/ipc/roster'
import type { Campaign } from '@core/model/campaign'
import type { Character } from '@core/model/character'
import { applyCampaignPatches } from '@core/model/patches'
import { compareByName } from '@core/queries/characters'
import { buildPreviewGrid } from '@core/roster/export'
import type { ImportRow } from '@core/roster/import-row'
import { matchRows } from '@core/roster/row-matching'
import { listFieldChanges } from '@core/roster/update-changes'
import { gameEngines } from '@core/runtime/engine-registry'
import { type CommandResult, executeCommand } from '@core/runtime/execute-command'
import { getColumnLetter, MAX_COLUMN_COUNT } from '@core/spreadsheet/grid'
import type { Patch } from 'immer'
import { type SerializedStep, serializeStep } from '../storage/store/serialized-step'
import { type ImportSource, loadSource, type ParsedSource, readSource } from './import-source'

const MAX_ISSUE_COUNT = 20_000
const PREVIEW_ROW_COUNT = 4

interface CommandOptions {
  duplicatePolicy: 'skip' | 'update' | 'add'
  shouldOverwriteNotes: boolean
}

/** Adds the characters in order of name, so that the window's sort of the roster takes linear time. */
function sortAddedCharacters({ patches, createdIds }: CommandResult): Patch[] {
  const addedIds = new Set(createdIds)
  const { added = [], other = [] } = Object.groupBy(patches, ({ value }) =>
    addedIds.has(value?.id) ? 'added' : 'other',
  )
  return [...added.sort((first, second) => compareByName(first.value, second.value)), ...other]
}

/**
 * A roster file between its preview and its import. It runs in a worker thread, on a copy of the campaign. Call
 * `setCampaign`, `load` and `buildPreview` first, in that order.
 */
export class RosterImport {
  #campaign!: Campaign
  #source!: ImportSource
  #parsedSource!: ParsedSource

  constructor(private createEnvironment: () => CommandEnvironment) {}

  get #engine(): GameEngine {
    return gameEngines[this.#campaign.game]
  }

  /** `addCharacters` supplies the roster afterwards, in batches. */
  setCampaign(campaign: Campaign): void {
    this.#campaign = campaign
  }

  addCharacters(json: string): void {
    for (const character of JSON.parse(json) as Character[])
      this.#campaign.characters[character.id] = character
  }

  /** Detects the file's type and encoding, unless `encoding` is given. */
  async load(name: string, bytes: Uint8Array, encoding?: string): Promise<void> {
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
    this.#source = encoding ? { name, bytes: buffer, encoding } : await loadSource(name, buffer)
  }

  buildPreview(requestedOptions?: ImportOptions): Omit<ImportPreview, 'importId'> {
    const { reportProgress } = this.createEnvironment()
    const parsedSource = readSource(this.#engine, this.#source, requestedOptions, reportProgress)
    this.#parsedSource = parsedSource
    const { options, grid, headings, issues } = parsedSource
    const { headingRow = 0, mapping = [] } = options
    const sampleRows = grid.slice(headingRow, headingRow + 50)
    const rows = parsedSource.rows.filter(({ isExcluded }) => !isExcluded)
    const matches = matchRows(parsedSource.rows, this.#campaign.characters)
    return {
      name: this.#source.name,
      options,
      tabs: parsedSource.tabs,
      columns: mapping.slice(0, MAX_COLUMN_COUNT).map((_, index) => ({
        heading: headings[index] || `Column ${getColumnLetter(index)}`,
        sample: sampleRows.find((row) => /[^\s:-]/.test(row[index] ?? ''))?.[index]?.slice(0, 80) ?? '',
      })),
      count: rows.length,
      duplicateCount: rows.filter((row) => matches.has(row)).length,
      previewRows: buildPreviewGrid(this.#engine, rows.slice(0, PREVIEW_ROW_COUNT)),
      issues: issues.slice(0, MAX_ISSUE_COUNT),
      issueCount: issues.length,
      issueRowCount: parsedSource.issueRowCount,
      ignoredRows: parsedSource.ignoredRows,
    }
  }

  #executeImport(rows: ImportRow[], options: CommandOptions): CommandResult {
    const dependencies = 'file' in this.#source ? this.#source.file.dependencies : null
    const command = { name: 'roster.import', input: { ...options, rows, dependencies } }
    return executeCommand(this.#campaign, command, this.createEnvironment())
  }

  /** Returns a `FieldChange[]` as JSON. It is a dry run of the real command, so it cannot differ from the import. */
  previewUpdate(shouldOverwriteNotes: boolean): string {
    const options = { duplicatePolicy: 'update', shouldOverwriteNotes } as const
    const { patches } = this.#executeImport(this.#parsedSource.rows, options)
    const updatedCampaign = applyCampaignPatches(this.#campaign, patches)
    return JSON.stringify(listFieldChanges(this.#engine, this.#campaign, updatedCampaign))
  }

  /** The names of the file's portraits that belong to rows which will be written. */
  listPortraits({ duplicatePolicy }: CommandOptions): string[] {
    const [source, { rows }] = [this.#source, this.#parsedSource]
    if (!('file' in source)) return []
    const skippedRows = matchRows(duplicatePolicy === 'skip' ? rows : [], this.#campaign.characters)
    const names = rows.filter((row) => !skippedRows.has(row)).map(({ profile }) => profile.portrait ?? '')
    return [...new Set(names)].filter((name) => source.portraits.has(name))
  }

  readPortrait(name: string): Uint8Array {
    const base64 = 'file' in this.#source ? this.#source.portraits.get(name) : undefined
    return Buffer.from(base64?.toString('latin1') ?? '', 'base64')
  }

  /** `assetNames` maps each of `listPortraits` to its name in the campaign. */
  buildStep(options: CommandOptions, assetNames: Map<string, string>): SerializedStep {
    const renamePortrait = ({ profile, ...row }: ImportRow): ImportRow => ({
      ...row,
      profile: { ...profile, portrait: assetNames.get(profile.portrait ?? '') ?? null },
    })
    const { rows } = this.#parsedSource
    const step = this.#executeImport('file' in this.#source ? rows.map(renamePortrait) : rows, options)
    return serializeStep({ ...step, patches: sortAddedCharacters(step) })
  }
}
