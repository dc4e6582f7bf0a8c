import { normalizeForSearch } from '../../util/text'
import type { EventStep, LegacyJson, StateStep } from './types'

/** The rulings that format 2 adds, with the values that format 1 hard-coded or else their defaults. */
const NEW_RULINGS = {
  dailyHealing: 'Physical',
  yardsPerPoint: 10,
  maxRangePoints: 10,
  squareYardsPerPoint: 10,
  penaltyFreeRangePoints: 3,
}

const listValues = (record: LegacyJson): LegacyJson[] => Object.values(record)

const createPowerId = (name: string): string => normalizeForSearch(name).trim()

/** Pairs each effect name with its id. In event data, `effectIds` is present only if `linkEffectIds` set it. */
const upgradeEffects = ({ effectNames = [], effectIds = [] }: LegacyJson): LegacyJson[] =>
  effectNames.map((name: string, index: number) => ({
    id: effectIds[index] ?? undefined,
    name,
    isGmOnly: false,
  }))

function pickKeys(source: LegacyJson, keys: string[]): LegacyJson {
  return Object.fromEntries(keys.map((key) => [key, source[key]]))
}

function migrateEffect(effect: LegacyJson, conditionKinds: LegacyJson): void {
  effect.powerId = effect.power && createPowerId(effect.power)
  effect.visibility = 'auto'
  // Format 1 used the first kind with the condition's name.
  const kindId = Object.keys(conditionKinds).find(
    (id) =>
      effect.condition &&
      normalizeForSearch(conditionKinds[id].name) === normalizeForSearch(effect.condition.name),
  )
  if (kindId) effect.condition = { kindId, lasts: effect.condition.lasts }
}

function migrateTurnState(turnState: LegacyJson, characters: LegacyJson): void {
  turnState.fall = null
  // In format 1, overriding the pool also cancelled the power roll's damage.
  if (turnState.power)
    turnState.power.isDamageWaived = turnState.power.ruled !== null && turnState.power.roll !== null
  for (const action of turnState.actions) {
    Object.assign(action, {
      effects: upgradeEffects({ ...action, effectIds: action.declared.build.effects }),
      blockedReason: null,
    })
    delete action.effectNames
    Object.assign(action.declared, { areaPlacement: null, waivesMapLimits: false })
    for (const target of action.targets) {
      const { helpless } = target.stance
      const { unconscious, dead } = characters[target.who.id]?.tracks ?? {}
      target.waivedMapLimits = []
      target.stance = {
        ...pickKeys(target.stance, ['conditions', 'stored', 'controlled', 'forewarned']),
        isDown: helpless && Boolean(unconscious || dead),
        cannotDodge: helpless,
      }
    }
  }
}

/** Format 1 left a target Controlled after its winning attempt was corrected away. */
function endCorrectedControl(state: LegacyJson, characters: LegacyJson, events: readonly LegacyJson[]): void {
  for (const { id, kind, data } of events) {
    if (kind !== 'attack' || !data.blow.hold?.controlled || !state.overlays[id]?.corrected) continue
    const tracks = characters[data.target.who.id]?.tracks
    if (tracks && (tracks[`control:${data.who.id}`] ?? 0) < data.control.length)
      delete tracks[`controlled:${data.who.id}`]
  }
}

/** Adds effect ids to the events that show players an effect's name, so that making the effect GM-only hides it there too. */
function linkEffectIds(state: LegacyJson, events: readonly LegacyJson[]): void {
  const idsByName = new Map(listValues(state.book.effects).map(({ id, name }) => [name, id]))
  for (const { kind, data } of events) {
    if (kind === 'effect') data.effectId = idsByName.get(data.name)
    if (data.effectNames?.length > 0 && data.who.pc)
      data.effectIds = data.effectNames.map((name: string) => idsByName.get(name))
  }
}

/**
 * Format 1 logged no wounds change for a hit of 0 damage, so there was no amount to correct.
 * The added change's `now` is the target's last logged HP, or else its HP before its first logged wound.
 */
function addZeroWoundChanges(state: LegacyJson, characters: LegacyJson, events: readonly LegacyJson[]): void {
  const sortedEvents = events.toSorted((a, b) => a.order - b.order)
  const isWoundChange = ({ track }: LegacyJson): boolean => track === 'wounds'
  const hpById = new Map<string, number>()
  for (const { id, sheet, tracks } of listValues(characters))
    hpById.set(id, (sheet.maxHp ?? sheet.physical * 5) - (tracks.wounds ?? 0))
  for (const { who: character, now: hp, by: delta } of sortedEvents
    .flatMap(({ changes }) => changes.filter(isWoundChange))
    .reverse())
    hpById.set(character.id, hp + delta)
  for (const { id, kind, data, changes } of sortedEvents) {
    for (const { who: character, now: hp } of [...(data?.muster ?? []), ...changes.filter(isWoundChange)])
      hpById.set(character.id, hp)
    if (kind !== 'attack' || !data.blow.hit || data.mode || changes.some(isWoundChange)) continue
    const character = data.target.who
    const hp = hpById.get(character.id)
    if (hp === undefined) continue
    for (const changeList of [changes, state.overlays[id]?.corrected])
      changeList?.push({ who: character, track: 'wounds', by: 0, now: hp })
  }
}

export const migrateEsperState: StateStep = (state, readEvents) => {
  Object.assign(state.rulings, NEW_RULINGS)
  for (const effect of listValues(state.book.effects)) migrateEffect(effect, state.conditionKinds)
  const encounters = listValues(state.encounters)
  const characters = Object.assign({}, state.characters, ...encounters.map(({ copies }) => copies))
  for (const { sheet } of listValues(characters)) sheet.powerId = createPowerId(sheet.power)
  const turns = encounters.flatMap(({ turn, combatants }) => [
    turn,
    ...listValues(combatants).map(({ delayed }) => delayed),
  ])
  for (const turn of [state.aside, ...turns]) if (turn) migrateTurnState(turn.play, characters)
  const encounterIds = [...Object.keys(state.filed), ...Object.keys(state.encounters), null]
  const events = encounterIds.flatMap((encounterId) => readEvents(encounterId))
  endCorrectedControl(state, characters, events)
  linkEffectIds(state, events)
  addZeroWoundChanges(state, characters, events)
  return state
}

/** Format 1 stored only a control attempt's result. Adds `requested` and `limit`, which recomputing it after a correction requires. */
function upgradeControlChanges({ data, changes }: LegacyJson): void {
  const { control, blow: hitResult, who: attacker, target } = data
  const track = `control:${attacker.id}`
  const requested = hitResult.hit ? control.gain : 0 - control.loss
  let change = changes.find((candidate: LegacyJson) => candidate.track === track)
  if (!change) changes.push((change = { who: target.who, track, by: 0, now: hitResult.hold.progress }))
  Object.assign(change, { limit: control.length }, requested !== change.by && { requested })
  for (const change of changes) if (change.track === `controlled:${attacker.id}`) change.isDerived = true
}

const ACTION_KEYS = ['name', 'cost', 'accuracy', 'roll', 'damageDice', 'who', 'words', 'points', 'damage']
const TARGET_KEYS = ['who', 'dodge', 'armour', 'conditions', 'roll', 'defence', 'hit', 'damage']

export const upgradeEsperEvent: EventStep = (event) => {
  const { kind, data } = event
  if (kind === 'power') data.isDamageWaived = false
  if (kind !== 'attack' && kind !== 'use') return event
  const action = { ...pickKeys(data, ACTION_KEYS), effects: upgradeEffects(data) }
  if (kind === 'use') return { ...event, data: action }
  if (data.control) upgradeControlChanges(event)
  delete data.blow.hold
  const target = { ...pickKeys(data.target, TARGET_KEYS), waivedMapLimits: [] }
  return {
    ...event,
    data: { ...action, ...pickKeys(data, ['ties', 'control', 'damageRoll', 'mode', 'blow']), target },
  }
}
