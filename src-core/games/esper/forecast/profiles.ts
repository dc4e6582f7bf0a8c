import { sumBreakdown } from '../../../dice/breakdown'
import { type Formula, parseFormula } from '../../../dice/formula'
import type { PlannedCombatant } from '../../../encounter/planned-combatants'
import type { ConditionKind, Id } from '../../../model/character'
import type { InitiativeSpec } from '../../../model/game-definition'
import { isSameSide } from '../../../queries/sides'
import { catchUserError } from '../../../util/errors'
import type { Tactic } from '../constants'
import { esperGame } from '../definition'
import { createEmptyBuild, listEffectConditions, priceAndValidateBuild } from '../price-book/builds'
import type { TieWinner } from '../rules/attack'
import { getMaxHp, isMinion } from '../rules/health'
import { type AttackCost, computeMinPoints } from '../rules/pricing'
import type { AttackBuild, Sheet } from '../sheet'
import {
  computePowerAccuracy,
  computeWeaponAccuracy,
  getEffectiveArmour,
  getOpposedStat,
} from '../turn/build-action'
import type { EsperCampaign } from '../types'
import { computeStartingState, type StartingState } from './starting-state'

export interface AttackProfile {
  accuracy: number
  /** The key of the target's `defences` that applies. */
  defenceType: 'body' | 'mind'
  hitConditions: ConditionKind[]
}

interface PowerAttackProfile extends AttackProfile {
  attackCost: AttackCost
  damage: AttackBuild['damage']
  minPoints: number
}

/** The values that a simulation needs from a sheet, computed once per forecast. */
export interface CombatantProfile {
  name: string
  side: string
  /** Set for a copy of a template, whose count a balance may change. */
  template: { memberId: Id; name: string; isGrouped: boolean } | null
  firstRound: number
  startingState: StartingState
  initiative: InitiativeSpec
  /** True for each member of a group but the first: it takes the previous combatant's initiative. */
  sharesInitiative: boolean
  isPc: boolean
  physical: number
  maxHp: number
  isMinion: boolean
  level: number
  defences: Record<AttackProfile['defenceType'], { dodge: number; armour: number }>
  /** Whether it stores points, and defends with them. */
  storesPoints: boolean
  /** Sorted by `minPoints`, descending. */
  attacks: PowerAttackProfile[]
  weapon: (AttackProfile & { damage: Formula }) | null
}

export interface SimulationInput {
  profiles: CombatantProfile[]
  tieWinner: TieWinner
  rollsEveryRound: boolean
}

type CampaignRules = Pick<EsperCampaign, 'gameData' | 'rulings' | 'conditionKinds'>

function buildAttackProfiles(
  { gameData: priceBook, rulings, conditionKinds }: CampaignRules,
  sheet: Sheet,
  builds: readonly AttackBuild[],
): PowerAttackProfile[] {
  const attackProfiles = builds.flatMap((build): PowerAttackProfile[] => {
    const quoteResult = catchUserError(() =>
      priceAndValidateBuild(build, sheet, { effects: priceBook.effects, rulings }),
    )
    // Mental modes are not simulated, because the GM decides their outcome.
    if (!quoteResult.ok || build.mode) return []
    const { cost, effectCount, harmless, effects } = quoteResult.value
    const attackCost = { cost, effectCount, harmless }
    const accuracy = sumBreakdown(computePowerAccuracy(sheet, build, rulings))
    const hitConditions = listEffectConditions(effects, conditionKinds)
    return [
      {
        accuracy,
        defenceType: build.isMental ? 'mind' : 'body',
        hitConditions,
        attackCost,
        damage: build.damage,
        minPoints: computeMinPoints(attackCost, build.damage),
      },
    ]
  })
  return attackProfiles.sort((first, second) => second.minPoints - first.minPoints)
}

function buildCombatantProfile(
  campaign: EsperCampaign,
  plannedCombatant: PlannedCombatant<Sheet>,
  tactic: Tactic,
  turnTiming: Pick<CombatantProfile, 'firstRound' | 'sharesInitiative'>,
): CombatantProfile {
  const { name, character, member, isPc } = plannedCombatant
  const { sheet } = character
  const preparedAttacks =
    tactic === 'as prepared' && sheet.level > 0 ? buildAttackProfiles(campaign, sheet, sheet.attacks) : []
  const getDefence = (isMental: boolean): CombatantProfile['defences']['body'] => {
    const build: AttackBuild = { ...createEmptyBuild(), isMental }
    return { dodge: getOpposedStat(sheet, build)[1], armour: getEffectiveArmour(sheet, build) }
  }
  const [weapon] = sheet.weapons
  return {
    name,
    side: member.side,
    template: character.template
      ? { memberId: member.id, name: character.name, isGrouped: member.grouped }
      : null,
    ...turnTiming,
    startingState: computeStartingState(campaign, plannedCombatant),
    isPc,
    initiative: esperGame.getInitiativeSpec(character, campaign.rulings),
    physical: sheet.physical,
    maxHp: getMaxHp(sheet),
    isMinion: isMinion(character),
    level: sheet.level,
    defences: { body: getDefence(false), mind: getDefence(true) },
    storesPoints: preparedAttacks.length > 0,
    // Falls back to all-in: with no attack, it would charge until it overflowed.
    attacks:
      preparedAttacks.length > 0
        ? preparedAttacks
        : buildAttackProfiles(campaign, sheet, [createEmptyBuild()]),
    weapon: weapon
      ? {
          accuracy: sumBreakdown(computeWeaponAccuracy(sheet, weapon)),
          defenceType: 'body',
          hitConditions: [],
          damage: parseFormula(weapon.damage),
        }
      : null,
  }
}

/** Compares sides with `isSameSide`. Defaults to `all-in`. */
export const getTactic = (tactics: ReadonlyMap<string, Tactic>, side: string): Tactic =>
  [...tactics].findLast(([storedSide]) => isSameSide(storedSide, side))?.[1] ?? 'all-in'

/** Reserves join in `reserveRound`, and are excluded if it is null. */
export function buildSimulationInput(
  campaign: EsperCampaign,
  plannedCombatants: readonly PlannedCombatant<Sheet>[],
  tactics: ReadonlyMap<string, Tactic>,
  reserveRound: number | null,
): SimulationInput {
  const profiles = plannedCombatants.flatMap((plannedCombatant, index) => {
    const { member } = plannedCombatant
    const firstRound = member.reserve ? reserveRound : 1
    const sharesInitiative = member.grouped && plannedCombatants[index - 1]?.member === member
    return firstRound === null
      ? []
      : buildCombatantProfile(campaign, plannedCombatant, getTactic(tactics, member.side), {
          firstRound,
          sharesInitiative,
        })
  })
  return {
    profiles,
    tieWinner: campaign.rulings.ties,
    rollsEveryRound: esperGame.shouldRollEveryRound(campaign.rulings),
  }
}
