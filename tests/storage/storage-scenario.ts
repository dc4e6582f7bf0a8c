import assert from 'node:assert/strict'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { compareBySequence } from '@core/log/recent-events'
import { applyCampaignPatches } from '@core/model/patches'
import { createStore, openStore } from '../../src-main/storage/open-store'
import { runRandomCommands } from '../support/random-play'
import { applyOperation } from './apply-operation'

const toStoredJson = (value) => JSON.parse(JSON.stringify(value))

export const listStoredEvents = (store) =>
  store.log.sections
    .flatMap((section) => store.log.listEvents(section === 'between' ? null : section))
    .sort(compareBySequence)

/** Reads every file under `directory`, keyed by relative path. */
export const readDirectoryFiles = (directory): Record<string, Buffer> =>
  Object.fromEntries(
    fs
      .readdirSync(directory, { recursive: true, encoding: 'utf8' })
      .filter((name) => fs.statSync(join(directory, name)).isFile())
      .map((name) => [name.replaceAll('\\', '/'), fs.readFileSync(join(directory, name))]),
  )

/** A seeded list of operations, a temporary directory, and the expected state and log after each operation. */
export class StorageScenario {
  home = fs.mkdtempSync(join(tmpdir(), 'backlash-'))
  directory = join(this.home, 'campaign')
  backups = join(this.home, 'backups')
  operations = []
  /** A seeded random source. */
  rollDie
  #steps
  /** For each operation count, how many steps are applied and not undone. */
  #appliedStepCounts = [0]

  constructor(seed, commandCount = 150) {
    const { testCampaign } = runRandomCommands(seed % 2 ? 'esper' : 'psi', seed, commandCount, () => null)
    this.rollDie = testCampaign.environment.rollDie
    this.#steps = testCampaign.steps
    for (const [index, { campaign, ...step }] of testCampaign.steps.entries()) {
      const [operations, stepOffsets] =
        index % 7 === 6
          ? [
              [step, 'undo', 'undo', 'redo', 'redo'],
              [1, 0, -1, 0, 1],
            ]
          : [[step], [1]]
      this.operations.push(...operations)
      this.#appliedStepCounts.push(...stepOffsets.map((offset) => index + offset))
    }
  }

  createStore() {
    const [{ campaign, inverse }] = this.#steps
    return createStore(this.directory, this.backups, applyCampaignPatches(campaign, inverse))
  }

  openStore(directory = this.directory) {
    return openStore(directory, this.backups)
  }

  applyOperationsUpTo(store, seq) {
    while (store.undoHistory.last.seq < seq)
      applyOperation(store, this.operations[store.undoHistory.last.seq])
    return store
  }

  /** Writes a backup at operation 30 and snapshots at 50 and 70, and stops at 80 without closing. */
  async createCrashedStore() {
    const store = await this.createStore()
    await this.applyOperationsUpTo(store, 30).createBackup()
    for (const seq of [50, 70]) await this.applyOperationsUpTo(store, seq).saveSnapshot()
    return this.applyOperationsUpTo(store, 80)
  }

  getStateAt(seq) {
    const [first] = this.#steps
    return toStoredJson(
      this.#steps[this.#appliedStepCounts[seq] - 1]?.campaign ??
        applyCampaignPatches(first.campaign, first.inverse),
    )
  }

  getEventsAt(seq) {
    const events = new Map()
    for (const { addedEvents, removedEvents } of this.#steps.slice(0, this.#appliedStepCounts[seq])) {
      for (const { id } of removedEvents) events.delete(id)
      for (const event of addedEvents) events.set(event.id, event)
    }
    return toStoredJson([...events.values()].sort(compareBySequence))
  }

  /** Throws unless `store` has exactly the state and log expected after `seq` operations. */
  assertStoreAt(store, seq) {
    assert.equal(store.undoHistory.last.seq, seq)
    assert.deepEqual(toStoredJson(store.campaign), this.getStateAt(seq))
    assert.deepEqual(toStoredJson(listStoredEvents(store)), this.getEventsAt(seq))
  }

  /** Replaces the contents of `directory` with `files`, as returned by `readDirectoryFiles`. */
  resetFiles(files, directory = this.directory) {
    fs.rmSync(directory, { recursive: true, force: true })
    this.writeFiles(files, directory)
  }

  writeFiles(files, directory = this.directory) {
    for (const [name, bytes] of Object.entries(files)) {
      fs.mkdirSync(join(directory, name, '..'), { recursive: true })
      fs.writeFileSync(join(directory, name), bytes)
    }
  }

  [Symbol.dispose]() {
    fs.rmSync(this.home, { recursive: true, force: true })
  }
}
