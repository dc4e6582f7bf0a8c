// Adds a frozen campaign of each game in the current format: npx tsx scripts/generate-format-fixtures.ts [--replace]
// `--replace` first deletes that format's campaigns, so it is only for a format that has not been released.
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { buildNightRecap } from '@core/export/night-recap'
import { listPlayedNights } from '@core/queries/nights'
import { executeCommand } from '@core/runtime/execute-command'
import { gameDefinitions } from '@core/runtime/game-registry'
import { recordNextPost } from '../src-main/session/posts'
import { listStoreFiles } from '../src-main/storage/archive/store-files'
import { FORMER_NAMES_FILE, writeCampaignDirectory } from '../src-main/storage/files/campaign-files'
import { FORMAT_VERSION } from '../src-main/storage/files/format'
import { NotesDirectory } from '../src-main/storage/notes/note-paths'
import { formatRecapNote, RECAPS_DIRECTORY } from '../src-main/storage/notes/recap-note'
import { moveEntry, Trash } from '../src-main/storage/notes/trash'
import { createStore, openStore } from '../src-main/storage/open-store'
import type { CampaignStore } from '../src-main/storage/store/campaign-store'
import { executeReplacingStep } from '../src-main/storage/store/merge-steps'
import { readStoreContents } from '../tests/storage/store-contents'
import { TestCampaign } from '../tests/support/test-campaign'
import { esperScenario } from './format-fixtures/esper-scenario'
import { psiScenario } from './format-fixtures/psi-scenario'
import { type CharacterIds, playScenario } from './format-fixtures/shared-scenario'

const ONE_PIXEL_GIF = Buffer.from('R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==', 'base64')

const RUMOURS_NOTE = `---
aliases: [Gossip]
tags: [city]
---

| d6  | Rumours                 |
| --- | ----------------------- |
| 1–6 | The trams have stalled. |

![[pier.gif]]

> [!secret]
> [[Vesna]] started them.
`

async function writeNotebook(
  { directory, campaign, log }: CampaignStore,
  { vesna }: CharacterIds,
): Promise<void> {
  const notes = new NotesDirectory(directory.path)
  const [night] = listPlayedNights(campaign)
  const recap = buildNightRecap(gameDefinitions[campaign.game], campaign, night, (id) => log.listEvents(id))
  await notes.writeFile(`${RECAPS_DIRECTORY}/Tides.md`, formatRecapNote(night.id, recap))
  await notes.writeFile('Rumours.md', RUMOURS_NOTE)
  await notes.writeFile('pier.gif', ONE_PIXEL_GIF)
  await notes.writeFile(FORMER_NAMES_FILE, JSON.stringify([{ kind: 'character', id: vesna, name: 'Vesna' }]))
  await notes.writeFile('Draft.md', 'A deleted note.\n')
  await new Trash(notes).addEntry('Draft.md')
}

/** Writes a snapshot with steps to undo and redo, and then steps that are only in the journal, as after a crash. */
async function writeJournal(
  store: CampaignStore,
  { environment }: TestCampaign,
  { ben }: CharacterIds,
): Promise<void> {
  const createEdit = (notes: string) => ({
    name: 'character.edit',
    input: { characterId: ben, profile: { notes } },
  })
  const executeOnStore = (command) => executeCommand(store.campaign, command, environment)
  store.commit(executeOnStore({ name: 'log.narrate', input: { text: 'Before the snapshot.' } }))
  store.commit(executeOnStore(createEdit('See [[Rumours]].')))
  store.undo()
  await store.saveSnapshot()

  store.redo()
  const editLine = store.commit(executeOnStore(createEdit('Heard')))
  store.commit(executeReplacingStep(editLine, store.campaign, createEdit('Heard [[Rumours]].'), environment))
  const noteMove = { path: 'Rumours.md', newPath: 'City/Rumours.md' }
  await moveEntry(new NotesDirectory(store.directory.path), noteMove.path, noteMove.newPath)
  store.commit({ ...executeOnStore(createEdit('Heard [[City/Rumours]].')), noteMove })
  for (const text of ['After the snapshot.', 'Undone.'])
    store.commit(executeOnStore({ name: 'log.narrate', input: { text } }))
  store.undo()
}

const formatDirectory = join(import.meta.dirname, `../tests/fixtures/format-${FORMAT_VERSION}`)
const temporaryDirectory = fs.mkdtempSync(join(tmpdir(), 'backlash-'))
const backupsDirectory = join(temporaryDirectory, 'backups')
if (parseArgs({ options: { replace: { type: 'boolean' } } }).values.replace)
  fs.rmSync(formatDirectory, { recursive: true, force: true })

for (const [game, scenario] of Object.entries({ esper: esperScenario, psi: psiScenario })) {
  const testCampaign = new TestCampaign(game)
  const sourceStore = await createStore(
    join(temporaryDirectory, game),
    backupsDirectory,
    testCampaign.campaign,
  )
  const characterIds = playScenario(
    testCampaign,
    scenario,
    await sourceStore.images.add(ONE_PIXEL_GIF, 'gif'),
  )
  for (const step of testCampaign.steps) sourceStore.commit(step)

  const existingCount = fs.globSync(`${game}*`, { cwd: formatDirectory }).length
  const fixtureDirectory = join(formatDirectory, existingCount ? `${game}-${existingCount + 1}` : game)
  // A copy has no journal, which would be most of the fixture's size.
  await writeCampaignDirectory(join(fixtureDirectory, 'campaign'), listStoreFiles(sourceStore))
  const store = await openStore(join(fixtureDirectory, 'campaign'), backupsDirectory)
  await writeNotebook(store, characterIds)
  const narration = { name: 'log.narrate', input: { text: 'Posted, and then withdrawn.' } }
  store.commit(executeCommand(store.campaign, narration, testCampaign.environment))
  await recordNextPost(store)
  store.undo()
  await writeJournal(store, testCampaign, characterIds)
  await recordNextPost(store)
  fs.writeFileSync(join(fixtureDirectory, 'expected.json'), JSON.stringify(await readStoreContents(store)))
}
fs.rmSync(temporaryDirectory, { recursive: true })
