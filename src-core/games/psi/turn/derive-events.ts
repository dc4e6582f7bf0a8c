import { createBreakdown } from '../../../dice/breakdown'
import type { TurnEvent } from '../../../encounter/reconcile-turn'
import type { CharacterRef } from '../../../model/event'
import type { EventDraft } from '../../../model/event-kind'
import { attackEvent } from '../events/attack-event'
import { burnEvent, focusEvent, levelEvent } from '../events/power-events'
import type { ActionEventData } from '../events/schemas'
import {
  attributeEvent,
  contestDamageEvent,
  contestEvent,
  effectDieEvent,
  passiveEvent,
  skillEvent,
} from '../events/skill-events'
import { createFocusTarget, LEVEL_MULTIPLES } from '../rules/burning'
import {
  CONTEST_SIDES,
  type ContestSide,
  getContestOverride,
  getPassiveAndEffectRolls,
  getSidePart,
  getSkillOverride,
  isRollEdited,
  resolveSkillAction,
  type SideOutcome,
} from './resolve'
import { type PowerRollStage, resolvePowerAction } from './resolve-power'
import type { Attack, PowerAction, PsiAction, SkillAction } from './schema'

/** The parts that an action can have, in log order. */
export const ACTION_PARTS = [
  ...['first', 'passive', 'second', 'second-passive', 'contest'],
  ...['effect', 'damage', 'second-effect', 'second-damage'],
  ...['check', 'focus', 'focus-burn', 'level', 'level-burn'],
]

/** An action's event before it is recorded. */
export interface ActionEvent extends EventDraft {
  data: ActionEventData
}

const createActionReference = ({ id, previousTotals }: PsiAction, part: string): ActionEventData => ({
  actionId: id,
  part,
  previousTotal: previousTotals?.[part],
})

/** Derives the events of one side's skill roll and passive psi roll. */
function* deriveRollEvents(
  action: SkillAction,
  side: ContestSide,
  outcome: SideOutcome | null,
): Generator<EventDraft> {
  const [attempt, passiveAndEffectRolls] = [action[side], getPassiveAndEffectRolls(action, side)]
  if (
    !attempt?.roll ||
    !passiveAndEffectRolls ||
    !outcome?.baseResult ||
    !outcome.result ||
    !outcome.finalResult
  )
    return
  const { character, name, score, roll } = attempt
  const {
    chance,
    baseResult,
    result,
    finalResult,
    passiveBonus: effectBonus,
    isWinner,
    needsEffectDie,
    gain,
  } = outcome
  // After an edit the contest may have a new winner, who had no opportunity to request the effect die.
  const isContestEdited =
    action.second !== null && CONTEST_SIDES.some((contestSide) => isRollEdited(action, contestSide))
  yield skillEvent.create(
    {
      ...createActionReference(action, side),
      ...{ character, name, score, roll, chance, baseResult, result },
      override: getSkillOverride(action, side),
      effectDie: passiveAndEffectRolls.effectDie,
      taskId: (side === 'first' && action.taskId) || undefined,
      isDieOwed: gain === null && (needsEffectDie || (isWinner && isContestEdited)),
    },
    { participants: [character] },
  )
  const { passive } = passiveAndEffectRolls
  if (!passive?.roll || effectBonus === undefined) return
  yield passiveEvent.create(
    {
      ...createActionReference(action, getSidePart(side, 'passive')),
      ...{
        character,
        power: passive.power,
        chance: passive.chance,
        roll: passive.roll,
        effectBonus,
        result: finalResult,
      },
    },
    { participants: [character], secret: passive.secret },
  )
}

/** Derives the events of one side's effect die: progress on a task, or else optional damage to the other side. */
function* deriveEffectEvents(
  action: SkillAction,
  side: ContestSide,
  outcome: SideOutcome | null,
): Generator<EventDraft> {
  const [character, defender] = [
    action[side]?.character,
    action[side === 'first' ? 'second' : 'first']?.character,
  ]
  const {
    effectDie: formula = '',
    dieRoll: formulaRoll,
    dealsDamage,
  } = getPassiveAndEffectRolls(action, side) ?? {}
  const gain = outcome?.gain ?? null
  if (!character || !formulaRoll || gain === null) return
  const taskId = side === 'first' ? action.taskId : null
  yield effectDieEvent.create(
    {
      ...createActionReference(action, getSidePart(side, 'effect')),
      character,
      formula,
      formulaRoll,
      gain,
      taskId,
    },
    { participants: [character] },
  )
  if (!dealsDamage || !defender || taskId || gain === 0) return
  yield contestDamageEvent.create(
    {
      ...createActionReference(action, getSidePart(side, 'damage')),
      sides: [character, defender],
      damage: gain,
    },
    {
      participants: [character, defender],
      changeRequests: [{ characterId: defender.id, track: 'wounds', delta: gain }],
    },
  )
}

/** Makes `event` GM-only, except for any damage in it. */
const concealCause = (event: EventDraft): EventDraft =>
  event.secret ? event : { ...event, secret: true, hasPublicEffects: true }

function* deriveSkillEvents(action: SkillAction): Generator<EventDraft> {
  const outcome = resolveSkillAction(action)
  // The public effect numbers would contradict the winner, so the players' log keeps only the roll of a side with a secret passive.
  const applyConcealment = outcome.isDecidedInSecret ? concealCause : (event: EventDraft): EventDraft => event
  for (const side of CONTEST_SIDES)
    for (const event of deriveRollEvents(action, side, outcome[side]))
      yield getPassiveAndEffectRolls(action, side)?.passive?.secret ? event : applyConcealment(event)
  const isOverridden = getContestOverride(action) !== null
  if (action.second && (outcome.second?.result || isOverridden)) {
    const sides: [CharacterRef, CharacterRef] = [action.first.character, action.second.character]
    const data = { ...createActionReference(action, 'contest'), sides, winner: outcome.winner, isOverridden }
    yield applyConcealment(contestEvent.create(data, { participants: sides }))
  }
  for (const side of CONTEST_SIDES)
    for (const event of deriveEffectEvents(action, side, outcome[side])) yield applyConcealment(event)
}

/** An attack is one event. Passive psi, which may be secret, and the defender's effect die have their own. */
function* deriveAttackEvents(action: SkillAction, attack: Attack): Generator<EventDraft> {
  const outcome = resolveSkillAction(action)
  const [attempt, defence = null] = CONTEST_SIDES.map((side) => {
    const { chance, result } = outcome[side] ?? {}
    return action[side]?.roll && chance && result
      ? { ...action[side], roll: action[side].roll, chance, result }
      : null
  })
  if (!attempt || !outcome.attack) return
  const { isHit, damageRoll, damage } = outcome.attack
  yield attackEvent.create(
    {
      ...createActionReference(action, 'first'),
      ...{ ...attack, character: attempt.character, attempt, defence, isHit, damageRoll, damage },
      isContested: action.second !== null,
      isOverridden: action.override !== null,
      previousTotals: action.previousTotals,
    },
    {
      participants: [attempt.character, attack.target],
      changeRequests:
        damage === null
          ? []
          : [{ characterId: attack.target.id, track: 'wounds', delta: damage, isCorrectable: true }],
    },
  )
  for (const side of CONTEST_SIDES)
    yield* deriveRollEvents(action, side, outcome[side]).filter(({ kind }) => kind === passiveEvent.kind)
  yield* deriveEffectEvents(action, 'second', outcome.second)
}

function* deriveStageEvents(
  actor: CharacterRef,
  action: PowerAction,
  stage: PowerRollStage | null,
): Generator<EventDraft> {
  const roll = stage && action[stage.name]?.roll
  if (!stage?.burnResult || !roll) return
  const { name, psi, requestedLevel, burnResult } = stage
  const { level, pendingInput } = resolvePowerAction(action)
  const multiple = LEVEL_MULTIPLES[requestedLevel - 1] ?? 1
  const isLastRoll = name === 'level' || !level?.burnResult
  const data = {
    ...createActionReference(action, name),
    ...{ character: actor, power: action.power, description: action.description, roll, requestedLevel },
    targetNumber:
      name === 'focus'
        ? createFocusTarget(psi, action.talent)
        : createBreakdown([`from Psi ${psi} × ${multiple}`, psi * multiple]),
    rolledLevel: stage.getLevel(roll.total),
    reachedLevel: burnResult.reachedLevel,
    burnCount: burnResult.burnCount,
    override: action.rollOverrides?.[name] ?? (isLastRoll ? action.override : null),
  }
  yield name === 'focus'
    ? focusEvent.create({ ...data, isLevelOwed: pendingInput === 'level' }, { participants: [actor] })
    : levelEvent.create(data, { participants: [actor] })
  if (burnResult.burnCount === 0) return
  const changeRequests = ['burned', 'owed'].map((track) => ({
    characterId: actor.id,
    track,
    delta: burnResult.burnCount,
  }))
  // A burn's value would reveal an NPC's Psi.
  yield burnEvent.create(
    { ...createActionReference(action, `${name}-burn`), ...burnResult, character: actor, roll: roll.total },
    { participants: [actor], changeRequests, secret: !actor.isPc },
  )
}

function* deriveEvents(actor: CharacterRef, action: PsiAction): Generator<EventDraft> {
  if (action.kind === 'skill')
    yield* action.attack ? deriveAttackEvents(action, action.attack) : deriveSkillEvents(action)
  else if (action.kind === 'use') {
    const { focus, level } = resolvePowerAction(action)
    for (const stage of [focus, level]) yield* deriveStageEvents(actor, action, stage)
  } else if (action.roll) {
    const { name, chance, roll, override, naturalsRule } = action
    const data = {
      ...createActionReference(action, 'check'),
      character: actor,
      name,
      chance,
      roll,
      override,
      naturalsRule,
    }
    yield attributeEvent.create(data, { participants: [actor] })
  }
}

/** Derives the events of `action`, in the current turn or an earlier one. The first event stores `action`. */
export const deriveActionEvents = (actor: CharacterRef, action: PsiAction): ActionEvent[] =>
  [...deriveEvents(actor, action)].map((event, index) => ({
    ...event,
    ...(action.secret && { secret: true, hasPublicEffects: false }),
    data: { ...(event.data as ActionEventData), action: index === 0 ? action : undefined },
  }))

/** Derives the events of all of a turn's `actions`, each with a stable key. */
export const deriveTurnEvents = (actor: CharacterRef, actions: readonly PsiAction[]): TurnEvent[] =>
  actions.flatMap((action) =>
    deriveActionEvents(actor, action).map((event) => ({ ...event, key: `${action.id}:${event.data.part}` })),
  )
