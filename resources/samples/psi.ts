import type { Sheet, Skill } from '@core/games/psi/sheet'
import type { Id } from '@core/model/character'
import type { SampleCampaign } from '@core/runtime/sample-campaign'
import { psiNotebook } from './notebooks'
import { playPsiPastNight } from './past-nights'

const createSkill = (name: string, score: number, attribute: Skill['attribute']): Skill => ({
  name,
  score,
  attribute,
})

export const psiSample: SampleCampaign = {
  name: 'The Lock at Harrow Weir',
  notes: psiNotebook,
  // The tollmaster's die in the contest.
  dice: [9],
  playScript(runCommand, images) {
    const addCharacter = (name: string, profile: object, sheet: Partial<Sheet>): Id =>
      runCommand('character.create', { profile: { name, ...profile }, sheet })
    const crewProfile = { role: 'pc', faction: 'The barge Patience' }
    const weirProfile = { faction: 'The Weir Company' }

    const odileId = addCharacter(
      'Odile Marsh',
      {
        ...crewProfile,
        portrait: images.odile ?? null,
        notes: 'The barge’s engineer. Lays a palm on a casing, and knows where it hurts.',
      },
      {
        ...{ health: 4, deftness: 5, speed: 4, wit: 4, psi: 5, mechanical: 7, scientific: 5 },
        skills: [
          createSkill('Repair', 28, 'deftness'),
          createSkill('Salvage', 15, 'wit'),
          createSkill('Swimming', 11, 'health'),
        ],
        powers: [{ name: 'Read machines', talent: 'mechanical' }],
      },
    )
    const bramId = addCharacter(
      'Bram Achterberg',
      {
        ...crewProfile,
        portrait: images.bram ?? null,
        notes: 'Skipper, and a patient haggler.',
        secretNotes: 'His hunches are Psi. **He does not know.**',
      },
      {
        ...{ strength: 4, speed: 5, will: 5, psi: 4, charismatic: 6, lightWound: 6, unaware: true },
        skills: [createSkill('Barter', 18, 'wit'), createSkill('Piloting', 22, 'deftness')],
        powers: [{ name: 'Read moods', talent: 'charismatic' }],
      },
    )
    const juniperId = addCharacter(
      'Juniper Adeyemi',
      {
        ...crewProfile,
        portrait: images.juniper ?? null,
        notes: 'Deckhand, scout, and the only one who can shoot.',
      },
      {
        deftness: 5,
        athletic: 6,
        skills: [createSkill('Rifle', 17, 'deftness'), createSkill('Climbing', 14, 'strength')],
        weapons: [{ name: 'Hunting rifle', skill: 'Rifle', damage: '2', addsEffectDie: true }],
      },
    )
    const keeperId = addCharacter(
      'Tollmaster Quill',
      {
        ...weirProfile,
        portrait: images.quill ?? null,
        tags: ['boss'],
        secretNotes: 'Jammed the gate himself, to hold the barge until his buyer comes.',
      },
      {
        wit: 5,
        will: 4,
        speed: 2,
        skills: [createSkill('Barter', 16, 'wit'), createSkill('Intimidation', 13, 'will')],
      },
    )
    const guardId = addCharacter(
      'Weir guard',
      { ...weirProfile, portrait: images.guard ?? null, template: true, tags: ['muscle'] },
      {
        strength: 4,
        speed: 2,
        skills: [createSkill('Rifle', 11, 'deftness'), createSkill('Brawling', 12, 'strength')],
        armour: 1,
        weapons: [{ name: 'Carbine', skill: 'Rifle', damage: 'd6+1', addsEffectDie: false }],
      },
    )
    const buyerId = addCharacter(
      'Ilse Varga',
      {
        publicName: 'the woman in grey',
        secretNotes: 'Quill’s buyer. She wants the barge’s engineer, and not its cargo.',
      },
      {
        ...{ wit: 5, will: 5, psi: 4, communicative: 6 },
        skills: [createSkill('Pistol', 15, 'deftness')],
        powers: [{ name: 'Hear thoughts', talent: 'communicative' }],
        weapons: [{ name: 'Revolver', skill: 'Pistol', damage: '1', addsEffectDie: true }],
      },
    )

    playPsiPastNight(runCommand, [odileId, bramId, juniperId], keeperId)
    const gameNightId = runCommand('night.save', {
      name: 'Down to the estuary',
      notes: 'The buyer’s launch arrives at **dusk**. The clues are in [[Start here]].',
    })
    const planId = runCommand('plan.create', { name: 'The buyer’s launch', gameNightId })
    runCommand('plan.add', { planId, characterId: guardId, count: 3 })
    runCommand('plan.add', { planId, characterId: keeperId })
    runCommand('plan.add', { planId, characterId: buyerId })
    runCommand('plan.setClocks', {
      planId,
      clocks: [
        {
          id: 'engine',
          kind: 'task',
          scope: 'campaign',
          name: 'Start the barge’s engine',
          goal: 20,
          skill: 'Repair',
          isPublic: true,
        },
      ],
    })
    runCommand('plan.setReminders', {
      planId,
      reminders: [{ id: 'searchlight', round: 2, text: 'The launch’s searchlight finds the barge.' }],
    })
    const scenePlanId = runCommand('plan.create', {
      name: 'Supper at the toll house',
      hasTurnOrder: false,
      gameNightId,
      notes: 'Quill pours, and stalls. Each pointed question ticks **Quill’s suspicion**.',
    })
    runCommand('plan.add', { planId: scenePlanId, characterId: keeperId })
    runCommand('plan.setClocks', {
      planId: scenePlanId,
      clocks: [
        {
          id: 'suspicion',
          kind: 'clock',
          scope: 'scene',
          name: 'Quill’s suspicion',
          goal: 4,
          isPublic: false,
        },
      ],
    })
    runCommand('plan.reorder', { planId: scenePlanId, gameNightId, beforeId: planId })

    runCommand('night.begin', { gameNightId })
    runCommand('encounter.start', { name: 'The jammed lock gate' })
    runCommand('combatant.join', { characterId: keeperId })
    const guardCopyId = runCommand('combatant.join', { characterId: guardId, count: 2, grouped: true })
    runCommand('map.move', {
      positions: {
        [odileId]: { x: 42, y: 16 },
        [bramId]: { x: 32, y: 13 },
        [juniperId]: { x: 23, y: 21 },
        [keeperId]: { x: 40, y: 7 },
        [guardCopyId]: { x: 53, y: 10 },
      },
    })
    runCommand('map.set', {
      isEnabled: true,
      background: images.map ? { image: images.map, widthYards: 60 } : null,
    })
    runCommand('clock.save', {
      kind: 'task',
      name: 'Free the sluice gear',
      goal: 24,
      progress: 7,
      isPublic: true,
    })
    runCommand('clock.save', {
      name: 'The buyer arrives',
      publicLabel: 'Dusk',
      goal: 6,
      progress: 2,
      isPublic: true,
    })
    runCommand('log.narrate', {
      text: 'The lower gate groans, and stops half open. Upstream, the river is rising. A guard panics.',
    })
    runCommand('turn.next', {})

    runCommand('turn.beginOffTurnAction', { characterId: guardCopyId })
    const attackActionId = runCommand('psi.requestRoll', {
      characterId: guardCopyId,
      request: { kind: 'skill', skillIndex: 0, attack: { weaponIndex: 0, targetId: juniperId } },
      dice: '7',
    })
    runCommand('psi.roll', { actionId: attackActionId, roll: 'damage', dice: '4' })
    runCommand('turn.next', {})

    const opponent = { characterId: keeperId, skillIndex: 0 }
    const contestActionId = runCommand('psi.requestRoll', {
      characterId: bramId,
      request: { kind: 'skill', skillIndex: 0, opponent },
      dice: '8',
    })
    runCommand('psi.roll', { actionId: contestActionId, roll: 'second', dice: null })
    runCommand('turn.next', {})

    const request = {
      kind: 'use',
      powerIndex: 0,
      level: 3,
      description: 'what is jamming the gear?',
    } as const
    const powerActionId = runCommand('psi.requestRoll', { characterId: odileId, request, dice: '6' })
    runCommand('psi.roll', { actionId: powerActionId, roll: 'level', dice: '16' })
  },
}
