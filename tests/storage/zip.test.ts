import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeFileAtomic } from '../../src-main/platform/atomic-write'
import { listStoreFiles } from '../../src-main/storage/archive/store-files'
import { createZipStream, extractZip } from '../../src-main/storage/archive/zip'
import { readZipEntry } from '../../src-main/storage/archive/zip-entries'
import { writeCampaignDirectory } from '../../src-main/storage/files/campaign-files'
import { restoreFromZip } from '../../src-main/storage/recovery/restore-backup'
import { createZip } from '../support/zip'
import { addPortrait } from './add-portrait'
import { readDirectoryFiles, StorageScenario } from './storage-scenario'

test('a zip holds the state at the time of the request, despite later steps', async () => {
  using scenario = new StorageScenario(1)
  const store = await scenario.createCrashedStore()
  const [file, outputDirectory] = [join(scenario.home, 'a.zip'), join(scenario.home, 'unzipped')]
  const pendingWrite = writeFileAtomic(file, createZipStream(listStoreFiles(store)))
  await scenario.applyOperationsUpTo(store, 90).saveSnapshot()
  await pendingWrite
  await extractZip(file, outputDirectory)
  const openedStore = await scenario.openStore(outputDirectory)
  scenario.assertStoreAt(openedStore, 80)
  expect(openedStore.notices).toEqual([])
})

test('a zip contains the referenced images only, and reports its progress', async () => {
  using scenario = new StorageScenario(1)
  const store = await scenario.createCrashedStore()
  await addPortrait(store, 'replaced')
  const imageName = await addPortrait(store, 'pixels')
  const [zipPath, outputDirectory] = [join(scenario.home, 'a.zip'), join(scenario.home, 'unzipped')]
  const [contents, fractions] = [listStoreFiles(store), []]
  await writeFileAtomic(
    zipPath,
    createZipStream(contents, (fraction) => fractions.push(fraction)),
  )
  await extractZip(zipPath, outputDirectory)
  expect(readDirectoryFiles(join(outputDirectory, 'assets'))).toEqual({ [imageName]: Buffer.from('pixels') })
  expect(fractions).toEqual([...contents.map((_, index) => index / contents.length), 1])
})

test('a zip over the reader’s entry limit is not written', async () => {
  using scenario = new StorageScenario(1, 10)
  const contents = Array.from({ length: 50_001 }, (_, index) => [`log/${index}`, () => Buffer.alloc(0)])
  await expect(writeFileAtomic(join(scenario.home, 'a.zip'), createZipStream(contents))).rejects.toThrow(
    'over 50,000 files',
  )
  expect(fs.readdirSync(scenario.home)).toEqual([])
})

test('nested files are extracted, and hidden or unknown ones are not', async () => {
  using scenario = new StorageScenario(1, 10)
  const names = ['campaign.json', 'log/a/b/c.jsonl', 'log/.hidden/d', 'log/.DS_Store', 'other/e', 'f.txt']
  const zipPath = join(scenario.home, 'a.zip')
  fs.writeFileSync(zipPath, await createZip(Object.fromEntries(names.map((name) => [name, name]))))
  await extractZip(zipPath, scenario.directory)
  expect(Object.keys(readDirectoryFiles(scenario.directory)).sort()).toEqual([
    'campaign.json',
    'campaign.spare.json',
    'log/a/b/c.jsonl',
  ])
  expect(readZipEntry(zipPath, 'f.txt')).toEqual(Buffer.from('f.txt'))
  expect(readZipEntry(zipPath, 'absent')).toBeNull()
})

test('a copy excludes a character change made after its files were listed', async () => {
  using scenario = new StorageScenario(1)
  const store = await scenario.createCrashedStore()
  const [characterId] = Object.keys(store.campaign.characters)
  const contents = listStoreFiles(store)
  const patches = [{ op: 'add', path: ['characters', characterId, 'tracks', 'wounds'], value: 777 }]
  store.commit({ label: 'Hit', screen: 'board', patches, inverse: [], addedEvents: [], removedEvents: [] })
  await writeCampaignDirectory(join(scenario.home, 'copy'), contents)
  scenario.assertStoreAt(await scenario.openStore(join(scenario.home, 'copy')), 80)
  expect(store.campaign.characters[characterId].tracks.wounds).toBe(777)
})

test('a campaign zipped inside a directory by the operating system opens', async () => {
  using scenario = new StorageScenario(1)
  await scenario.createCrashedStore()
  const [file, outputDirectory] = [join(scenario.home, 'a.zip'), join(scenario.home, 'unzipped')]
  const files = Object.entries({ ...readDirectoryFiles(scenario.directory), '.DS_Store': 'x' }).map(
    ([name, data]) => [`Mön jeu/${name}`, data],
  )
  fs.writeFileSync(file, await createZip({ ...Object.fromEntries(files), '__MACOSX/._campaign.json': 'x' }))
  await extractZip(file, outputDirectory)
  scenario.assertStoreAt(await scenario.openStore(outputDirectory), 80)
})

const entryBytes = Buffer.from('{}'.repeat(500))
/** Creates a zip with `value` written at `offset` in its first central directory record. */
async function createZipWithField(offset, value) {
  const bytes = await createZip({ 'campaign.json': entryBytes })
  bytes.writeUInt32LE(value, bytes.indexOf('PK\x01\x02') + offset)
  return bytes
}

/** yazl rejects an unsafe entry name, so it is substituted afterwards. */
async function createZipWithRawName(name) {
  const placeholder = 'x'.repeat(name.length)
  const bytes = await createZip({ 'campaign.json': entryBytes, [placeholder]: entryBytes })
  return Buffer.from(bytes.toString('latin1').replaceAll(placeholder, name), 'latin1')
}

test.each([
  ['reaches outside', await createZipWithRawName('../escaped')],
  ['reaches outside', await createZipWithRawName('log\\..\\..\\escaped')],
  ['reaches outside', await createZipWithRawName('C:/escaped')],
  ['unpacks to over 2 GB', await createZipWithField(24, 2 ** 31 + 1)],
  ['is damaged', await createZipWithField(24, 10)],
  ['campaign.json in it is damaged', await createZipWithField(16, 1)],
  ['holds no campaign', await createZip({ 'notes.txt': entryBytes })],
  ['is not a zip', entryBytes],
])('a zip that %s is refused, and leaves nothing', async (expectedMessage, bytes) => {
  using scenario = new StorageScenario(1, 10)
  fs.writeFileSync(join(scenario.home, 'a.zip'), bytes)
  await expect(extractZip(join(scenario.home, 'a.zip'), scenario.directory)).rejects.toThrow(expectedMessage)
  expect(fs.readdirSync(scenario.home)).toEqual(['a.zip'])
})

test('a restore keeps what it replaces, and a bad backup replaces nothing', async () => {
  using scenario = new StorageScenario(1)
  const [{ path }] = (await scenario.createCrashedStore()).backups.list()
  const originalFiles = readDirectoryFiles(scenario.directory)
  fs.writeFileSync(join(scenario.home, 'bad.zip'), await createZip({ 'campaign.json': entryBytes }))
  await expect(restoreFromZip(join(scenario.home, 'bad.zip'), scenario.directory)).rejects.toThrow(
    'not restored',
  )
  expect(readDirectoryFiles(scenario.directory)).toEqual(originalFiles)

  await restoreFromZip(path, scenario.directory)
  scenario.assertStoreAt(await scenario.openStore(), 30)
  const [keptName] = fs.readdirSync(join(scenario.directory, 'kept'))
  expect(readDirectoryFiles(join(scenario.directory, 'kept', keptName))).toEqual(originalFiles)
})
