import fs from 'node:fs'
import type { Backlink, BacklinkTarget, FormerName, LinkSource, TextMatch } from '@core/ipc/notes'
import type { Campaign } from '@core/model/campaign'
import { encodeMarkdownPath } from '@core/notes/links'
import { getFileName } from '@core/notes/paths'
import { listEntityTargets, listRecordTexts } from '@core/notes/records'
import { type EntityTarget, getTargetKey, LinkResolver, type LinkTarget } from '@core/notes/resolver'
import { gameDefinitions } from '@core/runtime/game-registry'
import { idSchema } from '@core/util/field-schemas'
import * as z from 'zod'
import { FORMER_NAMES_FILE } from '../files/campaign-files'
import { parseJsonOrUndefined } from '../files/checksum'
import type { NoteIndex } from './note-index'
import type { NotesDirectory } from './note-paths'
import { type IndexedLink, type ParsedText, parseText, toAlphanumericKey } from './parsed-text'
import { createTextMatch } from './search-index'
import { iterateInSlices } from './time-slice'

const formerNamesSchema = z.array(
  z.object({ kind: z.enum(['character', 'plan', 'effect']), id: idSchema, name: z.string() }),
)

export function readFormerNames(directory: NotesDirectory): FormerName[] {
  try {
    const json = fs.readFileSync(directory.resolveInternalPath(FORMER_NAMES_FILE), 'utf8')
    return formerNamesSchema.parse(parseJsonOrUndefined(json))
  } catch {
    return []
  }
}

export interface LinkingText extends ParsedText {
  source: LinkSource
}

const getSourcePath = (source: LinkSource): string => (source.kind === 'note' ? source.path : '')

function locateLink(text: string, { path, line }: IndexedLink): TextMatch {
  let lineOffset = 0
  for (let index = 0; index < line; index++) lineOffset = text.indexOf('\n', lineOffset) + 1
  for (const linkText of [`[[${path}`, `(${encodeMarkdownPath(path)}`, path]) {
    const offset = text.indexOf(linkText, lineOffset)
    const prefixLength = /^(\[\[|\()?/.exec(linkText)?.[0].length ?? 0
    // A link in the front matter has line 0, whichever line it is on.
    if (offset >= 0 && (line === 0 || !text.slice(lineOffset, offset).includes('\n')))
      return createTextMatch(text, offset + prefixLength, linkText.length - prefixLength)
  }
  return createTextMatch(text, lineOffset, 0)
}

/**
 * Resolves the links in notes and in the campaign's records. A renamed entity keeps its links through a list of former
 * names, which is outside the undo history, so that neither a rename nor its undo edits any text.
 */
export class LinkIndex {
  formerNames: FormerName[]
  #linkableEntities: EntityTarget[]
  #resolver: LinkResolver | null = null
  #parsedRecordTexts = new Map<string, ParsedText>()

  constructor(
    private directory: NotesDirectory,
    private noteIndex: NoteIndex,
    private getCampaign: () => Campaign,
  ) {
    this.formerNames = readFormerNames(directory)
    this.#linkableEntities = this.#listEntities()
  }

  #listEntities(): EntityTarget[] {
    const campaign = this.getCampaign()
    return listEntityTargets(gameDefinitions[campaign.game], campaign)
  }

  get resolver(): LinkResolver {
    const files = this.noteIndex.linkableFiles
    if (this.#resolver?.files !== files || this.#resolver.linkableEntities !== this.#linkableEntities)
      this.#resolver = new LinkResolver(files, this.#linkableEntities, this.formerNames)
    return this.#resolver
  }

  /** Lists the notes, and the records' text fields that may contain a link. */
  async listTexts(): Promise<LinkingText[]> {
    const texts = Array.from(this.noteIndex.notes.values(), (note): LinkingText => ({
      ...note,
      source: { kind: 'note', path: note.path },
    }))
    const parsedTexts = new Map<string, ParsedText>()
    const recordTexts = listRecordTexts(this.getCampaign()).filter(
      ({ text }) => text.includes('[') && /\[\[|\][(:]/.test(text),
    )
    for await (const { text, ...source } of iterateInSlices(recordTexts)) {
      const parsedText = this.#parsedRecordTexts.get(text) ?? parsedTexts.get(text) ?? (await parseText(text))
      parsedTexts.set(text, parsedText)
      texts.push({ ...parsedText, source })
    }
    this.#parsedRecordTexts = parsedTexts
    return texts
  }

  #listTargetNames(target: LinkTarget): string[] {
    if ('path' in target)
      return [getFileName(target.path), ...(this.noteIndex.notes.get(target.path)?.aliases ?? [])]
    const formerNames = this.formerNames.filter(({ id }) => id === target.id).map(({ name }) => name)
    return [target.id, target.name, ...formerNames].map((name) => `${target.kind}:${name}`)
  }

  async listBacklinks(backlinkTarget: BacklinkTarget): Promise<Backlink[]> {
    const target =
      backlinkTarget.kind === 'note'
        ? backlinkTarget
        : this.#linkableEntities.find(
            ({ kind, id }) => kind === backlinkTarget.kind && id === backlinkTarget.id,
          )
    if (!target) return []
    const alphanumericKeys = this.#listTargetNames(target).map(toAlphanumericKey).join(' ')
    const backlinks: Backlink[] = []
    for await (const { source, text, links } of iterateInSlices(await this.listTexts())) {
      const sourcePath = getSourcePath(source)
      if (target.kind === 'note' && sourcePath === target.path) continue
      const link = links.find(
        (candidate) =>
          alphanumericKeys.includes(candidate.alphanumericKey) &&
          this.resolver.isLinkTo(candidate, sourcePath, target),
      )
      if (link) backlinks.push({ source, ...locateLink(text, link) })
    }
    return backlinks
  }

  /** Returns the members of `entities` that some link names. Before the notes are read, any of them may be named. */
  async #selectLinkedEntities(entities: EntityTarget[]): Promise<EntityTarget[]> {
    if (entities.length === 0 || !this.noteIndex.isReady) return entities
    const alphanumericKeys = entities.map(({ kind, name }) => toAlphanumericKey(kind + name)).join(' ')
    const linkedKeys = new Set<string>()
    let resolver: LinkResolver | undefined
    for await (const { links } of iterateInSlices(await this.listTexts()))
      for (const link of links.filter(({ alphanumericKey }) => alphanumericKeys.includes(alphanumericKey))) {
        const target = (resolver ??= new LinkResolver([], entities)).resolveLink(link, '')
        if (target) linkedKeys.add(getTargetKey(target))
      }
    return entities.filter((entity) => linkedKeys.has(getTargetKey(entity)))
  }

  /** Reads the entities again, and stores the previous names that links use. Returns true if it stored any. */
  async updateEntities(): Promise<boolean> {
    const previousEntities = this.#linkableEntities
    this.#linkableEntities = this.#listEntities()
    const namesByKey = new Map(this.#linkableEntities.map((entity) => [getTargetKey(entity), entity.name]))
    const addedNames = await this.#selectLinkedEntities(
      previousEntities.filter(
        (entity) => (namesByKey.get(getTargetKey(entity)) ?? entity.name) !== entity.name,
      ),
    )
    if (addedNames.length === 0) return false
    // The file is read again, since a sync may have added to it. The resolver prefers later entries.
    const names = [...readFormerNames(this.directory), ...this.formerNames, ...addedNames]
    const entriesByKeyAndName = new Map(
      names.toReversed().map((entry) => [`${getTargetKey(entry)}:${entry.name}`, entry]),
    )
    this.formerNames = [...entriesByKeyAndName.values()].reverse()
    this.#resolver = null
    await this.directory.writeFile(FORMER_NAMES_FILE, JSON.stringify(this.formerNames))
    return true
  }
}
