// Maps a case's fields to the app's rule functions and back. It does no arithmetic itself.
import { sumBreakdown } from '@core/dice/breakdown'
import { createManualRoll } from '@core/dice/roll'
import { esperGame } from '@core/games/esper/definition'
import { computeCheckTarget } from '@core/games/esper/events/checks'
import { createEmptyBuild, priceAndValidateBuild } from '@core/games/esper/price-book/builds'
import { EMPTY_EFFECT } from '@core/games/esper/price-book/default-effects'
import { applyDefence, isOpposedRollWon } from '@core/games/esper/rules/attack'
import { CHECK_DICE, computeMargin, resolveCheck } from '@core/games/esper/rules/check'
import { getMaxHp, needsCollapseCheck, resolveCollapseCheck } from '@core/games/esper/rules/health'
import { computeHitOdds, computePowerOdds } from '@core/games/esper/rules/odds'
import {
  getPowerDice,
  resolveBacklash,
  resolvePowerRoll,
  validateStoredPoints,
} from '@core/games/esper/rules/power'
import { computeDamage } from '@core/games/esper/rules/pricing'
import { defaultRulings } from '@core/games/esper/rulings'
import { computePowerAccuracy } from '@core/games/esper/turn/build-action'
import { createCharacter } from '@core/queries/characters'

const sumFaces = (dice) => createManualRoll(dice, CHECK_DICE).total

export const esperRules = {
  'esper.check'({ stat, skill = 0, modifier = 0, dice }) {
    const sheet = {
      ...esperGame.createSheet(),
      mental: stat,
      skills: [{ name: 'Skill', bonus: skill, stat: 'mental' }],
    }
    const { targetNumber } = computeCheckTarget(createCharacter(esperGame, 'a', {}, sheet), {
      stat: 'mental',
      skillIndex: 0,
      modifier,
    })
    return resolveCheck(sumBreakdown(targetNumber), sumFaces(dice))
  },
  'esper.powerRoll'({ level, stored, dice }) {
    const roll = createManualRoll(dice, getPowerDice(level))
    const { hasBacklash, pool, damage } = resolvePowerRoll(
      level,
      stored,
      roll.total,
      resolveBacklash(roll, null),
    )
    return { backlash: hasBacklash, pool, damage }
  },
  'esper.save': ({ unused, save }) => ({ stored: validateStoredPoints(unused, save) }),
  'esper.attack'({ level, stat, points, rangePoints, areaPoints, effects, prices, harmless = false }) {
    const sheet = { ...esperGame.createSheet(), level, coordination: stat, harmless }
    const effectsById = Object.fromEntries(
      effects.map((size, id) => [id, { ...EMPTY_EFFECT, id, size, status: 'approved' }]),
    )
    const build = {
      ...createEmptyBuild(),
      range: rangePoints,
      area: areaPoints,
      effectIds: Object.keys(effectsById),
    }
    const quote = priceAndValidateBuild(build, sheet, {
      effects: effectsById,
      rulings: { ...defaultRulings, ...prices },
    })
    const { effectCost, reachYards, areaSquareYards } = quote
    const accuracy = sumBreakdown(computePowerAccuracy(sheet, build, defaultRulings))
    return { effectCost, reachYards, areaSquareYards, accuracy, damage: computeDamage(quote, points) }
  },
  'esper.contest': ({ accuracy, attackDice, dodge, dodgeDice, ties = defaultRulings.ties }) => ({
    hit: isOpposedRollWon(
      computeMargin(accuracy, sumFaces(attackDice)),
      computeMargin(dodge, sumFaces(dodgeDice)),
      ties,
    ),
  }),
  'esper.defend'({ damage, stored, negate }) {
    const result = applyDefence(damage, stored, negate)
    return { damage: result.damage, stored: result.storedPoints }
  },
  'esper.collapse'({ physical, hp, dice }) {
    const maxHp = getMaxHp({ physical, maxHp: null })
    const hasPassed =
      !needsCollapseCheck(hp, maxHp, 'standing') || computeMargin(physical, sumFaces(dice)) !== null
    return { state: resolveCollapseCheck(hp, maxHp, 'standing', hasPassed) }
  },
  'esper.hitOdds'({ accuracy, dodge, ties = defaultRulings.ties }) {
    const { hitCount, outcomeCount } = computeHitOdds(accuracy, dodge, ties)
    return { hits: hitCount, of: outcomeCount }
  },
  'esper.powerOdds'({ level, stored }) {
    const { backlash, overflow, outcomeCount } = computePowerOdds(level, stored)
    return { backlash, overflow, of: outcomeCount }
  },
}
