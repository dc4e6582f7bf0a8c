import { createConditionKind } from '@core/queries/durations'
import { createBuild } from './duel-fixture'

/** Matches every secret that `playWithSecrets` creates: its strings contain `zz`, and no public number equals its numbers. */
export const MARKERS = /zz|(?<![\w.])(7331|7324|77|78|83|86|88|91)\b/i

/** Plays an esper encounter with many kinds of secret. `runCommand` must return the created ids. */
export async function playWithSecrets(runCommand) {
  const addCharacter = async (name, sheet, profile) =>
    (await runCommand('character.create', { profile: { name, ...profile }, sheet }))[0]
  const privateProfile = { faction: 'zzfaction', tags: ['zztag'], notes: 'zznotes', secretNotes: 'zzsecret' }
  const rin = await addCharacter(
    'Rin',
    { coordination: 30, level: 2 },
    { role: 'pc', secretNotes: 'zzplayer' },
  )
  const bossSheet = {
    physical: 77,
    mental: 78,
    social: 91,
    coordination: 83,
    maxHp: 7331,
    level: 3,
    power: 'zzpower',
  }
  const boss = await addCharacter('zzboss', bossSheet, {
    ...privateProfile,
    publicName: 'Boss',
    rollMode: 'typed',
  })
  const lurker = await addCharacter('zzlurker', {}, privateProfile)
  const reserve = await addCharacter('zzreserve', {}, privateProfile)
  await addCharacter('zzoffstage', {}, privateProfile)
  await runCommand('plan.create', { name: 'zzplan', notes: 'zzplannotes' })
  await runCommand('encounter.start', { name: 'The heist' })
  await runCommand('combatant.join', { characterId: boss, side: 'zzside' })
  await runCommand('combatant.join', { characterId: lurker, hidden: true })
  await runCommand('combatant.join', { characterId: reserve, reserve: true })
  await runCommand('map.set', { isEnabled: true })
  await runCommand('initiative.roll', { characterId: boss, dice: '5' })
  await runCommand('initiative.roll', { characterId: rin, dice: '2' })
  await runCommand('log.addNote', { text: 'zzgmnote' })
  await runCommand('log.narrate', { text: 'A door opens, and zzboss steps out.' })
  await runCommand('clock.save', { name: 'zzclock', publicLabel: 'zzclocklabel', goal: 6 })
  const [clockId] = await runCommand('clock.save', { name: 'zzshownclock', isPublic: true, goal: 6 })
  await runCommand('clock.tick', { id: clockId, delta: 1 })
  await runCommand('reminder.add', { round: 1, text: 'zzreminder' })
  await runCommand('condition.add', {
    characterIds: [rin, boss],
    kind: createConditionKind('zzcursed'),
    secret: true,
  })
  await runCommand('condition.add', { characterIds: [boss], kind: createConditionKind('Soaked') })
  for (const ids of [
    [rin, boss],
    [rin, lurker],
  ])
    await runCommand('check.rollGroup', {
      stat: 'social',
      rollers: ids.map((characterId) => ({ characterId, dice: '4 5' })),
    })
  await runCommand('turn.next')
  await runCommand('esper.rollPower', { dice: '7 5 9' })
  const [actionId] = await runCommand('esper.declareAction', {
    kind: 'attack',
    build: createBuild({ name: 'Slam', range: 2, damage: 6 }),
    targetIds: [rin],
  })
  await runCommand('esper.roll', { roll: 'accuracy', characterId: boss, actionId, dice: '4 4' })
  await runCommand('esper.roll', { roll: 'dodge', characterId: rin, actionId, dice: '6 6' })
  await runCommand('turn.next')
  await runCommand('damage.apply', { characterIds: [boss, lurker], amount: 7 })
  await runCommand('character.edit', { characterId: boss, sheet: { power: 'zzotherpower' } })
  await runCommand('log.roll', { formula: 'd1+7330' }, true)
  await runCommand('turn.next')
  await runCommand('esper.rollPower', { dice: null })
  return { rin, boss, lurker }
}
