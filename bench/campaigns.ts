// Seeded campaigns to measure against, written through the app's own store.
import { join } from 'node:path'
import { EFFECT_KINDS, EFFECT_SIZES, POWER_CATEGORIES } from '@core/games/esper/constants'
import { EMPTY_EFFECT } from '@core/games/esper/price-book/default-effects'
import { compareText, createCharacter } from '@core/queries/characters'
import { gameDefinitions } from '@core/runtime/game-registry'
import { catchUserError } from '@core/util/errors'
import { createStore } from '../src-main/storage/open-store'
import { createBuild } from '../tests/support/duel-fixture'
import { TestCampaign } from '../tests/support/test-campaign'
import { writeNotes } from './notebook'

export const LARGE_CAMPAIGN = {
  characterCount: 5000,
  effectCount: 2000,
  entryCount: 100_000,
  noteCount: 2000,
  combatantCount: 200,
}
export const SMALL_CAMPAIGN = {
  characterCount: 20,
  effectCount: 0,
  entryCount: 0,
  noteCount: 0,
  combatantCount: 12,
}
const PORTRAIT_COUNT = 100
export const LONG_ENCOUNTER = { name: 'The long night', entryCount: 10_000 }

const SYLLABLES = 'ka ri mo ven sha lo ti na dor el zu bé or is yu mar ane qui fen ta'.split(' ')

function createTextGenerator(testCampaign) {
  const { rollDie } = testCampaign.environment
  const pickItem = (list) => list[rollDie(list.length) - 1]
  const generateWord = () => Array.from({ length: 1 + rollDie(2) }, () => pickItem(SYLLABLES)).join('')
  const generateName = () =>
    [generateWord(), generateWord()].map((part) => part[0].toUpperCase() + part.slice(1)).join(' ')
  const generateProse = (wordCount) => Array.from({ length: wordCount }, generateWord).join(' ')
  return { rollDie, pickItem, generateWord, generateName, generateProse }
}

function generateSheet(game, { rollDie, pickItem, generateWord }) {
  if (game === 'psi')
    return {
      ...gameDefinitions.psi.createSheet(),
      psi: 3 + rollDie(3),
      skills: [1, 2, 3].map(() => ({ name: generateWord(), score: 5 + rollDie(25), attribute: 'wit' })),
      powers: [{ name: generateWord(), talent: 'mechanical' }],
    }
  const createAttack = (id) =>
    createBuild({ id, name: generateWord(), range: rollDie(2) - 1, damage: 'least' })
  return {
    ...gameDefinitions.esper.createSheet(),
    physical: 5 + rollDie(10),
    coordination: 5 + rollDie(10),
    level: 2 + rollDie(3),
    // High enough that no combatant drops to 0 HP during a run.
    maxHp: 9999,
    power: generateWord(),
    category: pickItem(POWER_CATEGORIES),
    skills: [1, 2, 3].map(() => ({ name: generateWord(), bonus: rollDie(6), stat: 'mental' })),
    attacks: ['a', 'b'].map(createAttack),
  }
}

function playTurn(testCampaign, { pickItem }) {
  if (testCampaign.campaign.game === 'esper') {
    testCampaign.runCommand('esper.rollPower', { dice: null })
    const targetIds = [
      pickItem(
        testCampaign.encounter.turnOrder.filter(
          (characterId) => characterId !== testCampaign.turn.characterId,
        ),
      ),
    ]
    catchUserError(() =>
      testCampaign.runCommand('esper.declareAction', {
        kind: 'attack',
        build: createBuild({ name: 'Blast', damage: 1 }),
        targetIds,
      }),
    )
  } else
    testCampaign.runCommand('damage.apply', {
      characterIds: [pickItem(testCampaign.encounter.turnOrder)],
      amount: 1,
    })
  testCampaign.runCommand('turn.next')
}

function playEncounter(testCampaign, textGenerator, templateId, { name, combatantCount, entryCount }) {
  testCampaign.runCommand('encounter.start', { name })
  testCampaign.runCommand('combatant.join', {
    characterId: templateId,
    count: combatantCount - testCampaign.encounter.turnOrder.length,
  })
  testCampaign.runCommand('turn.next')
  for (
    const initialCount = testCampaign.campaign.eventCount;
    testCampaign.campaign.eventCount < initialCount + entryCount;
  )
    playTurn(testCampaign, textGenerator)
  for (const characterId of testCampaign.encounter.turnOrder)
    testCampaign.runCommand('track.set', { characterId, tracks: { wounds: 0 } })
}

/** Plays LONG_ENCOUNTER and one short encounter, then copies the short one under new ids up to `entryCount` events. */
function* generatePastEncounters(testCampaign, textGenerator, templateId, entryCount) {
  if (entryCount === 0) return
  let lastEvents
  for (const encounter of [LONG_ENCOUNTER, { name: 'A scuffle', entryCount: 500 }]) {
    playEncounter(testCampaign, textGenerator, templateId, { ...encounter, combatantCount: 10 })
    const { id } = testCampaign.encounter
    testCampaign.runCommand('encounter.end')
    yield (lastEvents = testCampaign.events.filter(({ encounterId }) => encounterId === id))
  }
  const { campaign } = testCampaign
  for (let copyIndex = 0; campaign.eventCount < entryCount; copyIndex++) {
    const id = `past${copyIndex}`
    campaign.completedEncounters[id] = {
      ...campaign.completedEncounters[lastEvents[0].encounterId],
      id,
      name: textGenerator.generateName(),
    }
    yield lastEvents.map((event) => ({
      ...event,
      id: `${id}-${event.id}`,
      encounterId: id,
      sequence: ++campaign.eventCount,
    }))
  }
}

function fillRoster(campaign, textGenerator, { characterCount, effectCount }) {
  const { pickItem, generateWord, generateName, generateProse } = textGenerator
  const factions = Array.from({ length: 30 }, generateName)
  for (let index = Object.keys(campaign.characters).length; index < characterCount; index++) {
    const profile = {
      name: generateName(),
      faction: pickItem(factions),
      tags: [generateWord(), generateWord()],
      notes: generateProse(60),
      secretNotes: generateProse(35),
    }
    campaign.characters[`npc${index}`] = createCharacter(
      gameDefinitions[campaign.game],
      `npc${index}`,
      profile,
      generateSheet(campaign.game, textGenerator),
    )
  }
  for (let index = 0; campaign.gameData.effects && index < effectCount; index++) {
    const pricing = {
      size: pickItem(EFFECT_SIZES),
      kind: pickItem(EFFECT_KINDS),
      category: pickItem(POWER_CATEGORIES),
      status: 'approved',
    }
    campaign.gameData.effects[`effect${index}`] = {
      ...EMPTY_EFFECT,
      ...pricing,
      id: `effect${index}`,
      name: generateName(),
      description: generateProse(12),
    }
  }
}

/** Gives the first characters by name a copy of `photo` each. A trailer after the image data makes the copies distinct. */
async function addPortraits(store, photo: Buffer) {
  const characters = Object.values(store.campaign.characters)
    .filter(({ id }) => id.startsWith('npc'))
    .sort((left, right) => compareText(left.name, right.name))
  const patches = []
  for (const { id } of characters.slice(0, PORTRAIT_COUNT)) {
    const value = await store.images.add(Buffer.concat([photo, Buffer.from(id)]), 'jpg')
    patches.push({ op: 'replace', path: ['characters', id, 'portrait'], value })
  }
  return patches
}

export async function writeCampaign(directory, { game = 'esper', seed, size, photo = null }) {
  const testCampaign = new TestCampaign(game, seed)
  const textGenerator = createTextGenerator(testCampaign)
  for (let memberIndex = 0; memberIndex < 4; memberIndex++)
    testCampaign.addCharacter(textGenerator.generateName(), generateSheet(game, textGenerator), {
      role: 'pc',
      rollMode: 'app',
    })
  const templateId = testCampaign.addCharacter('Enforcer', generateSheet(game, textGenerator), {
    template: true,
  })
  const eventBatches = [...generatePastEncounters(testCampaign, textGenerator, templateId, size.entryCount)]
  playEncounter(testCampaign, textGenerator, templateId, {
    name: 'Tonight',
    combatantCount: size.combatantCount,
    entryCount: 60,
  })
  eventBatches.push(
    testCampaign.events.filter(({ encounterId }) => encounterId === testCampaign.encounter.id),
  )
  fillRoster(testCampaign.campaign, textGenerator, size)

  const store = await createStore(directory, `${directory}/../backups`, testCampaign.campaign)
  const step = {
    label: 'Play',
    screen: 'board',
    patches: [],
    inverse: [],
    removedEvents: [],
  }
  const characterNames = Object.values(store.campaign.characters).map(({ name }) => name)
  writeNotes(join(directory, 'notes'), textGenerator, size.noteCount, characterNames)
  if (photo) store.commit({ ...step, patches: await addPortraits(store, photo), addedEvents: [] })
  for (const [index, addedEvents] of eventBatches.entries()) {
    // The last step has a journal file to itself, as after a typical session.
    if (index === eventBatches.length - 1 || index % 100 === 99) await store.saveSnapshot()
    store.commit({ ...step, addedEvents })
  }
  await store.saveSnapshot()
  await store.createBackup()
  // Once a backup exists, this snapshot deletes the older journal files.
  store.undoHistory.restartHistory(store.undoHistory.last.id)
  await store.saveSnapshot(true)
  return { directory, templateId }
}

export function generateRosterCsv(seed, rowCount) {
  const { rollDie, generateName, generateWord, generateProse } = createTextGenerator(
    new TestCampaign('esper', seed),
  )
  const generateRow = (_, index) => [
    `${generateName()} ${index}`,
    5 + rollDie(10),
    5 + rollDie(10),
    5 + rollDie(10),
    5 + rollDie(10),
    rollDie(5),
    generateWord(),
    `${generateWord()} ${rollDie(6)}`,
    generateProse(20),
  ]
  return [
    'Name,Physical,Mental,Social,Coordination,Level,Power,Skills,Notes',
    ...Array.from({ length: rowCount }, generateRow),
  ].join('\n')
}
