import { serializeReport } from '@core/export/formats'
import { EXPORT_FORMATS } from '@core/export/formats/format-list'
import { buildSheetDocument } from '@core/export/handouts'
import { buildNightRecap } from '@core/export/night-recap'
import { buildReportSection } from '@core/export/report'
import { MATCH_ALL_QUERY } from '@core/log/query'
import { listLogSections } from '@core/log/sections'
import { buildPlayerView } from '@core/player-view/player-view'
import { createConditionKind } from '@core/queries/durations'
import { findPublicLabel, getActiveEncounter } from '@core/queries/selectors'
import { gameEngines } from '@core/runtime/engine-registry'
import { catchUserError } from '@core/util/errors'
import { expect, test } from 'vitest'
import { correctRandomEntry, createPicker } from '../support/random-corrections'
import { runRandomCommands } from '../support/random-play'

/** Every text that the GM has not made public contains this. */
const MARKER = /qq\w*/gi

const PRIVATE_PROFILE = { faction: 'qqfaction', tags: ['qqtag'], secretNotes: 'qqsecretnotes' }

/** Commands that type a marker into each text of one game that is the GM's alone. */
const GAME_MARKER_COMMANDS = {
  psi: (testCampaign, pick, characterId) => {
    const plannedTask = {
      id: 'task',
      kind: 'task',
      scope: 'campaign',
      isPublic: false,
      name: 'qqplannedtask',
      goal: 10,
      skill: 'qqplannedskill',
    }
    const privateTask = pick(
      Object.values(testCampaign.campaign.clocks).filter(
        ({ kind, isPublic }) => kind === 'task' && !isPublic,
      ),
    )
    const { sheet } = testCampaign.getCharacter(characterId)
    const unawareSheet = {
      psi: 5,
      unaware: true,
      powers: [{ name: 'qqpower', talent: 'mechanical' }],
      skills: [...sheet.skills, { name: 'qqpsiskill', score: 12, attribute: 'psi' }],
    }
    return [
      ['clock.save', { kind: 'task', name: 'qqtask', goal: 10 }],
      ['clock.save', { kind: 'task', id: privateTask?.id, name: 'qqrenamedtask', goal: 12 }],
      ['plan.setClocks', { planId: pick(Object.keys(testCampaign.campaign.plans)), clocks: [plannedTask] }],
      ['character.edit', { characterId, sheet: unawareSheet }],
    ]
  },
  esper: (testCampaign, pick, characterId) => {
    const { role, sheet } = testCampaign.getCharacter(characterId)
    const privateEffect = pick(
      Object.values(testCampaign.campaign.gameData.effects).filter(({ name }) => /qq/.test(name)),
    )
    const build = {
      name: 'Touch',
      range: 0,
      area: 0,
      effectIds: [],
      isMental: false,
      mode: null,
      damage: 'least',
    }
    const effectBuild = { ...build, effectIds: privateEffect ? [privateEffect.id] : [] }
    const targetIds = [pick(testCampaign.encounter?.turnOrder ?? []) ?? characterId]
    const actorId = testCampaign.turn?.state.character.id
    const suggestion = {
      kind: 'attack',
      build: { ...build, name: 'qqsuggestion', mode: 'suggestion' },
      suggestionPlausibility: 'subtle',
      description: 'qqsuggestionwords',
      targetIds,
    }
    const npcSheet = { ...sheet, power: 'qqpower', powerDescription: 'qqpowerdescription' }
    return [
      ['esper.saveEffect', { name: 'qqeffect', reason: 'qqreason', status: 'approved', visibility: 'gm' }],
      ['esper.saveAttack', { characterId, attack: effectBuild }],
      ['esper.declareAction', { kind: 'attack', build: effectBuild, targetIds }],
      ...(role === 'npc' ? [['character.edit', { characterId, sheet: npcSheet }]] : []),
      ...(actorId && testCampaign.getCharacter(actorId).role === 'npc'
        ? // Weighted, because it is valid only while the actor has an unspent pool.
          Array(8).fill(['esper.declareAction', suggestion])
        : []),
    ]
  },
}

/** Commands that type a marker into each shared text that is the GM's alone. */
function listMarkerCommands(testCampaign, pick) {
  const { characters, plans } = testCampaign.campaign
  const characterId = pick(testCampaign.encounter?.turnOrder ?? []) ?? pick(Object.keys(characters))
  const { sheet, role } = testCampaign.getCharacter(characterId)
  const { id: eventId, encounterId } =
    pick(
      testCampaign.events.filter(({ audience, hasPublicEffects }) => audience === 'gm' && !hasPublicEffects),
    ) ?? {}
  const condition = {
    ...createConditionKind('qqcondition'),
    modifier: -1,
    damage: pick([0, 2]),
    skipsTurn: pick([true, false]),
  }
  const clearedConditions = Object.values(characters).flatMap(({ id, conditions }) =>
    Object.keys(conditions).map((conditionId) => ({ characterId: id, conditionId })),
  )
  const createHiddenJoin = (template) => () => {
    const characterId = testCampaign.addCharacter(template ? 'qqtemplate' : 'qqlurker', sheet, {
      ...PRIVATE_PROFILE,
      template,
    })
    testCampaign.runCommand('combatant.join', {
      characterId,
      count: template ? 2 : 1,
      hidden: true,
      reserve: pick([true, false]),
    })
  }
  const createMaskedJoin = (template) => () => {
    const characterId = testCampaign.addCharacter('qqmasked', sheet, { publicName: 'the stranger', template })
    testCampaign.runCommand('combatant.join', {
      characterId,
      count: template ? 2 : 1,
      hidden: pick([true, false, false]),
    })
  }
  const commands = [
    ['encounter.rename', { name: 'qqencounter' }],
    ['log.addNote', { text: 'qqnote' }],
    ['clock.save', { id: 'secret-clock', name: 'qqclock', publicLabel: 'qqclocklabel', goal: 4 }],
    [
      'clock.save',
      { id: 'shown-clock', name: 'qqshownclock', publicLabel: pick(['', 'Bells']), isPublic: true, goal: 4 },
    ],
    ['clock.tick', { id: pick(['secret-clock', 'shown-clock']), delta: pick([2, -1]) }],
    ['reminder.add', { round: (testCampaign.encounter?.round ?? 0) + 1, text: 'qqreminder' }],
    ['log.reword', { encounterId, eventId, publicText: 'qqwording' }],
    ['night.save', { name: 'qqnight', notes: 'qqnightnotes' }],
    ['night.begin', { name: 'qqplayednight' }],
    ['night.end', { dayCount: 1, restingIds: Object.keys(characters), clearedConditions }],
    ['plan.create', { name: 'qqplan', notes: 'qqplannotes' }],
    ['plan.start', { planId: pick(Object.keys(plans)) }],
    ['combatant.setSide', { characterIds: [characterId], side: 'qqside' }],
    [
      'character.edit',
      { characterId, profile: { ...PRIVATE_PROFILE, ...(role === 'npc' && { notes: 'qqnotes' }) } },
    ],
    ['conditionKind.save', { kind: createConditionKind('qqkind') }],
    ['condition.add', { characterIds: [characterId], kind: condition, secret: true }],
    ['condition.add', { characterIds: [characterId], kind: condition }, true],
    ...GAME_MARKER_COMMANDS[testCampaign.campaign.game](testCampaign, pick, characterId),
  ]
  return [
    createHiddenJoin(false),
    createHiddenJoin(true),
    createMaskedJoin(false),
    createMaskedJoin(true),
    ...commands.map((command) => () => testCampaign.runCommand(...command)),
  ]
}

/** Whether the last command put a marked character in plain sight, which makes the name public by choice. */
function hasRevealedMarkedCharacter(testCampaign) {
  const isMarked = (id) =>
    !findPublicLabel(testCampaign.campaign, id) &&
    /qq/.test(testCampaign.encounter?.labels[id] ?? testCampaign.campaign.characters[id]?.name ?? '')
  const { turnOrder = [], combatants = {}, labels = {} } = testCampaign.encounter ?? {}
  const [previous, { addedEvents, label }] = testCampaign.steps.slice(-2)
  const knownLabels = { ...labels, ...getActiveEncounter(previous.campaign)?.labels }
  const endsNight = addedEvents.some(({ kind }) => kind === 'nightEnd')
  // The end of a night also ends the off-turn action, which is as public as when `turn.next` ends it.
  const offTurnActorId = previous.campaign.offTurnAction?.characterId
  const nonCombatantIds = (label === 'Correct an entry' ? [] : addedEvents)
    .filter(
      ({ kind, participants }) => !endsNight || (kind !== 'rest' && participants[0]?.id === offTurnActorId),
    )
    .flatMap(({ participants }) => participants.map(({ id }) => id))
    .filter((id) => !(id in knownLabels))
  const revealedIds = addedEvents.flatMap(({ kind, data }) => (kind === 'reveal' ? data.character.id : []))
  return [...turnOrder.filter((id) => !combatants[id].hidden), ...nonCombatantIds, ...revealedIds].some(
    isMarked,
  )
}

function renderOutputs(testCampaign, audience) {
  const { campaign } = testCampaign
  const { game, handoutAdapter } = gameEngines[campaign.game]
  const sections = listLogSections(game, campaign).map((section) =>
    buildReportSection(
      game,
      campaign,
      { audience, query: MATCH_ALL_QUERY },
      section,
      testCampaign.environment.listEvents(section.id),
    ),
  )
  const report = { campaign: campaign.name, game: game.id, audience, sections }
  const playerCharacters = Object.values(campaign.characters).filter(({ role }) => role === 'pc')
  return JSON.stringify([
    Object.keys(EXPORT_FORMATS).map((format) => serializeReport(format, report)),
    handoutAdapter.buildPlayerHandout?.(campaign),
    playerCharacters.map((character) => buildSheetDocument(handoutAdapter, campaign, character, audience)),
  ])
}

/** Drafts each night's recap with every entry starred, and one recap of the whole campaign. */
function renderRecaps({ campaign, events, environment }) {
  const eventOverrides = Object.fromEntries(
    events.map(({ id }) => [id, { ...campaign.eventOverrides[id], isStarred: true }]),
  )
  const encounterIds = Object.keys({ ...campaign.encounters, ...campaign.completedEncounters })
  const nights = [
    ...Object.values(campaign.playedNights),
    { firstSequence: 0, lastSequence: null, encounterIds },
  ]
  const { game } = gameEngines[campaign.game]
  return nights
    .map((night) => buildNightRecap(game, { ...campaign, eventOverrides }, night, environment.listEvents))
    .join('\n')
}

const findMarkers = (text) => [...new Set(text.match(MARKER))]

test.each(['esper', 'psi'])(
  'after random %s commands, corrections and undos, no private text is in the window, an export, a recap or a handout',
  (gameId) => {
    const { game } = gameEngines[gameId]
    const gmMarkers = new Set()
    let commandCount = 0
    for (let seed = 1; seed <= Number(process.env.SEED_COUNT ?? 16); seed++) {
      const verifyStep = (testCampaign) => {
        if (hasRevealedMarkedCharacter(testCampaign)) testCampaign.undo()
        const view = buildPlayerView(
          game,
          testCampaign.campaign,
          testCampaign.environment.listEvents(testCampaign.campaign.activeEncounterId),
        )
        expect(findMarkers(JSON.stringify(view)), `seed ${seed}: ${testCampaign.steps.at(-1).label}`).toEqual(
          [],
        )
        commandCount++
      }
      const { testCampaign } = runRandomCommands(gameId, seed * 104_729, 400, ({ testCampaign }) => {
        const pick = createPicker(testCampaign)
        verifyStep(testCampaign)
        const runExtraStep = pick([
          () => catchUserError(() => pick(listMarkerCommands(testCampaign, pick))()).ok,
          () => correctRandomEntry(testCampaign),
          () => pick([true, false, false]) && testCampaign.steps.length > 20 && (testCampaign.undo(), true),
          () => false,
        ])
        if (runExtraStep()) verifyStep(testCampaign)
      })
      expect(findMarkers(renderOutputs(testCampaign, 'players')), `seed ${seed}`).toEqual([])
      const recaps = renderRecaps(testCampaign)
      expect(recaps).toContain('★')
      expect(findMarkers(recaps), `recaps of seed ${seed}`).toEqual([])
      for (const marker of findMarkers(renderOutputs(testCampaign, 'gm'))) gmMarkers.add(marker)
    }
    expect(commandCount).toBeGreaterThan(2000)
    expect([...gmMarkers]).toEqual(
      expect.arrayContaining([
        'qqencounter',
        'qqplayednight',
        'qqplan',
        'qqlurker',
        'qqmasked',
        'qqtemplate',
        'qqcondition',
        'qqwording',
      ]),
    )
    expect([...gmMarkers]).toEqual(expect.arrayContaining(['qqclock', 'qqshownclock', 'qqreminder']))
    if (gameId === 'esper')
      expect([...gmMarkers]).toEqual(expect.arrayContaining(['qqeffect', 'qqsuggestionwords', 'qqpower']))
    else
      expect([...gmMarkers]).toEqual(
        expect.arrayContaining(['qqtask', 'qqrenamedtask', 'qqplannedtask', 'qqpower', 'qqpsiskill']),
      )
  },
)
