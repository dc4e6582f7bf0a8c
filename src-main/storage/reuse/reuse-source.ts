import fs from 'node:fs'
import { listReuseSections } from '@core/commands/reuse-commands'
import type { FormerName } from '@core/ipc/notes'
import type { Campaign } from '@core/model/campaign'
import { compareCampaigns, type ComparedRecord } from '@core/reuse/compare'
import { addNeededKeys, type ReuseItem } from '@core/reuse/items'
import { gameEngines } from '@core/runtime/engine-registry'
import { throwUserError } from '@core/util/errors'
import { type CampaignFiles, NOTES_DIRECTORY } from '../files/campaign-files'
import { validateState } from '../files/snapshot-file'
import { readFormerNames } from '../notes/link-index'
import { NotesDirectory } from '../notes/note-paths'
import type { CampaignStore } from '../store/campaign-store'
import { type ComparedFile, compareNotebooks } from './source-notes'

export type ReadableCampaign = Pick<CampaignStore, 'campaign' | 'directory' | 'images' | 'log' | 'notices'>

export interface ReuseSelection {
  records: ComparedRecord[]
  files: ComparedFile[]
}

export const listSelectionItems = ({ records, files }: ReuseSelection): ReuseItem[] =>
  [...records, ...files].map(({ item }) => item)

export const filterSelection = (
  { records, files }: ReuseSelection,
  isIncluded: (item: ReuseItem) => boolean,
): ReuseSelection => ({
  records: records.filter(({ item }) => isIncluded(item)),
  files: files.filter(({ item }) => isIncluded(item)),
})

/** A campaign or a pack that items are taken from. It is only read. */
export class ReuseSource {
  readonly #notes: NotesDirectory

  /** `packKeys` are the items that a pack offers. Its other records are the game's defaults. */
  private constructor(
    readonly store: ReadableCampaign,
    readonly campaign: Campaign,
    readonly packKeys: ReadonlySet<string> | null,
  ) {
    this.#notes = new NotesDirectory(store.directory.path)
  }

  /** Validates every field, since the files may come from someone else. */
  static async create(store: ReadableCampaign, packKeys: ReadonlySet<string> | null): Promise<ReuseSource> {
    const { data, error } = await validateState(store.campaign)
    const [issue] = error?.issues ?? []
    const campaign =
      data ?? throwUserError(`That campaign is wrong at ${issue?.path.join('.')}: ${issue?.message}`)
    return new ReuseSource(store, campaign, packKeys)
  }

  /** Lists all that the source offers, compared with `target` if there is one. */
  async compareWith(target: ReadableCampaign | null): Promise<ReuseSelection> {
    const { campaign } = this
    if (target && target.campaign.game !== campaign.game)
      throwUserError(`“${campaign.name}” is for another game (${gameEngines[campaign.game].game.name}).`)
    const targetNotes = target && new NotesDirectory(target.directory.path)
    const { files, embeddedKeysByRecord } = await compareNotebooks(campaign, this.#notes, targetNotes)
    const records = compareCampaigns(
      listReuseSections(gameEngines[campaign.game]),
      campaign,
      target?.campaign ?? null,
    )
    for (const { item } of records) item.neededKeys.push(...(embeddedKeysByRecord.get(item.key) ?? []))
    return filterSelection({ records, files }, ({ key }) => this.packKeys?.has(key) ?? true)
  }

  /** Returns the items `keys` and their dependencies. */
  async selectItems(target: ReadableCampaign | null, keys: readonly string[]): Promise<ReuseSelection> {
    const comparison = await this.compareWith(target)
    const allKeys = addNeededKeys(listSelectionItems(comparison), keys)
    return filterSelection(comparison, ({ key }) => allKeys.has(key))
  }

  readNoteFile(path: string): Buffer {
    return fs.readFileSync(this.#notes.resolvePath(path))
  }

  listNoteFiles({ files }: ReuseSelection): CampaignFiles {
    return files.map(({ sourcePath }) => [
      `${NOTES_DIRECTORY}/${sourcePath}`,
      () => this.readNoteFile(sourcePath),
    ])
  }

  listImageFiles({ records }: ReuseSelection): CampaignFiles {
    return this.store.images.listFiles(records.map(({ value }) => value))
  }

  /** Lists the former names of the selected records, which links in the notes may still use. */
  listFormerNames({ records }: ReuseSelection): FormerName[] {
    const targetIds = new Map(records.map(({ sourceId, targetId }) => [sourceId, targetId]))
    return readFormerNames(this.#notes).flatMap((formerName) => {
      const id = targetIds.get(formerName.id)
      return id ? { ...formerName, id } : []
    })
  }
}
