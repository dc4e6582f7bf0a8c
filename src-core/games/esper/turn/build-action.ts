import { type Breakdown, createBreakdown } from '../../../dice/breakdown'
import type { ConditionKind, Id } from '../../../model/character'
import type { Weapon } from '../../../model/weapon'
import { createCondition } from '../../../queries/durations'
import {
  createCharacterRef,
  getActiveEncounter,
  getConditionModifiers,
  getTrackValue,
  hasConditionFlag,
  requireCharacter,
} from '../../../queries/selectors'
import { throwUserError } from '../../../util/errors'
import { capitalizeWord, normalizeForSearch } from '../../../util/text'
import { createEmptyBuild, listEffectConditions, priceAndValidateBuild } from '../price-book/builds'
import { canDodge, computeAccuracy } from '../rules/attack'
import { getHealthState } from '../rules/health'
import { computeResistance, isCovert } from '../rules/mental'
import type { Rulings } from '../rulings'
import type { AttackBuild, Sheet } from '../sheet'
import type { Esper, EsperCampaign } from '../types'
import type { AttackTarget, Declaration, DeclaredAction, DefenderSnapshot } from './schema'

const isMentalAttack = (build: AttackBuild): boolean => build.isMental || build.mode !== null

/** The stat that both sides of an attack use. */
export const getOpposedStat = (sheet: Sheet, build: AttackBuild): [label: string, value: number] =>
  isMentalAttack(build) ? ['Mental', sheet.mental] : ['Coordination', sheet.coordination]

export const getEffectiveArmour = (sheet: Pick<Sheet, 'armour'>, build: AttackBuild): number =>
  isMentalAttack(build) ? 0 : sheet.armour

export function computePowerAccuracy(sheet: Sheet, build: AttackBuild, rulings: Rulings): Breakdown {
  const penalizedRange = Math.max(0, build.range - rulings.penaltyFreeRangePoints)
  return computeAccuracy(getOpposedStat(sheet, build), ['level', sheet.level], penalizedRange, build.area)
}

export function computeWeaponAccuracy(sheet: Sheet, weapon: Weapon): Breakdown {
  const skill = sheet.skills.find(({ name }) => normalizeForSearch(name) === normalizeForSearch(weapon.skill))
  return computeAccuracy(getOpposedStat(sheet, createEmptyBuild()), [weapon.skill, skill?.bonus ?? 0], 0, 0)
}

export const createDeclaration = (kind: Declaration['kind'], build: AttackBuild): Declaration => ({
  kind,
  build,
  weaponIndex: 0,
  targetIds: [],
  areaPlacement: null,
  waivesMapLimits: false,
  costOverride: null,
  modifier: 0,
  dodgeModifier: 0,
  dodgeDeniedIds: [],
  description: '',
  requiresRoll: false,
  suggestionPlausibility: 'ordinary',
  isSimple: false,
})

const createGmModifier = (modifier: number): Breakdown =>
  modifier ? createBreakdown(['by the GM', modifier]) : []

const createDefenderSnapshot = (defender: Esper, attackerId: Id): DefenderSnapshot => ({
  conditionModifiers: getConditionModifiers(defender),
  isDown: getHealthState(defender) !== 'standing',
  cannotDodge: hasConditionFlag(defender, 'cannotDodge'),
  storedPoints: getTrackValue(defender, 'stored'),
  isControlled: getTrackValue(defender, `controlled:${attackerId}`) > 0,
  isForewarned: getTrackValue(defender, `forewarned:${attackerId}`) > 0,
})

export interface DeclarationContext {
  campaign: EsperCampaign
  characterId: Id
  actionId: Id
  timestamp: string
  improvisedEffectIds?: readonly Id[]
  /** The action that this one amends. */
  previousAction?: DeclaredAction
}

function buildTarget(
  context: DeclarationContext,
  declaration: Declaration,
  targetId: Id,
  hitConditions: ConditionKind[],
): AttackTarget {
  const { campaign, previousAction } = context
  const defender = requireCharacter(campaign, targetId)
  const encounter = getActiveEncounter(campaign)
  const previousTarget = previousAction?.targets.find((target) => target.character.id === targetId)
  const defenderSnapshot =
    previousTarget?.defenderSnapshot ?? createDefenderSnapshot(defender, context.characterId)
  const dodge = [
    ...createBreakdown(getOpposedStat(defender.sheet, declaration.build)),
    ...computeResistance(declaration, defenderSnapshot, campaign.rulings).filter(({ value }) => value !== 0),
    ...defenderSnapshot.conditionModifiers,
    ...createGmModifier(declaration.dodgeModifier),
  ]
  const isDefenceless = !canDodge(defenderSnapshot, isMentalAttack(declaration.build))
  const conditionOptions = {
    encounter: encounter?.combatants[targetId] ? encounter : null,
    bearerId: targetId,
    secret: false,
  }
  return {
    roll: null,
    damageToNegate: 0,
    defenceDescription: '',
    hitOverride: null,
    damageOverride: null,
    ...previousTarget,
    waivedMapLimits: [],
    character: createCharacterRef(campaign, targetId),
    defenderSnapshot,
    dodge: isDefenceless || declaration.dodgeDeniedIds.includes(targetId) ? null : dodge,
    armour: getEffectiveArmour(defender.sheet, declaration.build),
    conditions: hitConditions.map((kind, index) => ({
      ...createCondition(kind, { ...conditionOptions, id: `${context.actionId}-${index}` }),
      sourceId: context.characterId,
    })),
  }
}

/** Prices `input` and builds its targets, keeping the rolls of `context.previousAction`. Also used for previews. */
export function buildAction(context: DeclarationContext, input: Declaration): DeclaredAction {
  const { campaign, previousAction } = context
  const { rulings } = campaign
  const attacker = requireCharacter(campaign, context.characterId)
  const { sheet } = attacker
  const weapon =
    input.kind === 'weapon'
      ? (sheet.weapons[input.weaponIndex] ?? throwUserError('That weapon is not on the sheet.'))
      : null
  const declaration: Declaration = {
    ...input,
    build: weapon ? createEmptyBuild() : input.build,
    targetIds: input.kind === 'use' ? [] : [...new Set(input.targetIds)],
  }
  const { build } = declaration
  const quote = priceAndValidateBuild(
    build,
    sheet,
    { effects: campaign.gameData.effects, rulings },
    context.improvisedEffectIds,
  )
  const hitConditions = listEffectConditions(quote.effects, campaign.conditionKinds)
  const damageDice = weapon?.damage ?? null

  return {
    id: context.actionId,
    declaration,
    name: weapon?.name ?? (build.name.trim() || (build.mode ? capitalizeWord(build.mode) : '')),
    cost:
      declaration.costOverride === null || weapon
        ? quote.items
        : createBreakdown(['by the GM’s price', declaration.costOverride]),
    effects: quote.effects.map(({ id, name, visibility }) => ({ id, name, isGmOnly: visibility === 'gm' })),
    blockedReason: null,
    effectCount: quote.effectCount,
    harmless: quote.harmless,
    reachYards: quote.reachYards,
    accuracy: [
      ...(weapon ? computeWeaponAccuracy(sheet, weapon) : computePowerAccuracy(sheet, build, rulings)),
      ...getConditionModifiers(attacker),
      ...createGmModifier(declaration.modifier),
    ],
    tieWinner: rulings.ties,
    controlRulings:
      build.mode === 'control'
        ? {
            trackLength: rulings.controlLength,
            hitGain: rulings.controlGain,
            missLoss: rulings.controlLoss,
            unixMinute: Math.floor(Date.parse(context.timestamp) / 60_000),
          }
        : null,
    secret: previousAction?.secret === true || isCovert(declaration, attacker.role === 'pc'),
    roll: previousAction?.roll ?? null,
    damageDice,
    damageRoll: previousAction?.damageDice === damageDice ? previousAction.damageRoll : null,
    targets: declaration.targetIds.map((targetId) =>
      buildTarget(context, declaration, targetId, hitConditions),
    ),
  }
}

/** Throws a `UserError` if the action lacks a description, valid targets or the `isSimple` confirmation. */
export function assertValidTargets({ declaration, targets, name }: DeclaredAction): void {
  const { kind, build } = declaration
  if (kind === 'use') {
    if (!name && !declaration.description.trim()) throwUserError('Say what the power does.', 'description')
    return
  }
  if (targets.length === 0) throwUserError('Pick a target.', 'targetIds')
  if (targets.length > 1 && build.area === 0)
    throwUserError('Only an area attack takes several targets.', 'targetIds')
  if (
    build.mode === 'attack' &&
    !declaration.isSimple &&
    targets.some(({ defenderSnapshot }) => !defenderSnapshot.isControlled)
  )
    throwUserError(
      'Mental Attack forces one simple action, with no active power. Confirm that this order is one.',
      'isSimple',
    )
}
