import fs from 'node:fs'
import { join } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { describeFsError } from '../../src-main/platform/fs-errors'
import { selectExpiredBackups } from '../../src-main/storage/archive/backup-retention'
import { BackupSet, readBackupFile } from '../../src-main/storage/archive/backups'
import { listStoreFiles } from '../../src-main/storage/archive/store-files'
import { extractZip } from '../../src-main/storage/archive/zip'
import { listZipEntries } from '../../src-main/storage/archive/zip-entries'
import { writeCampaignDirectory } from '../../src-main/storage/files/campaign-files'
import { listMissingImages } from '../../src-main/storage/files/images'
import { openStore } from '../../src-main/storage/open-store'
import { restoreFromZip } from '../../src-main/storage/recovery/restore-backup'
import { addPortrait } from './add-portrait'
import { runRenameFailureTests } from './rename-faults'
import { listStoredEvents, readDirectoryFiles, StorageScenario } from './storage-scenario'

const FIXTURES = join(import.meta.dirname, '../fixtures')

const listSeqs = (store) => store.backups.list().map(({ journalPosition }) => journalPosition.seq)
const readImage = (store, name) => fs.readFileSync(store.images.getPath(name), 'utf8')
const createRange = (start, end) => Array.from({ length: end - start }, (_, index) => start + index)

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

describe('ownership', () => {
  test('a duplicate has its own backups, and evicts none of the original’s', async () => {
    using scenario = new StorageScenario(1)
    await scenario.createCrashedStore()
    const duplicateDirectory = join(scenario.home, 'duplicate')
    fs.cpSync(scenario.directory, duplicateDirectory, { recursive: true })
    const duplicate = await scenario.openStore(duplicateDirectory)
    expect(listSeqs(duplicate)).toEqual([])
    for (const seq of createRange(81, 93)) await scenario.applyOperationsUpTo(duplicate, seq).createBackup()
    expect(listSeqs(await scenario.openStore())).toEqual([30])
    expect(listSeqs(await scenario.openStore(duplicateDirectory)).slice(0, 10)).toEqual(
      createRange(83, 93).reverse(),
    )
  })

  test('two copies that have no backup yet do not share a directory', async () => {
    using scenario = new StorageScenario(1)
    const original = await scenario.createStore()
    await original.images.add(Buffer.from('pixels'), 'png')
    fs.cpSync(scenario.directory, join(scenario.home, 'duplicate'), { recursive: true })
    expect((await scenario.openStore(join(scenario.home, 'duplicate'))).backups.path).not.toBe(
      original.backups.path,
    )
  })

  test('a moved campaign keeps its backups, and a later copy at the old path does not take them', async () => {
    using scenario = new StorageScenario(1)
    await scenario.createCrashedStore()
    const movedDirectory = join(scenario.home, 'moved')
    fs.renameSync(scenario.directory, movedDirectory)
    await (await scenario.openStore(movedDirectory)).createBackup()
    fs.cpSync(movedDirectory, scenario.directory, { recursive: true })
    expect(listSeqs(await scenario.openStore())).toEqual([])
    expect(listSeqs(await scenario.openStore(movedDirectory))).toEqual([80, 30])
  })

  test.each(['original', 'duplicate'])(
    'a duplicate renamed to the original’s path keeps its own backups, when the %s opens first',
    async (firstOpened) => {
      using scenario = new StorageScenario(1)
      await scenario.createCrashedStore()
      const duplicateDirectory = join(scenario.home, 'duplicate')
      const renamedDirectory = join(scenario.home, 'renamed')
      fs.cpSync(scenario.directory, duplicateDirectory, { recursive: true })
      await scenario.applyOperationsUpTo(await scenario.openStore(duplicateDirectory), 85).createBackup()
      fs.renameSync(scenario.directory, renamedDirectory)
      fs.renameSync(duplicateDirectory, scenario.directory)
      const directories = [renamedDirectory, scenario.directory]
      for (const directory of firstOpened === 'original' ? directories : directories.toReversed())
        await (await scenario.openStore(directory)).createBackup()
      expect(listSeqs(await scenario.openStore(renamedDirectory))).toEqual([80, 30])
      expect(listSeqs(await scenario.openStore())).toEqual([85])
    },
  )

  test('an older copy does not adopt the backups of a deleted campaign', async () => {
    using scenario = new StorageScenario(1)
    const store = await scenario.createCrashedStore()
    await writeCampaignDirectory(join(scenario.home, 'older'), listStoreFiles(store))
    await scenario.applyOperationsUpTo(store, 90).createBackup()
    fs.rmSync(scenario.directory, { recursive: true })
    expect(listSeqs(await scenario.openStore(join(scenario.home, 'older')))).toEqual([])
  })

  test('a copied data directory refers to its own campaign', async () => {
    using scenario = new StorageScenario(1)
    using other = new StorageScenario(1, 10)
    await scenario.createCrashedStore()
    fs.cpSync(scenario.home, other.home, { recursive: true })
    const store = await other.openStore()
    expect([listSeqs(store), store.backups.metadata.folder]).toEqual([[30], other.directory])
  })
})

describe('retention', () => {
  const listRetained = (times) => {
    const backups = times.map((time) => ({ createdAt: new Date(time).toISOString(), size: 2 ** 31 }))
    const expired = selectExpiredBackups(backups)
    return times.filter((_, index) => !expired.includes(backups[index]))
  }
  const listMinutes = (hour) =>
    createRange(10, 22)
      .map((minute) => `${hour}:${minute}`)
      .reverse()

  test('retains the latest 10 and the last of 30 days, whatever their size', () => {
    const times = createRange(0, 400).map((age) => new Date(2030, 5, 1 - Math.floor(age / 4), 22 - (age % 4)))
    expect(listRetained(times)).toEqual(
      [...createRange(0, 10), ...createRange(3, 30).map((day) => day * 4)].map((age) => times[age]),
    )
  })

  test.each([
    ['America/Los_Angeles', '2030-06-01T21:00', '2030-06-02T14'],
    ['Pacific/Auckland', '2030-06-01T21:00', '2030-06-02T09'],
    ['Europe/Berlin', '2030-06-02T00:30', '2030-06-02T20'],
  ])('in %s, the backup of %s survives play at %s', (timeZone, lastNight, nextSession) => {
    vi.stubEnv('TZ', timeZone)
    const latest = listMinutes(nextSession)
    expect(listRetained([...latest, lastNight])).toEqual([...latest.slice(0, 10), lastNight])
  })

  test('with the clock set back, new backups are retained and listed first', async () => {
    using scenario = new StorageScenario(1)
    const store = await scenario.createStore()
    vi.useFakeTimers({ toFake: ['Date'] })
    for (const seq of createRange(1, 25)) {
      vi.setSystemTime(new Date(seq <= 12 ? 2030 : 2020, 5, 1, 20, seq))
      await scenario.applyOperationsUpTo(store, seq).createBackup()
    }
    expect(listSeqs(await scenario.openStore())).toEqual([...createRange(15, 25).reverse(), 12])
  })

  test('a backup that is being restored is not evicted', async () => {
    using scenario = new StorageScenario(1)
    const store = await scenario.createStore()
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(2030, 5, 1, 20) })
    for (const seq of createRange(1, 11)) await scenario.applyOperationsUpTo(store, seq).createBackup()
    await store.backups.runWithPinnedBackup(store.backups.list().at(-1).path, () =>
      scenario.applyOperationsUpTo(store, 11).createBackup(),
    )
    expect(listSeqs(store)).toEqual(createRange(1, 12).reverse())
    await scenario.applyOperationsUpTo(store, 12).createBackup()
    expect(listSeqs(store)).toEqual(createRange(3, 13).reverse())
  })
})

describe('images', () => {
  test('each is stored once, restores with its backup, and is deleted with the last backup that uses it', async () => {
    using scenario = new StorageScenario(1)
    const store = await scenario.createCrashedStore()
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(store.backups.list()[0].createdAt) })
    const first = await addPortrait(store, 'first')
    await store.images.add(Buffer.from('unused'), 'png')
    await store.createBackup()
    const second = await addPortrait(store, 'second')
    await store.createBackup()
    expect(store.backups.imagePool.listImageNames()).toEqual([first, second].sort())
    const backups = store.backups.list()
    expect(backups.flatMap(({ path }) => listZipEntries(path)).join()).not.toContain('assets/')
    await extractZip(backups[1].path, join(scenario.home, 'restored'))
    expect(readDirectoryFiles(join(scenario.home, 'restored/assets'))).toEqual({
      [first]: Buffer.from('first'),
    })

    for (let count = 0; count < 10; count++) {
      await addPortrait(store, 'second')
      await store.createBackup()
    }
    expect(store.backups.imagePool.listImageNames()).toEqual([second])
  })

  test('a truncated image is not pooled in place of the complete one', async () => {
    using scenario = new StorageScenario(1)
    const store = await scenario.createCrashedStore()
    const name = await addPortrait(store, 'pixels')
    fs.rmSync(store.backups.imagePool.getPath(name))
    fs.writeFileSync(store.images.getPath(name), 'pix')
    await store.createBackup()
    expect(`${readBackupFile(store.backups.list()[0], `assets/${name}`)}`).toBe('pix')
    fs.writeFileSync(store.images.getPath(name), 'pixels')
    await store.createBackup()
    expect(fs.readFileSync(store.backups.imagePool.getPath(name), 'utf8')).toBe('pixels')
  })

  test('a campaign whose directory has gone is copied whole, with an image added since its last backup', async () => {
    using scenario = new StorageScenario(1)
    const store = await scenario.createStore()
    await scenario.applyOperationsUpTo(store, 30).createBackup()
    await scenario.applyOperationsUpTo(store, 50).saveSnapshot()
    const name = await addPortrait(scenario.applyOperationsUpTo(store, 60), 'pixels')
    fs.rmSync(scenario.directory, { recursive: true })
    await writeCampaignDirectory(join(scenario.home, 'copy'), listStoreFiles(store))
    const copy = await scenario.openStore(join(scenario.home, 'copy'))
    expect(copy.campaign).toEqual(store.campaign)
    expect([listStoredEvents(copy), readImage(copy, name)]).toEqual([scenario.getEventsAt(60), 'pixels'])
  })

  test('one that exists nowhere is reported as missing', async () => {
    using scenario = new StorageScenario(1)
    const store = await scenario.createCrashedStore()
    const name = await addPortrait(store, 'pixels')
    for (const path of [store.images.getPath(name), store.backups.imagePool.getPath(name)]) fs.rmSync(path)
    expect(
      listMissingImages(
        store.campaign,
        listStoreFiles(store).map(([file]) => file),
      ),
    ).toEqual([name])
  })
})

test('a backup written by release 0.1.0 is listed and restored, after its data directory has moved', async () => {
  using scenario = new StorageScenario(1, 10)
  const directory = join(scenario.home, 'campaigns/Esper')
  fs.cpSync(join(FIXTURES, 'backups-0.1.0'), scenario.backups, { recursive: true })
  fs.mkdirSync(directory, { recursive: true })
  const { state, events } = JSON.parse(
    fs.readFileSync(join(FIXTURES, 'format-1/esper/expected.json'), 'utf8'),
  )
  const [backups] = BackupSet.listAll(scenario.backups)
  expect([backups.campaignId, backups.metadata.folder]).toEqual([state.id, directory])
  const [backup] = backups.list()

  await restoreFromZip(backup.path, directory)
  const store = await openStore(directory, scenario.backups)
  expect(store.backups.list()).toContainEqual(backup)
  expect(Object.keys(store.campaign.characters)).toEqual(Object.keys(state.characters))
  expect(listStoredEvents(store).map(({ id }) => id)).toEqual(events.map(({ id }) => id))
  const { portrait } = Object.values(store.campaign.characters).find((character) => character.portrait)
  expect(readImage(store, portrait)).toMatch(/^GIF89a/)
})

test('a failing or interrupted rename leaves a campaign that opens whole', async () => {
  let trialCount = 0
  for await (const [name, run] of runRenameFailureTests(1, 3)) {
    await expect(run(), name).resolves.toBeUndefined()
    trialCount++
  }
  expect(trialCount).toBeGreaterThan(0)
})

test('a campaign is created in a directory where a recursive mkdir fails, as in a drive’s root', async () => {
  using scenario = new StorageScenario(1, 10)
  const { mkdirSync } = fs
  vi.spyOn(fs, 'mkdirSync').mockImplementation((path, options) => {
    if (path === scenario.home) throw Object.assign(new Error('EPERM: injected'), { code: 'EPERM' })
    return mkdirSync(path, options)
  })
  scenario.assertStoreAt(await scenario.createStore(), 0)
})

test.each([
  ['EPERM', 'rename', 'The file is open in another program, or is read-only.'],
  ['EACCES', 'rename', 'The file is open in another program, or is read-only.'],
  ['EBUSY', 'open', 'The file is open in another program.'],
  ['EPERM', 'open', 'The folder is read-only.'],
])('%s from %s is reported as "%s"', (code, syscall, expected) => {
  expect(describeFsError({ code, syscall, message: '' })).toBe(expected)
})

test('a new post causes a backup, whose record of posts is restored only if the campaign has none', async () => {
  using scenario = new StorageScenario(1)
  const store = await scenario.createCrashedStore()
  const postsPath = join(scenario.directory, 'posts.json')
  for (const text of ['first', 'second', 'second']) {
    fs.writeFileSync(postsPath, text)
    await store.createBackup()
  }
  expect(listSeqs(store)).toEqual([80, 80, 30])
  const [, { path }] = store.backups.list()
  await restoreFromZip(path, scenario.directory)
  expect(fs.readFileSync(postsPath, 'utf8')).toBe('second')
  fs.rmSync(postsPath)
  await restoreFromZip(path, scenario.directory)
  expect(fs.readFileSync(postsPath, 'utf8')).toBe('first')
})
