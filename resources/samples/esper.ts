import { createEmptyBuild } from '@core/games/esper/price-book/builds'
import type { AttackBuild, Sheet } from '@core/games/esper/sheet'
import type { Id } from '@core/model/character'
import type { CommandRunner, SampleCampaign, SampleImages } from '@core/runtime/sample-campaign'
import { esperNotebook } from './notebooks'
import { playEsperPastNight } from './past-nights'

const createBuild = (name: string, fields: Partial<AttackBuild> = {}): AttackBuild => ({
  ...createEmptyBuild(),
  name,
  ...fields,
})

const createStats = (
  physical: number,
  mental: number,
  social: number,
  coordination: number,
): Partial<Sheet> => ({
  physical,
  mental,
  social,
  coordination,
})

const ARC_LASH = createBuild('Arc Lash', { range: 2, damage: 9 })
const COLD_SNAP = createBuild('Cold Snap', { effectIds: ['trip'], damage: 4 })

function createCharacters(
  runCommand: CommandRunner,
  images: SampleImages,
): Record<'noor' | 'tobias' | 'wren' | 'vesna' | 'dockhand' | 'lookout', Id> {
  const addCharacter = (
    name: string,
    profile: object,
    sheet: Partial<Sheet>,
    attacks: AttackBuild[] = [],
  ): Id => {
    const characterId = runCommand('character.create', { profile: { name, ...profile }, sheet })
    for (const attack of attacks) runCommand('esper.saveAttack', { characterId, attack })
    return characterId
  }
  const pcProfile = { role: 'pc', faction: 'Night Shift' }
  const gangProfile = { faction: 'The Undertow' }
  return {
    noor: addCharacter(
      'Noor Halvani',
      {
        ...pcProfile,
        portrait: images.noor ?? null,
        notes: 'Keeps the tram lines live, and knows every substation by its hum.',
      },
      {
        ...createStats(10, 11, 9, 12),
        level: 3,
        power: 'Electricity',
        category: 'Elemental',
        skills: [
          { name: 'Wiring', bonus: 6, stat: 'mental' },
          { name: 'Climbing', bonus: 4, stat: 'physical' },
          { name: 'Perception', bonus: 5, stat: 'mental' },
        ],
      },
      [ARC_LASH, createBuild('Shock Net', { area: 2, effectIds: ['stun'] }), createBuild('Full Discharge')],
    ),
    tobias: addCharacter(
      'Tobias Okoro',
      {
        ...pcProfile,
        portrait: images.tobias ?? null,
        notes: 'A crane driver who no longer needs the crane.',
      },
      {
        ...createStats(13, 9, 11, 10),
        level: 2,
        power: 'Gravity',
        category: 'Forces',
        skills: [
          { name: 'Brawling', bonus: 4, stat: 'coordination' },
          { name: 'Lifting', bonus: 5, stat: 'physical' },
          { name: 'Machinery', bonus: 7, stat: 'mental' },
          { name: 'Intimidation', bonus: 4, stat: 'social' },
        ],
        weapons: [{ name: 'Pry bar', skill: 'Brawling', damage: '1d10+1' }],
      },
      [
        createBuild('Dead Weight', { effectIds: ['crushing-weight'], damage: 'least' }),
        createBuild('Long Drop', { range: 1 }),
      ],
    ),
    wren: addCharacter(
      'Wren Sato-Lindqvist',
      {
        ...pcProfile,
        portrait: images.wren ?? null,
        notes: 'Runs the all-night noodle stall, and hears more than the orders.',
      },
      {
        ...createStats(8, 14, 13, 9),
        level: 2,
        power: 'Telepathy',
        category: 'Mental',
        skills: [
          { name: 'Reading people', bonus: 7, stat: 'social' },
          { name: 'Perception', bonus: 3, stat: 'mental' },
          { name: 'Streetwise', bonus: 5, stat: 'social' },
          { name: 'Stealth', bonus: 5, stat: 'coordination' },
        ],
      },
      [
        createBuild('Second Thoughts', { isMental: true, mode: 'suggestion', damage: 'least' }),
        createBuild('Static', { isMental: true, effectIds: ['white-noise'] }),
      ],
    ),
    vesna: addCharacter(
      'Vesna Korr',
      {
        ...gangProfile,
        portrait: images.vesna ?? null,
        tags: ['boss'],
        notes: 'Owns the cold store on Pier Nine.',
        secretNotes:
          'The crate holds her **brother**, asleep in the ice. She will bargain if it is threatened.',
      },
      { ...createStats(11, 12, 10, 11), level: 4, power: 'Ice', category: 'Elemental', armour: 1 },
      [
        COLD_SNAP,
        createBuild('Hailfall', { range: 2, area: 3 }),
        createBuild('Glass Coffin', { effectIds: ['entomb'], damage: 6 }),
      ],
    ),
    dockhand: addCharacter(
      'Dockhand',
      { ...gangProfile, portrait: images.dockhand ?? null, template: true, tags: ['muscle'] },
      {
        ...createStats(8, 8, 8, 9),
        level: 0,
        minion: true,
        maxHp: 15,
        skills: [{ name: 'Brawling', bonus: 2, stat: 'coordination' }],
        weapons: [{ name: 'Cargo hook', skill: 'Brawling', damage: '1d10' }],
      },
    ),
    lookout: addCharacter(
      'Pip the Lookout',
      {
        ...gangProfile,
        portrait: images.lookout ?? null,
        secretNotes: 'On the gantry. Runs for help if Vesna falls.',
      },
      { ...createStats(7, 10, 9, 13), level: 1, power: 'Friction', category: 'Forces' },
      [createBuild('Slick Floor', { range: 2, effectIds: ['lurch'], damage: 'least' })],
    ),
  }
}

export const esperSample: SampleCampaign = {
  name: 'The Pier Nine Job',
  notes: esperNotebook,
  // The NPCs' initiative, Vesna's dodge, then Vesna's power dice and accuracy.
  dice: [7, 2, 1, 6, 7, 5, 8, 4, 6, 3, 5],
  playScript(runCommand, images) {
    const { noor, tobias, wren, vesna, dockhand, lookout } = createCharacters(runCommand, images)
    playEsperPastNight(runCommand, [noor, tobias, wren], lookout)
    runCommand('esper.saveEffect', {
      name: 'Ride the rails',
      kind: 'deviation',
      size: 'medium',
      power: 'Electricity',
      category: 'Elemental',
      description: 'Noor’s idea: travel along a live tram line.',
    })
    const notes =
      'If Vesna escapes, she makes for the **night ferry**. The clues are in [[Start here]].\n\n- Who tipped her off?\n- The crate must stay cold.'
    const gameNightId = runCommand('night.save', { name: 'Low tide', notes })
    const planId = runCommand('plan.create', { name: 'Ambush on the night ferry', gameNightId })
    runCommand('plan.add', { planId, characterId: vesna })
    runCommand('plan.add', { planId, characterId: dockhand, count: 3 })
    runCommand('plan.setReminders', {
      planId,
      reminders: [{ id: 'ferry', round: 3, text: 'The ferry casts off. Anyone on the ramp must jump.' }],
    })
    const scenePlanId = runCommand('plan.create', {
      name: 'A word with the lookout',
      hasTurnOrder: false,
      gameNightId,
      notes: 'Pip knows which ferry. Each threat ticks **Pip bolts**.',
    })
    runCommand('plan.add', { planId: scenePlanId, characterId: lookout })
    runCommand('plan.setClocks', {
      planId: scenePlanId,
      clocks: [{ id: 'bolts', kind: 'clock', scope: 'scene', name: 'Pip bolts', goal: 4, isPublic: false }],
    })
    runCommand('plan.reorder', { planId: scenePlanId, gameNightId, beforeId: planId })

    runCommand('night.begin', { gameNightId })
    runCommand('encounter.start', { name: 'Cold store on Pier Nine' })
    runCommand('combatant.join', { characterId: vesna })
    const dockhandCopy = runCommand('combatant.join', { characterId: dockhand, count: 2, grouped: true })
    runCommand('combatant.join', { characterId: lookout, hidden: true })
    runCommand('map.move', {
      positions: {
        [noor]: { x: 12, y: 9.5 },
        [tobias]: { x: 20, y: 13 },
        [wren]: { x: 8, y: 15 },
        [vesna]: { x: 24.5, y: 11 },
        [dockhandCopy]: { x: 30, y: 16 },
        [lookout]: { x: 35, y: 3.5 },
      },
    })
    runCommand('map.set', {
      isEnabled: true,
      background: images.map ? { image: images.map, widthYards: 40 } : null,
    })
    runCommand('initiative.roll', { characterId: noor, dice: '9' })
    runCommand('initiative.roll', { characterId: tobias, dice: '6' })
    runCommand('initiative.roll', { characterId: wren, dice: '4' })
    runCommand('clock.save', {
      name: 'The harbour police arrive',
      publicLabel: 'Sirens',
      goal: 6,
      progress: 2,
      isPublic: true,
    })
    runCommand('log.narrate', { text: 'The loading door rolls up on a wall of white fog.' })
    runCommand('turn.next', {})

    runCommand('esper.rollPower', { dice: '7 5 9' })
    const lashActionId = runCommand('esper.declareAction', {
      kind: 'attack',
      build: ARC_LASH,
      targetIds: [vesna],
    })
    runCommand('esper.roll', { roll: 'accuracy', characterId: noor, actionId: lashActionId, dice: '4 5' })
    runCommand('turn.next', {})

    runCommand('esper.rollPower', { dice: null })
    const snapActionId = runCommand('esper.declareAction', {
      kind: 'attack',
      build: COLD_SNAP,
      targetIds: [tobias],
    })
    runCommand('esper.roll', { roll: 'dodge', characterId: tobias, actionId: snapActionId, dice: '6 8' })
    runCommand('turn.next', {})
  },
}
